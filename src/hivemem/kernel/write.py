"""The one write path: rows, change log and audit chain, in one transaction."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from hivemem.errors import StorageError
from hivemem.kernel import log
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.record_type import EXPIRY, REDACTION, Edit, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.model import ids
from hivemem.sql.clause import Clause
from hivemem.sql.table import R

if TYPE_CHECKING:
    from hivemem.kernel.store import CollectiveState

EDIT_GAP = 16
"""The least time between two edits of a record, in microseconds.

An edit that is meant to lose any conflict, such as a dream's fold, is dated 1 microsecond after the
last. The gap leaves room for several of those before a real edit from a slow clock.
"""


class Write(View):
    """A view that holds its collective's lock. It checks no permissions: its callers do.

    A merge passes `stamps`, to keep a peer's times, and `origin`, so that the change is not sent
    back to that peer. What cascades and triggers then change is news to every peer.
    """

    def __init__(
        self, locked: View, *, arriving: bool = False, append: log.Append = log.append
    ) -> None:
        super().__init__(locked.state, locked.tx, locked.collective, locked.agent)
        self.stamp = max(self.now, self.collective.clock + 1)
        """Orders new ids. Unlike `now`, it never goes back: it is a hybrid logical clock."""
        self.edit_stamp = max(self.now, self.collective.clock_at(self.now) + 1)
        """Dates edits, for merges. Unlike `stamp`, it recovers from a clock that was days ahead."""
        self.arriving = arriving
        """True if the records come from a peer or a dump, which also brings their side effects."""
        self.after_commit: list[Callable[[CollectiveState], None]] = []
        self._append = append
        self._start = self.collective
        self.expiring = False
        """True while expired experiences, and the records that depend on them, are removed."""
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
        table: RecordType[R],
        rows: Sequence[R],
        type: str = "created",
        stamps: Sequence[Stamps] | None = None,
        origin: bytes | None = None,
    ) -> None:
        """Add records. Without `stamps`, all their fields date from this write."""
        if not rows:
            return
        refs = self._append(self, log.Entries(table, type, rows, [None] * len(rows), origin))
        tombstones = self.remove_tombstones(table, _ids_of(rows)) if table.derived_ids else {}
        if stamps is None:
            stamps = [Stamps(self.edit_stamp, None)] * len(rows)
        if tombstones:  # A record made again must be newer than its tombstone.
            stamps = [
                one._replace(stamp=max(one.stamp, tombstones.get(id, -1) + 1))
                for id, one in zip(_ids_of(rows), stamps, strict=True)
            ]
        self.tx.insert(
            table,
            [
                (self.cid, *ref, *clock, *row)
                for ref, clock, row in zip(refs, stamps, rows, strict=True)
            ],
        )
        self._run_triggers(table, [(None, row) for row in rows])

    def update(self, table: RecordType[R], row: R, type: str = "updated", /, **fields: Any) -> R:
        """Change some fields of a row that was read in this transaction."""
        changed = row._replace(**fields)
        self.update_many(table, [(row, changed)], type)
        return changed

    def update_many(
        self,
        table: RecordType[R],
        edits: Sequence[tuple[R, R]],
        type: str = "updated",
        stamps: Sequence[Stamps] | None = None,
        origin: bytes | None = None,
    ) -> None:
        """Replace rows, each at most once. An edit that changes nothing is not logged."""
        if stamps is None:
            edits = [(old, new) for old, new in edits if old != new]
        if not edits:
            return
        rows = [new for _, new in edits]
        priors, earlier = zip(*self.seqs_and_stamps(table, rows), strict=True)
        if stamps is None:
            pairs = zip(earlier, edits, strict=True)
            stamps = [self.restamped(table, type, *pair) for pair in pairs]
        refs = self._append(self, log.Entries(table, type, rows, priors, origin))
        # Naming only the changed columns leaves the other columns' indexes alone.
        changed = [
            field
            for at, field in enumerate(table.row._fields)
            if any(old[at] != new[at] for old, new in edits)
        ]
        columns = ", ".join(
            f'"{name}" = ?' for name in ("seq", "salt", "stamp", "clocks", *changed)
        )
        self.tx.execute_many(
            f"UPDATE {table.name} SET {columns} WHERE cid = ? AND id = ?",
            [
                (*ref, *clock, *(getattr(row, field) for field in changed), self.cid, id)
                for ref, clock, row, id in zip(refs, stamps, rows, _ids_of(rows), strict=True)
            ],
        )
        self._run_triggers(table, edits)

    def remove(
        self,
        table: RecordType[R],
        rows: Sequence[R],
        type: str = "deleted",
        stamps: Mapping[bytes, int] | None = None,
        origin: bytes | None = None,
    ) -> None:
        """Erase records for good, and cascade to their children."""
        if not rows:
            return
        removed = _ids_of(rows)
        priors, earlier = zip(*self.seqs_and_stamps(table, rows), strict=True)
        if stamps is None:
            made = zip(removed, earlier, strict=True)
            stamps = {id: max(self.edit_stamp, stamp) for id, (stamp, _) in made}
        # The parent is logged first: an agent may remove the children only by removing it.
        self._append(self, log.Entries(table, type, rows, priors, origin, removal=True))
        # What goes with an expired experience leaves no tombstone, so that it can return with it.
        outer = self.expiring
        with_expired = outer and type == "deleted"
        self.expiring = with_expired or type == EXPIRY
        for child, column in self.catalog.children[table]:
            of_removed = Clause(f'{child.alias}."{column}" = ANY(?)', removed)
            self.remove(child, self.stored(child, of_removed))
        self.tx.execute(
            f"DELETE FROM {table.name} WHERE cid = ? AND id = ANY(?)", (self.cid, removed)
        )
        if not with_expired:
            tombstones = [(self.cid, table.entity, id, stamps[id]) for id in removed]
            self.tx.insert(log.TOMBSTONES, tombstones)
        self._run_triggers(table, [(row, None) for row in rows])
        self.expiring = outer

    def add_tombstones(
        self, table: RecordType[Any], stamps: Mapping[bytes, int], origin: bytes | None = None
    ) -> None:
        """Note the removal of records that are not here, so that it reaches other replicas."""
        if not stamps:
            return
        rows = list(map(log.Absent, stamps))
        self._append(
            self, log.Entries(table, "deleted", rows, [None] * len(rows), origin, removal=True)
        )
        self.remove_tombstones(table, list(stamps))
        self.tx.insert(log.TOMBSTONES, [(self.cid, table.entity, *one) for one in stamps.items()])

    def finish(self) -> None:
        """Store the collective's row. Runs once, just before the commit."""
        clock = self.collective.clock
        if self.collective.seq != self._start.seq:
            clock = max(self.stamp, clock)
            self.tx.announce(self.cid)
        self.amend(clock=clock, fence=clock + self.collective.epoch)
        changed = {
            field: new
            for field, old, new in zip(
                CollectiveRow._fields, self._start, self.collective, strict=True
            )
            if old != new
        }
        if changed:
            columns = ", ".join(f"{field} = ?" for field in changed)
            # `execute_many` waits for no answer, so PostgreSQL gets it with the commit.
            self.tx.execute_many(
                f"UPDATE collectives SET {columns} WHERE cid = ?", [(*changed.values(), self.cid)]
            )

    def committed(self) -> None:
        """Update this process's copy of the collective's row, and run `after_commit`."""
        self.state.collective = self.collective
        for action in dict.fromkeys(self.after_commit):
            action(self.state)

    def seqs_and_stamps(self, table: RecordType[R], rows: Sequence[R]) -> list[tuple[int, Stamps]]:
        wanted = _ids_of(rows)
        found = {
            id: (seq, Stamps(stamp, clocks))
            for id, seq, stamp, clocks in self.tx.rows(
                f"SELECT id, seq, stamp, clocks FROM {table.name} WHERE cid = ? AND id = ANY(?)",
                (self.cid, wanted),
            )
        }
        return [found[id] for id in wanted]

    def remove_tombstones(self, table: RecordType[Any], ids: list[bytes]) -> dict[bytes, int]:
        """Drop any tombstones of these records, and return their stamps."""
        sql = "DELETE FROM tombstones WHERE cid = ? AND entity = ? AND id = ANY(?)"
        return dict(self.tx.rows(f"{sql} RETURNING id, stamp", (self.cid, table.entity, ids)))

    def restamped(
        self, table: RecordType[R], type: str, earlier: Stamps, edit: tuple[R, R]
    ) -> Stamps:
        """A record's stamps after an edit in this write."""
        old, new = edit
        clocks = earlier.by_field()
        # Later than every earlier edit of the record, even one from a clock that is far ahead.
        stamp = max(self.edit_stamp, earlier.latest() + EDIT_GAP)
        if type == REDACTION:
            clocks[REDACTION] = stamp
        for field in table.portable:
            if getattr(old, field) != getattr(new, field):
                clocks[field] = stamp
        return Stamps.of(earlier.stamp, clocks)

    def _run_triggers(self, table: RecordType[R], edits: Sequence[Edit[R]]) -> None:
        for trigger in self.catalog.triggers.get(table, ()):
            trigger(self, edits)


def _ids_of(rows: Sequence[Any]) -> list[bytes]:
    return [row.id for row in rows]
