"""Merges a parcel into a collective, through the one write path."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, TypeAlias

from hivemem.errors import HivememError
from hivemem.flows.transfer import fields, gather
from hivemem.flows.transfer.parcel import Parcel, Record
from hivemem.index import indexes
from hivemem.kernel.collective_row import LARGEST_DRIFT
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences import versions
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.insights import INSIGHTS, SOURCES, sources_of, ties_of

Guard: TypeAlias = Callable[[Write, RecordType[Any], Record | None, Record | None], None]
"""Raises unless the writer may turn the first state of a record into the second."""


class Merge:
    """Merges parcels in one write, and keeps count of what happened."""

    def __init__(
        self, write: Write, guard: Guard | None = None, yield_after: int | None = None
    ) -> None:
        self.write = write
        self.changed = 0
        self.refused: list[str] = []
        self._origin = write.origin
        self._guard = guard
        self._yield_after = yield_after

    def apply(self, parcel: Parcel) -> None:
        record_types = list(CATALOG.record_types.values())
        # A guarded writer may remove some records only by removing or redacting what they follow.
        for record_type in () if self._guard else reversed(record_types):
            self._remove(record_type, parcel.tombstones.get(record_type, {}))
        for record_type in record_types:
            if (
                records := self._ties(parcel)
                if record_type is SOURCES
                else parcel.records.get(record_type)
            ):
                self._put(record_type, records)
        for record_type in record_types if self._guard else ():
            self._remove(record_type, parcel.tombstones.get(record_type, {}))

    def _ties(self, parcel: Parcel) -> list[Record]:
        """An insight names its sources, so its ties to them are whole whatever the peer sent."""
        sent = {one.row.id: one for one in parcel.records.get(SOURCES, ())}
        named = {one.row.id for one in parcel.records.get(INSIGHTS, ())}
        ties = {id: one for id, one in sent.items() if one.row.insight not in named}
        for insight in gather.stored(self.write, INSIGHTS, list(named)) if named else ():
            for row in ties_of(insight.row):
                made = insight._replace(row=row, stamps=Stamps(insight.stamps.stamp, None))
                ties[row.id] = sent.get(row.id, made)._replace(row=row)
        return list(ties.values())

    def _remove(self, record_type: RecordType[Any], stamps: dict[bytes, int]) -> None:
        if not stamps:
            return
        write = self._as_sent()
        present = {one.row.id: one for one in gather.stored(write, record_type, list(stamps))}
        doomed = [
            one.row
            for id, one in present.items()
            if (stamps[id] >= one.stamps.stamp or not record_type.derived_ids)
            and self._allowed(record_type, one, None)
        ]
        write.remove(
            record_type, doomed, "purged" if record_type is EXPERIENCES else "deleted", stamps
        )
        self.changed += len(doomed)
        if not self._guard:  # Or an agent could bar ids that others have yet to use.
            known = gather.tombstones(write, record_type, stamps)
            news = {
                id: s for id, s in stamps.items() if id not in present and s > known.get(id, -1)
            }
            write.add_tombstones(record_type, news)
            self.changed += len(news)

    def _put(self, record_type: RecordType[Any], records: list[Record]) -> None:
        ids = [record.row.id for record in records]
        tombstones = gather.tombstones(self.write, record_type, ids)
        records = [
            one
            for one in records
            if one.row.id not in tombstones
            or (record_type.derived_ids and one.stamps.stamp > tombstones[one.row.id])
        ]
        present = {one.row.id: one for one in gather.stored(self.write, record_type, ids)}
        records = self._attached(record_type, records, present)
        new = [one for one in records if one.row.id not in present]
        self._insert(record_type, [one for one in new if self._allowed(record_type, None, one)])
        self._update(
            record_type, [(present[one.row.id], one) for one in records if one.row.id in present]
        )

    def _attached(
        self, record_type: RecordType[Any], records: list[Record], present: dict[bytes, Record]
    ) -> list[Record]:
        """Leave out those that follow something erased here, and tell the peers to erase them."""
        write = self.write
        orphans: set[bytes] = set()
        for role, parent, wanted in _parents(record_type):
            named = [wanted(one.row) for one in records]
            missing = set[bytes]().union(*named)
            missing -= set(gather.column(write, parent, "id", gather.with_ids(parent, missing)))
            if not missing:
                continue
            erased = set(gather.tombstones(write, parent, missing))
            timely = []
            for one, own in zip(records, named, strict=True):
                if not erased.isdisjoint(own):
                    orphans.add(one.row.id)
                elif not missing.isdisjoint(own):
                    self._refuse(record_type, one, f"its {role} is not here")
                    continue
                timely.append(one)
            records = timely
        if record_type is VERSIONS:
            marks = gather.redactions(write, {one.row.experience for one in records})
            orphans |= {
                one.row.id
                for one in records
                if _redacted(one) < marks.get(one.row.experience, 0) and one.row.id not in present
            }
            records = [gather.as_stored(record_type, one) for one in records]
        if orphans and not self._guard:
            write.origin = None
            write.remove(record_type, [present[id].row for id in orphans if id in present])
            absent = orphans - present.keys()
            write.add_tombstones(
                record_type, {r.row.id: r.stamps.stamp for r in records if r.row.id in absent}
            )
        return [one for one in records if one.row.id not in orphans]

    def _insert(self, record_type: RecordType[Any], records: list[Record]) -> None:
        insert(self._as_sent(), record_type, records)
        self._note(record_type, records)

    def _update(self, record_type: RecordType[Any], pairs: list[tuple[Record, Record]]) -> None:
        write = self.write
        yield_after = None if record_type.quiet else self._yield_after
        edits: dict[tuple[str, bool], list[tuple[Record, Record]]] = defaultdict(list)
        for ours, theirs in pairs:
            if fields.alike(record_type, ours, theirs):
                continue
            both = fields.merged(record_type, ours, theirs, yield_after)
            if self._guard:
                both = fields.with_first_author(record_type, ours, both)
            if not fields.alike(record_type, ours, both) and self._allowed(record_type, ours, both):
                edits[
                    _type(record_type, ours, both), fields.alike(record_type, both, theirs)
                ].append((ours, both))
        for (type, as_sent), some in edits.items():
            write.origin = self._origin if as_sent else None
            results = [new for _, new in some]
            rows = [(old.row, new.row) for old, new in some]
            stamps = [new.stamps for new in results]
            if type == REDACTION and any(new.content != REDACTED for _, new in rows):
                # Rewritten since, it still passes through the blank that erases what quotes it.
                blanked = [(old, new._replace(content=REDACTED)) for old, new in rows]
                write.update_many(record_type, blanked, type, stamps)
                rows = [(blank, new.row) for (_, blank), new in zip(blanked, results, strict=True)]
                write.update_many(record_type, rows, "updated", stamps)
            else:
                write.update_many(record_type, rows, type, stamps)
            stale = [new for old, new in some if fields.revectored(record_type, old.row, new.row)]
            if stale and write.collective.dimension:
                indexes(write).vectors.drop(write, [one.row.num for one in stale])
                _add_vectors(write, [one.row.num for one in stale], stale)
            if type == REDACTION:
                write.origin = None
                versions.erase(write, [new.row.id for new in results])
            self._note(record_type, results)

    def _note(self, record_type: RecordType[Any], records: list[Record]) -> None:
        if not records:
            return
        self.changed += len(records)
        keep_up(self.write, records)

    def _allowed(
        self, record_type: RecordType[Any], old: Record | None, new: Record | None
    ) -> bool:
        if old and record_type.append_only:
            self._refuse(record_type, old, f"{record_type.name} are append-only")
            return False
        if self._guard:
            try:
                self._guard(self.write, record_type, old, new)
            except HivememError as error:
                if not (
                    old and new and record_type.audited(old.row) == record_type.audited(new.row)
                ):
                    self._refuse(record_type, new or old, str(error))
                return False
        return True

    def _refuse(self, record_type: RecordType[Any], record: Any, reason: str) -> None:
        self.refused.append(f"{record_type.entity} {to_uuid(record.row.id)}: {reason}")

    def _as_sent(self) -> Write:
        self.write.origin = self._origin
        return self.write


def insert(write: Write, record_type: RecordType[Any], records: Sequence[Record]) -> None:
    """Add records as they are, with their vectors."""
    rows = [one.row for one in records]
    stamps = [one.stamps for one in records]
    if record_type is not EXPERIENCES:
        write.insert(record_type, rows, stamps=stamps)
        return
    nums = write.new_numbers(len(rows))
    numbered = [record_type.row(num, *row[1:]) for num, row in zip(nums, rows, strict=True)]
    write.insert(record_type, numbered, stamps=stamps)
    _add_vectors(write, nums, records)


def keep_up(write: Write, records: Sequence[Record]) -> None:
    """Move the clock past these records, so that what is written next sorts after them."""
    latest = min(max(one.stamps.latest() for one in records), write.now + LARGEST_DRIFT)
    write.amend(clock=max(write.collective.clock, latest))


def _parents(
    record_type: RecordType[Any],
) -> Iterator[tuple[str, RecordType[Any], Callable[[Any], list[bytes]]]]:
    """Each role in which a record names others that it cannot be without, and their ids."""
    for field, parent in record_type.cascade.items():
        yield field, parent, partial(_named_by, field)
    if record_type is INSIGHTS:  # It follows several experiences, and may quote any of them.
        yield "source", EXPERIENCES, sources_of


def _named_by(field: str, row: Any) -> list[bytes]:
    return [] if (id := getattr(row, field)) is None else [id]


def _add_vectors(write: Write, nums: Sequence[int], records: Sequence[Record]) -> None:
    vectors = {num: one.vector for num, one in zip(nums, records, strict=True) if one.vector}
    if vectors:
        import numpy as np

        matrix = np.frombuffer(b"".join(vectors.values()), "<f4").reshape(len(vectors), -1)
        indexes(write).vectors.add(write, list(vectors), matrix)


def _redacted(record: Record) -> int:
    return record.stamps.by_field().get(REDACTION, 0)


def _type(record_type: RecordType[Any], old: Record, new: Record) -> str:
    """What watchers are told."""
    if record_type is not EXPERIENCES:
        return "updated"
    if _redacted(new) > _redacted(old):
        return REDACTION
    if (old.row.deleted_at is None) != (new.row.deleted_at is None):
        return "restored" if new.row.deleted_at is None else "deleted"
    if old.row.archived != new.row.archived:
        return "archived" if new.row.archived else "unarchived"
    return "updated"
