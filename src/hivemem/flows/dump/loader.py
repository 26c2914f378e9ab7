"""Writes the parts of a dump: a new collective exactly as it was, and others by merging."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.dump.contents import Opening, Part
from hivemem.flows.replication import gather, keys, merge
from hivemem.flows.replication.parcel import Parcel
from hivemem.kernel import log
from hivemem.kernel.head import Head
from hivemem.kernel.noun import Noun
from hivemem.kernel.space import Space, Store
from hivemem.kernel.write import Write
from hivemem.records import collectives
from hivemem.sql.engine import Tx

FROM_A_DUMP = b"dump"


class Restore(Write):
    """Fills a new collective. It logs nothing, because the dump brings the audit chain."""

    def __init__(self, space: Space, tx: Tx, head: Head) -> None:
        super().__init__(space, tx, head, None, FROM_A_DUMP)
        self._seals: dict[tuple[Noun[Any], bytes], Any] = {}

    def place(self, parcel: Parcel) -> None:
        for noun, stamps in parcel.tombstones.items():
            self.tx.insert(log.TOMBSTONES, [(self.cid, noun.entity, *s) for s in stamps.items()])
        for noun, records in parcel.records.items():
            if records:
                self._seals = {(noun, one.row.id): one.seal for one in records}
                merge.insert(self, noun, [gather.as_stored(noun, one) for one in records])
                merge.keep_up(self, records)

    def chain(self, entries: list[log.AuditRow]) -> None:
        # A chain that was broken before the export stays so, for `verify` to find.
        self.tx.insert(log.AUDIT, [(self.cid, *entry) for entry in entries])
        self.amend(seq=entries[-1].seq, floor=entries[-1].seq, hash=entries[-1].hash)

    def _log(
        self,
        noun: Noun[Any],
        rows: Sequence[Any],
        type: str,
        priors: Sequence[int | None],
        *,
        removal: bool = False,
    ) -> list[tuple[int, bytes]]:
        # The rows with no seal in hand are those whose local fields a reaction is working out.
        others = [row.id for row in rows if (noun, row.id) not in self._seals]
        stored = gather.stored(self, noun, others) if others else []
        kept = {one.row.id: one.seal for one in stored if one.seal}
        return [self._seals.get((noun, row.id)) or kept[row.id] for row in rows]


class Loader:
    def __init__(self, store: Store, tx: Tx) -> None:
        self._store = store
        self._tx = tx
        self._writes: list[Write] = []
        self._created: list[Space] = []
        self._merge: merge.Merge | None = None
        self._began = self.added = 0

    @classmethod
    @contextmanager
    def into(cls, store: Store) -> Iterator["Loader"]:
        """One transaction. Call `finish` before it ends."""
        with store.engine.write() as tx:
            loader = cls(store, tx)
            try:
                yield loader
            except BaseException:
                for space in loader._created:  # Another collective will get its number.
                    space.forget()
                raise
        for write in loader._writes:
            write.committed()

    def take(self, part: Part) -> int:
        """Returns the number of records in the part."""
        if isinstance(part, Opening):
            self.finish()
            self._open(part)
            return 0
        write = self._writes[-1]
        if isinstance(part, list):
            if isinstance(write, Restore) and part:
                write.chain(part)
            return 0
        if isinstance(write, Restore):
            write.place(part)
            self.added += part.size
        elif self._merge:
            self._merge.apply(part)
            if self._merge.refused:
                raise ValidationError(self._merge.refused[0])
        return part.size

    def finish(self) -> None:
        """End the collective in hand."""
        if self._merge and self._merge.changed:
            self.added += self._merge.changed
            keys.settle(self._merge.write, self._began)
        self._merge = None
        if self._writes:
            self._writes[-1].finish()

    def _open(self, opening: Opening) -> None:
        store, tx, identity = self._store, self._tx, opening.identity
        head = collectives.named(tx, identity.name, identity.purpose)
        if head is None:
            collectives.lock_names(tx)
        new = collectives.named(tx, identity.name, identity.purpose) is None
        space = store.space(head or identity.create(store, tx))
        head = space.read_head(tx, tx.dialect.for_update)
        embedding.require_source(head, identity.source)
        if new and opening.audited:
            write: Write = Restore(space, tx, head)
        else:
            write = Write(space, tx, head, None, FROM_A_DUMP)
            self._merge, self._began = merge.Merge(write), head.seq
        if identity.names_owner_of(head):
            write.amend(owner=identity.owner)
        if new:
            self._created.append(space)
            write.amend(created_at=opening.created_at)
            if not tx.rows("SELECT 1 FROM collectives WHERE id = ?", (opening.id,)):
                write.amend(id=opening.id)
        self._writes.append(write)
