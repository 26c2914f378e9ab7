"""Writes the parts of a dump: a new collective exactly as it was, and others by merging."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from hivemem.errors import ValidationError
from hivemem.flows import embedding
from hivemem.flows.dump.contents import Opening, Part
from hivemem.flows.transfer import gather, merge, storing
from hivemem.flows.transfer.parcel import Parcel
from hivemem.kernel import log
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.store import CollectiveState, Store
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records import collectives
from hivemem.sql.engine import Tx

FROM_A_DUMP = b"dump"


class Restore:
    """Fills a new collective. It logs nothing, because the dump brings the audit chain."""

    def __init__(self, locked: View) -> None:
        self.write = Write(locked, arriving=True, append=self._known_refs)
        self._refs: dict[tuple[RecordType[Any], bytes], log.AuditRef | None] = {}

    def add_records(self, parcel: Parcel) -> None:
        write = self.write
        for table, stamps in parcel.tombstones.items():
            write.tx.insert(log.TOMBSTONES, [(write.cid, table.entity, *s) for s in stamps.items()])
        for table, records in parcel.records.items():
            if records:
                self._refs = {(table, one.row.id): one.audit_ref for one in records}
                stored = [gather.as_stored(table, one) for one in records]
                storing.insert(write, table, stored, FROM_A_DUMP)

    def add_audit_entries(self, entries: list[log.AuditRow]) -> None:
        # A chain that was broken before the export stays so, for `verify` to find.
        self.write.tx.insert(log.AUDIT, [(self.write.cid, *entry) for entry in entries])
        self.write.amend(seq=entries[-1].seq, floor=entries[-1].seq, hash=entries[-1].hash)

    def _known_refs(self, write: Write, entries: log.Entries) -> list[log.AuditRef]:
        # Rows from outside the parcel are stored ones, whose local fields a trigger is updating.
        table, ids = entries.table, [row.id for row in entries.rows]
        others = [id for id in ids if (table, id) not in self._refs]
        stored = gather.stored(write, table, others) if others else []
        kept = {one.row.id: one.audit_ref for one in stored if one.audit_ref}
        return [self._refs.get((table, id)) or kept[id] for id in ids]


class Loader:
    def __init__(self, store: Store, tx: Tx) -> None:
        self._store = store
        self._tx = tx
        self.writes: list[Write] = []
        self.created: list[CollectiveState] = []
        self._restore: Restore | None = None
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
                for state in loader.created:  # Another collective will get its number.
                    state.evict()
                raise
        for write in loader.writes:
            write.committed()

    def take(self, part: Part) -> int:
        """Returns the number of records in the part."""
        if isinstance(part, Opening):
            self.finish()
            self._open(part)
            return 0
        if isinstance(part, list):
            if self._restore and part:
                self._restore.add_audit_entries(part)
            return 0
        if self._restore:
            self._restore.add_records(part)
            self.added += part.size
        elif self._merge:
            self._merge.apply(part)
            if refused := self._merge.refused():
                raise ValidationError(refused[0])
        return part.size

    def finish(self) -> None:
        """End the current collective."""
        if self._merge and self._merge.changed:
            self.added += self._merge.changed
            merge.settle(self._merge.write, self._began)
        self._merge = self._restore = None
        if self.writes:
            self.writes[-1].finish()

    def _open(self, opening: Opening) -> None:
        store, tx, identity = self._store, self._tx, opening.identity
        collective = collectives.named(tx, identity.name, identity.purpose)
        if collective is None:
            collectives.lock_names(tx)
        new = collectives.named(tx, identity.name, identity.purpose) is None
        state = store.state_of(collective or identity.create(store, tx))
        collective = state.read_collective(tx, lock=True)
        embedding.require_source(collective, identity.source)
        locked = View(state, tx, collective, None)
        if new and opening.audited:
            self._restore = Restore(locked)
            write = self._restore.write
        else:
            write = Write(locked, arriving=True)
            self._merge, self._began = merge.Merge(write, FROM_A_DUMP), collective.seq
        if identity.names_owner_of(collective):
            write.amend(owner=identity.owner)
        if new:
            self.created.append(state)
            write.amend(created_at=opening.created_at)
            if not tx.rows("SELECT 1 FROM collectives WHERE id = ?", (opening.id,)):
                write.amend(id=opening.id)
        self.writes.append(write)
