"""Writes the parts of a dump: a new collective exactly as it was, and others by merging."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.dump.contents import Opening, Part
from hivemem.flows.transfer import gather, keys, merge
from hivemem.flows.transfer.parcel import Parcel
from hivemem.kernel import log
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import CollectiveState, Store
from hivemem.kernel.write import Write
from hivemem.records import collectives
from hivemem.sql.engine import Tx

FROM_A_DUMP = b"dump"


class Restore(Write):
    """Fills a new collective. It logs nothing, because the dump brings the audit chain."""

    def __init__(self, state: CollectiveState, tx: Tx, collective: CollectiveRow) -> None:
        super().__init__(state, tx, collective, None, FROM_A_DUMP)
        self._seals: dict[tuple[RecordType[Any], bytes], Any] = {}

    def place(self, parcel: Parcel) -> None:
        for record_type, stamps in parcel.tombstones.items():
            self.tx.insert(
                log.TOMBSTONES, [(self.cid, record_type.entity, *s) for s in stamps.items()]
            )
        for record_type, records in parcel.records.items():
            if records:
                self._seals = {(record_type, one.row.id): one.seal for one in records}
                merge.insert(
                    self, record_type, [gather.as_stored(record_type, one) for one in records]
                )
                merge.keep_up(self, records)

    def chain(self, entries: list[log.AuditRow]) -> None:
        # A chain that was broken before the export stays so, for `verify` to find.
        self.tx.insert(log.AUDIT, [(self.cid, *entry) for entry in entries])
        self.amend(seq=entries[-1].seq, floor=entries[-1].seq, hash=entries[-1].hash)

    def _log(
        self,
        record_type: RecordType[Any],
        rows: Sequence[Any],
        type: str,
        priors: Sequence[int | None],
        *,
        removal: bool = False,
    ) -> list[tuple[int, bytes]]:
        # The rows with no seal in hand are those whose local fields a reaction is working out.
        others = [row.id for row in rows if (record_type, row.id) not in self._seals]
        stored = gather.stored(self, record_type, others) if others else []
        kept = {one.row.id: one.seal for one in stored if one.seal}
        return [self._seals.get((record_type, row.id)) or kept[row.id] for row in rows]


class Loader:
    def __init__(self, store: Store, tx: Tx) -> None:
        self._store = store
        self._tx = tx
        self._writes: list[Write] = []
        self._created: list[CollectiveState] = []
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
                for state in loader._created:  # Another collective will get its number.
                    state.evict()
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
        collective = collectives.named(tx, identity.name, identity.purpose)
        if collective is None:
            collectives.lock_names(tx)
        new = collectives.named(tx, identity.name, identity.purpose) is None
        state = store.state_of(collective or identity.create(store, tx))
        collective = state.read_collective(tx, tx.dialect.for_update)
        embedding.require_source(collective, identity.source)
        if new and opening.audited:
            write: Write = Restore(state, tx, collective)
        else:
            write = Write(state, tx, collective, None, FROM_A_DUMP)
            self._merge, self._began = merge.Merge(write), collective.seq
        if identity.names_owner_of(collective):
            write.amend(owner=identity.owner)
        if new:
            self._created.append(state)
            write.amend(created_at=opening.created_at)
            if not tx.rows("SELECT 1 FROM collectives WHERE id = ?", (opening.id,)):
                write.amend(id=opening.id)
        self._writes.append(write)
