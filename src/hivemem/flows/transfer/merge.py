"""Merges a parcel into a collective, through the one write path."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from hivemem.errors import HivememError
from hivemem.flows.transfer import access, conflicts, gather
from hivemem.flows.transfer.parcel import Parcel, Record
from hivemem.kernel.collective_row import LARGEST_DRIFT
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences import passages, versions
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.insights import INSIGHTS, SOURCES, source_rows


class Merge:
    """Merges parcels in one write, and keeps count of what happened."""

    def __init__(self, write: Write, origin: bytes, yield_after: int | None = None) -> None:
        self.write = write
        self.changed = 0
        self.refused: list[str] = []
        self._origin = origin
        self._from_agent = write.agent is not None
        self._yield_after = yield_after

    def apply(self, parcel: Parcel) -> None:
        tables = list(CATALOG.record_types.values())
        if not self._from_agent:
            self._remove_all(parcel, tables[::-1])
        for table in tables:
            sent = self._insight_sources(parcel) if table is SOURCES else parcel.records.get(table)
            if sent:
                self._put(table, sent)
        if self._from_agent:  # Parents first: an agent may remove some children only that way.
            self._remove_all(parcel, tables)

    def _remove_all(self, parcel: Parcel, tables: list[RecordType[Any]]) -> None:
        for table in filter(parcel.tombstones.get, tables):
            self._remove(table, parcel.tombstones[table])

    def _insight_sources(self, parcel: Parcel) -> list[Record]:
        """The source rows of the parcel's insights, including any that the peer left out."""
        sent = {one.row.id: one for one in parcel.records.get(SOURCES, ())}
        named = {one.row.id for one in parcel.records.get(INSIGHTS, ())}
        sources = {id: one for id, one in sent.items() if one.row.insight not in named}
        for insight in gather.stored(self.write, INSIGHTS, list(named)) if named else ():
            for row in source_rows(insight.row):
                made = insight._replace(row=row, stamps=Stamps(insight.stamps.stamp, None))
                sources[row.id] = sent.get(row.id, made)._replace(row=row)
        return list(sources.values())

    def _remove(self, table: RecordType[Any], stamps: dict[bytes, int]) -> None:
        write = self.write
        present = {one.row.id: one for one in gather.stored(write, table, list(stamps))}
        doomed = [
            one.row
            for id, one in present.items()
            if (stamps[id] >= one.stamps.stamp or not table.derived_ids)
            and self._allowed(table, one, None)
        ]
        type = "purged" if table is EXPERIENCES else "deleted"
        write.remove(table, doomed, type, stamps, self._origin)
        self.changed += len(doomed)
        if not self._from_agent:  # An agent could otherwise block ids that others will use.
            known = gather.tombstones(write, table, stamps)
            news = {
                id: s for id, s in stamps.items() if id not in present and s > known.get(id, -1)
            }
            write.add_tombstones(table, news, self._origin)
            self.changed += len(news)

    def _put(self, table: RecordType[Any], records: list[Record]) -> None:
        ids = [record.row.id for record in records]
        tombstones = gather.tombstones(self.write, table, ids)
        records = [
            one
            for one in records
            if one.row.id not in tombstones
            or (table.derived_ids and one.stamps.stamp > tombstones[one.row.id])
        ]
        present = {one.row.id: one for one in gather.stored(self.write, table, ids)}
        records = self._without_orphans(table, records, present)
        new = [one for one in records if one.row.id not in present]
        new = [one for one in new if self._allowed(table, None, one)]
        insert(self.write, table, new, self._origin)
        self._count(table, new)
        self._update(
            table, [(present[one.row.id], one) for one in records if one.row.id in present]
        )

    def _without_orphans(
        self, table: RecordType[Any], records: list[Record], present: dict[bytes, Record]
    ) -> list[Record]:
        """Leave out those whose parent was erased here, and tell the peers to erase them too."""
        write = self.write
        orphans: set[bytes] = set()
        for role, parent, wanted in gather.parents(table):
            named = [wanted(one.row) for one in records]
            missing = set[bytes]().union(*named)
            missing -= set(write.column(parent, "id", gather.with_ids(parent, missing)))
            if not missing:
                continue
            erased = set(gather.tombstones(write, parent, missing))
            kept = []
            for one, own in zip(records, named, strict=True):
                if not erased.isdisjoint(own):
                    orphans.add(one.row.id)
                elif not missing.isdisjoint(own):
                    self._refuse(table, one, f"its {role} is not here")
                    continue
                kept.append(one)
            records = kept
        if table is VERSIONS:
            marks = gather.redactions(write, {one.row.experience for one in records})
            orphans |= {
                one.row.id
                for one in records
                if one.stamps.redacted_at() < marks.get(one.row.experience, 0)
                and one.row.id not in present
            }
            records = [gather.as_stored(table, one) for one in records]
        if orphans and not self._from_agent:
            write.remove(table, [present[id].row for id in orphans if id in present])
            absent = orphans - present.keys()
            write.add_tombstones(
                table, {r.row.id: r.stamps.stamp for r in records if r.row.id in absent}
            )
        return [one for one in records if one.row.id not in orphans]

    def _update(self, table: RecordType[Any], pairs: list[tuple[Record, Record]]) -> None:
        write = self.write
        yield_after = None if table.quiet else self._yield_after
        edits: dict[tuple[str, bool], list[tuple[Record, Record]]] = defaultdict(list)
        for ours, theirs in pairs:
            if conflicts.alike(table, ours, theirs):
                continue
            both = conflicts.merged(table, ours, theirs, yield_after)
            if self._from_agent:
                both = conflicts.with_first_author(table, ours, both)
            if not conflicts.alike(table, ours, both) and self._allowed(table, ours, both):
                edits[_change_type(table, ours, both), conflicts.alike(table, both, theirs)].append(
                    (ours, both)
                )
        for (type, as_sent), some in edits.items():
            origin = self._origin if as_sent else None
            results = [new for _, new in some]
            rows = [(old.row, new.row) for old, new in some]
            stamps = [new.stamps for new in results]
            if type == REDACTION and any(new.content != REDACTED for _, new in rows):
                # It was rewritten since. Blank it first, so that triggers erase what quotes it.
                blanked = [(old, new._replace(content=REDACTED)) for old, new in rows]
                write.update_many(table, blanked, type, stamps, origin)
                rows = [(blank, new.row) for (_, blank), new in zip(blanked, results, strict=True)]
                write.update_many(table, rows, "updated", stamps, origin)
            else:
                write.update_many(table, rows, type, stamps, origin)
            stale = [
                new for old, new in some if conflicts.needs_new_vector(table, old.row, new.row)
            ]
            if stale and write.collective.dimension:
                passages.drop(write, [one.row.num for one in stale])
                _add_vectors(write, [one.row.num for one in stale], stale)
            if type == REDACTION:
                versions.erase(write, [new.row.id for new in results])
            self._count(table, results)

    def _count(self, table: RecordType[Any], records: list[Record]) -> None:
        if records:
            self.changed += len(records)
            advance_clock(self.write, records)

    def _allowed(self, table: RecordType[Any], old: Record | None, new: Record | None) -> bool:
        if old and table.append_only:
            self._refuse(table, old, f"{table.name} are append-only")
            return False
        if self._from_agent:
            try:
                access.authorize(self.write, table, old, new)
            except HivememError as error:
                # Nothing is reported if only the record's clocks differ.
                if not (old and new and table.audited(old.row) == table.audited(new.row)):
                    self._refuse(table, new or old, str(error))
                return False
        return True

    def _refuse(self, table: RecordType[Any], record: Any, reason: str) -> None:
        self.refused.append(f"{table.entity} {to_uuid(record.row.id)}: {reason}")


def insert(write: Write, table: RecordType[Any], records: Sequence[Record], origin: bytes) -> None:
    """Add records as they are, with their vectors."""
    rows = [one.row for one in records]
    stamps = [one.stamps for one in records]
    if table is not EXPERIENCES:
        write.insert(table, rows, stamps=stamps, origin=origin)
        return
    nums = write.new_numbers(len(rows))
    numbered = [table.row(num, *row[1:]) for num, row in zip(nums, rows, strict=True)]
    write.insert(table, numbered, stamps=stamps, origin=origin)
    _add_vectors(write, nums, records)


def advance_clock(write: Write, records: Sequence[Record]) -> None:
    """Move the clock past these records, so that what is written next sorts after them."""
    latest = min(max(one.stamps.latest() for one in records), write.now + LARGEST_DRIFT)
    write.amend(clock=max(write.collective.clock, latest))


def _add_vectors(write: Write, nums: Sequence[int], records: Sequence[Record]) -> None:
    vectors = {num: one.vector for num, one in zip(nums, records, strict=True) if one.vector}
    if vectors:
        import numpy as np

        matrix = np.frombuffer(b"".join(vectors.values()), "<f4").reshape(len(vectors), -1)
        splits = {num: one.split for num, one in zip(nums, records, strict=True) if one.split}
        passages.add(write, list(vectors), matrix, splits)


def _change_type(table: RecordType[Any], old: Record, new: Record) -> str:
    """The type of the change, as the feed shows it."""
    if table is not EXPERIENCES:
        return "updated"
    if new.stamps.redacted_at() > old.stamps.redacted_at():
        return REDACTION
    if (old.row.deleted_at is None) != (new.row.deleted_at is None):
        return "restored" if new.row.deleted_at is None else "deleted"
    if old.row.archived != new.row.archived:
        return "archived" if new.row.archived else "unarchived"
    return "updated"
