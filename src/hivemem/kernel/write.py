"""The one write path: rows, change log and audit chain, in one transaction."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from hivemem.errors import StorageError
from hivemem.kernel import log
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.record_type import (
    EVERYONE,
    NOBODY,
    OWNER_ONLY,
    REDACTION,
    Edit,
    RecordType,
    Stamps,
)
from hivemem.kernel.view import View
from hivemem.model import ids
from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import R

if TYPE_CHECKING:
    from hivemem.kernel.store import CollectiveState


class _Absent(NamedTuple):
    """Stands in the log for a record that was removed before this database saw it."""

    id: bytes


class Write(View):
    """A view that holds its collective's lock. Callers authorise; this records."""

    def __init__(
        self,
        state: "CollectiveState",
        tx: Tx,
        collective: CollectiveRow,
        agent: str | None,
        origin: bytes | None,
    ) -> None:
        super().__init__(state, tx, collective, agent)
        self.stamp = max(self.now, collective.clock + 1)
        self.origin = origin
        """The peer that has these changes already, and so is not sent them."""
        self.arriving = origin is not None
        """The records come from a peer or a dump, with whatever they caused there."""
        self.after_commit: list[Callable[[CollectiveState], None]] = []
        self._start = collective
        self.edit_stamp = max(self.now, collective.clock_at(self.now) + 1)
        """Dates edits and checkpoints. It is `stamp`, unless that was left days ahead."""
        self._ids = ids.ascending(self.stamp)

    def new_id(self) -> bytes:
        """An id that sorts after those of all earlier writes to this collective."""
        return next(self._ids)

    def new_numbers(self, count: int) -> range:
        numbers = self.collective.numbers[self.collective.numbered + 1 :][:count]
        if len(numbers) < count:
            raise StorageError(f"{self.collective.name!r} has used all its experience numbers")
        self.amend(numbered=self.collective.numbered + count)
        return numbers

    def amend(self, **fields: Any) -> None:
        """Change the collective's own row."""
        self.collective = self.collective._replace(**fields)

    def insert(
        self,
        record_type: RecordType[R],
        rows: Sequence[R],
        type: str = "created",
        stamps: Sequence[Stamps] | None = None,
    ) -> None:
        """Add records. Without `stamps`, all their fields date from this write."""
        if not rows:
            return
        seals = self._log(record_type, rows, type, [None] * len(rows))
        tombstones = (
            self._remove_tombstones(record_type, _ids_of(rows)) if record_type.derived_ids else {}
        )
        if stamps is None:
            stamps = [Stamps(self.edit_stamp, None)] * len(rows)
        if tombstones:  # A record made again outranks its tombstone, whatever clock wrote that.
            stamps = [
                one._replace(stamp=max(one.stamp, tombstones.get(id, -1) + 1))
                for id, one in zip(_ids_of(rows), stamps, strict=True)
            ]
        self.tx.insert(
            record_type,
            [
                (self.cid, *seal, *clock, *row)
                for seal, clock, row in zip(seals, stamps, rows, strict=True)
            ],
        )
        self._run_triggers(record_type, [(None, row) for row in rows])

    def update(
        self, record_type: RecordType[R], row: R, type: str = "updated", /, **fields: Any
    ) -> R:
        """Change some fields of a row that was read in this transaction."""
        changed = row._replace(**fields)
        self.update_many(record_type, [(row, changed)], type)
        return changed

    def update_many(
        self,
        record_type: RecordType[R],
        edits: Sequence[tuple[R, R]],
        type: str = "updated",
        stamps: Sequence[Stamps] | None = None,
    ) -> None:
        """Replace rows, each at most once. An edit that changes nothing is not logged."""
        if stamps is None:
            edits = [(old, new) for old, new in edits if old != new]
        if not edits:
            return
        rows = [new for _, new in edits]
        priors, earlier = zip(*self._bookkeeping(record_type, rows), strict=True)
        if stamps is None:
            pairs = zip(earlier, edits, strict=True)
            stamps = [self._restamped(record_type, type, *pair) for pair in pairs]
        seals = self._log(record_type, rows, type, priors)
        # Naming only the changed columns leaves the other columns' indexes alone.
        changed = [
            field
            for at, field in enumerate(record_type.row._fields)
            if any(old[at] != new[at] for old, new in edits)
        ]
        columns = ", ".join(
            f'"{name}" = ?' for name in ("seq", "salt", "stamp", "clocks", *changed)
        )
        self.tx.execute_many(
            f"UPDATE {record_type.name} SET {columns} WHERE cid = ? AND id = ?",
            [
                (*seal, *clock, *(getattr(row, field) for field in changed), self.cid, id)
                for seal, clock, row, id in zip(seals, stamps, rows, _ids_of(rows), strict=True)
            ],
        )
        self._run_triggers(record_type, edits)

    def remove(
        self,
        record_type: RecordType[R],
        rows: Sequence[R],
        type: str = "deleted",
        stamps: Mapping[bytes, int] | None = None,
    ) -> None:
        """Erase records for good, with all those that follow them."""
        if not rows:
            return
        removed = _ids_of(rows)
        priors, earlier = zip(*self._bookkeeping(record_type, rows), strict=True)
        if stamps is None:
            made = zip(removed, earlier, strict=True)
            stamps = {id: max(self.edit_stamp, stamp) for id, (stamp, _) in made}
        # Logged first, so that a peer which checks rights meets the cause before its effects.
        self._log(record_type, rows, type, priors, removal=True)
        origin, self.origin = self.origin, None  # The peer may never have seen these followers.
        for child, column in self.catalog.children[record_type]:
            following = Clause(f'{child.alias}."{column}" = ANY(?)', removed)
            self.remove(child, self.stored(child, following))
        self.origin = origin
        self.tx.execute(
            f"DELETE FROM {record_type.name} WHERE cid = ? AND id = ANY(?)", (self.cid, removed)
        )
        self.tx.insert(
            log.TOMBSTONES, [(self.cid, record_type.entity, id, stamps[id]) for id in removed]
        )
        self._run_triggers(record_type, [(row, None) for row in rows])

    def add_tombstones(self, record_type: RecordType[Any], stamps: Mapping[bytes, int]) -> None:
        """Note the removal of records that are not here, so that it reaches other replicas."""
        if not stamps:
            return
        self._log(
            record_type, list(map(_Absent, stamps)), "deleted", [None] * len(stamps), removal=True
        )
        self._remove_tombstones(record_type, list(stamps))
        self.tx.insert(
            log.TOMBSTONES, [(self.cid, record_type.entity, *one) for one in stamps.items()]
        )

    def finish(self) -> None:
        """Store the head. Runs once, just before the commit."""
        if self.collective.seq != self._start.seq:
            self.amend(clock=max(self.stamp, self.collective.clock))
            self.tx.announce(self.cid)
        changed = {
            field: new
            for field, old, new in zip(
                CollectiveRow._fields, self._start, self.collective, strict=True
            )
            if old != new
        }
        if changed:
            columns = ", ".join(f"{field} = ?" for field in changed)
            # It needs no answer, so a server is sent it together with the commit.
            self.tx.execute_many(
                f"UPDATE collectives SET {columns} WHERE cid = ?", [(*changed.values(), self.cid)]
            )

    def committed(self) -> None:
        """Tell this process of the new head, and do what waited for the commit."""
        self.state.collective = self.collective
        for action in dict.fromkeys(self.after_commit):
            action(self.state)

    def _log(
        self,
        record_type: RecordType[Any],
        rows: Sequence[Any],
        type: str,
        priors: Sequence[int | None],
        *,
        removal: bool = False,
    ) -> list[tuple[int, bytes]]:
        """Append an entry for each row. Returns the log number and salt that each must store."""
        cid, now, entity, seq, hash = (
            self.cid,
            self.now,
            record_type.entity,
            self.collective.seq,
            self.collective.hash,
        )
        salts = os.urandom(log.SALT_BYTES * len(rows))
        seals, audit, changes = [], [], []
        for at, (row, prior) in enumerate(zip(rows, priors, strict=True)):
            seq += 1
            salt = salts[at * log.SALT_BYTES : (at + 1) * log.SALT_BYTES]
            digest = None if removal else log.digest_of(record_type, row, salt)
            agent = self.agent or (getattr(row, "agent", None) if prior is None else None)
            session = getattr(row, "session", None)
            entry = (seq, now, agent, session, entity, row.id, type, prior, digest)
            hash = log.link(hash, entry)
            seals.append((seq, salt))
            audit.append((cid, *entry, hash))
            delivery = (getattr(row, "num", None), self._audience(record_type, row), self.origin)
            changes.append(
                (cid, seq, now, agent, entity, row.id, type, log.mark_of(hash), *delivery)
            )
        self.tx.insert(log.AUDIT, audit)
        self.tx.insert(log.CHANGES, changes)
        self.amend(seq=seq, hash=hash)
        return seals

    def _audience(self, record_type: RecordType[R], row: R) -> str | None:
        if record_type.quiet or isinstance(row, _Absent):
            return NOBODY
        if record_type.audience:
            return record_type.audience(self, row)
        return (self.agent or OWNER_ONLY) if record_type.readable else EVERYONE

    def _bookkeeping(
        self, record_type: RecordType[R], rows: Sequence[R]
    ) -> list[tuple[int, Stamps]]:
        wanted = _ids_of(rows)
        found = {
            id: (seq, Stamps(stamp, clocks))
            for id, seq, stamp, clocks in self.tx.rows(
                f"SELECT id, seq, stamp, clocks FROM {record_type.name}"
                " WHERE cid = ? AND id = ANY(?)",
                (self.cid, wanted),
            )
        }
        return [found[id] for id in wanted]

    def _remove_tombstones(
        self, record_type: RecordType[Any], ids: list[bytes]
    ) -> dict[bytes, int]:
        """Drop any tombstones of these records, and return their stamps."""
        sql = "DELETE FROM tombstones WHERE cid = ? AND entity = ? AND id = ANY(?)"
        return dict(self.tx.rows(f"{sql} RETURNING id, stamp", (self.cid, record_type.entity, ids)))

    def _restamped(
        self, record_type: RecordType[R], type: str, earlier: Stamps, edit: tuple[R, R]
    ) -> Stamps:
        old, new = edit
        clocks = earlier.by_field()
        # An edit beats all that it has seen, even the work of a clock that is far ahead.
        stamp = max(self.edit_stamp, earlier.latest() + 1)
        if type == REDACTION:
            clocks[REDACTION] = stamp
        for field in record_type.portable:
            if getattr(old, field) != getattr(new, field):
                clocks[field] = stamp
        return Stamps.of(earlier.stamp, clocks)

    def _run_triggers(self, record_type: RecordType[R], edits: Sequence[Edit[R]]) -> None:
        origin, self.origin = self.origin, None  # What a trigger changes is news to every peer.
        for trigger in self.catalog.triggers.get(record_type, ()):
            trigger(self, edits)
        self.origin = origin


def _ids_of(rows: Sequence[Any]) -> list[bytes]:
    return [row.id for row in rows]
