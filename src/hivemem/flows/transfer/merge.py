"""Merges a parcel into a collective, through the one write path."""

from collections import defaultdict
from typing import Any, NamedTuple

from hivemem.errors import HivememError
from hivemem.flows.transfer import access, conflicts, gather, keys, orphans, storing, withheld
from hivemem.flows.transfer.parcel import Parcel, Record
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import EXPIRY, REDACTION, RecordType, Stamps
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.records import events, insights
from hivemem.records.catalog import CATALOG
from hivemem.records.dream import derivations, folds
from hivemem.records.experiences import expiry
from hivemem.records.insights import INSIGHTS, source_rows
from hivemem.records.replication import peers


class _Refusal(NamedTuple):
    table: RecordType[Any]
    id: bytes
    reason: str
    removal: bool


class Merge:
    """Merges parcels in one write, and keeps count of what happened."""

    def __init__(self, write: Write, origin: bytes, yield_after: int | None = None) -> None:
        self.write = write
        self.changed = 0
        self._returned: list[bytes] = []
        self._refusals: list[_Refusal] = []
        self._origin = origin
        self._from_agent = write.agent is not None
        self._yield_after = yield_after

    def apply(self, parcel: Parcel) -> None:
        tables = list(CATALOG.record_types.values())
        if not self._from_agent:
            self._remove_all(parcel, tables[::-1])
        for table in tables:
            sent = (
                self._insight_sources(parcel)
                if table is insights.SOURCES
                else parcel.records.get(table)
            )
            if sent:
                self._put(table, sent)
        if self._from_agent:  # Parents first: an agent may remove some children only that way.
            self._remove_all(parcel, tables)
        derivations.after_merge(self.write, parcel.ids_of(EXPERIENCES, derivations.DERIVATIONS))

    def brought_back(self) -> bool:
        """Whether an experience that was swept here has returned, without what went with it."""
        return bool(self._returned and self.write.stored_by_id(EXPERIENCES, self._returned))

    def refused(self) -> list[str]:
        """A removal that was refused, but has then followed from another change, is left out."""
        return [
            f"{one.table.entity} {to_uuid(one.id)}: {one.reason}"
            for one in self._refusals
            if not one.removal or self.write.stored_by_id(one.table, [one.id])
        ]

    def _insight_sources(self, parcel: Parcel) -> list[Record]:
        """An insight names its sources, so their rows are made from it, whatever the peer sent."""
        named = parcel.ids_of(INSIGHTS)
        return [
            Record(row, Stamps(insight.stamps.stamp, None))
            for insight in (gather.stored(self.write, INSIGHTS, named) if named else ())
            for row in source_rows(insight.row)
        ]

    def _remove_all(self, parcel: Parcel, tables: list[RecordType[Any]]) -> None:
        for table in filter(parcel.tombstones.get, tables):
            self._remove(table, parcel.tombstones[table])

    def _remove(self, table: RecordType[Any], stamps: dict[bytes, int]) -> None:
        write = self.write
        present = {one.row.id: one for one in gather.stored(write, table, list(stamps))}
        doomed = defaultdict(list)
        for id, one in present.items():
            type = _removal_type(table, stamps[id])
            # An agent's replica sweeps whatever has expired, which is no cause for a complaint.
            if not _outlives(table, one, stamps[id]) and self._allowed(
                table, one, None, report=type != EXPIRY
            ):
                doomed[type].append(one.row)
        for type, rows in doomed.items():
            write.remove(table, rows, type, stamps, self._origin)
            self.changed += len(rows)
        absent = {id: stamp for id, stamp in stamps.items() if id not in present}
        if self._from_agent:
            absent = access.tombstones_allowed(write, table, absent)
        known = gather.tombstones(write, table, absent) if absent else {}
        news = {id: stamp for id, stamp in absent.items() if id not in known or stamp > known[id]}
        write.add_tombstones(table, news, self._origin)
        self.changed += len(news)

    def _put(self, table: RecordType[Any], records: list[Record]) -> None:
        ids = [record.row.id for record in records]
        tombstones = gather.tombstones(self.write, table, ids)
        records = [
            one
            for one in records
            if one.row.id not in tombstones or _outlives(table, one, tombstones[one.row.id])
        ]
        if len(records) < len(ids) and peers.replica_agent(self.write):
            # A hub drops an agent's tombstone for a record that it lacks, so send these again.
            beaten = tombstones.keys() - {one.row.id for one in records}
            self.write.add_tombstones(table, {id: tombstones[id] for id in sorted(beaten)})
        present = {one.row.id: one for one in gather.stored(self.write, table, ids)}
        records = self._without_orphans(table, records, present)
        new = [one for one in records if one.row.id not in present]
        if table is EXPERIENCES:
            new = self._without_takeovers([r for r in new if not withheld.is_stub(r)], tombstones)
        new = [one for one in new if self._allowed(table, None, one)]
        if table is EXPERIENCES and (returned := [r.row.id for r in new if r.row.id in tombstones]):
            self.write.remove_tombstones(table, returned)
            self._returned += returned
        storing.insert(self.write, table, new, self._origin)
        self.changed += len(new)
        pairs = [(present[one.row.id], one) for one in records if one.row.id in present]
        self._update(table, pairs)

    def _without_takeovers(self, new: list[Record], tombstones: dict[bytes, int]) -> list[Record]:
        """An agent may bring back only its own swept experiences."""
        swept = [one.row.id for one in new if one.row.id in tombstones]
        foreign = access.recorded_by_others(self.write, swept)
        for id in foreign:
            self._refusals.append(_Refusal(EXPERIENCES, id, "it expired, and was another's", False))
        return [one for one in new if one.row.id not in foreign]

    def _without_orphans(
        self, table: RecordType[Any], records: list[Record], present: dict[bytes, Record]
    ) -> list[Record]:
        kept, erased, missing = orphans.sort(self.write, table, records, set(present))
        for record, role in missing:
            self._refusals.append(_Refusal(table, record.row.id, f"its {role} is not here", False))
        if erased and not self._from_agent:
            stamps = {one.row.id: one.stamps.stamp for one in erased}
            self.write.remove(table, [present[id].row for id in stamps if id in present])
            self.write.add_tombstones(table, {i: s for i, s in stamps.items() if i not in present})
        return kept

    def _update(self, table: RecordType[Any], pairs: list[tuple[Record, Record]]) -> None:
        yield_after = None if table.quiet else self._yield_after
        edits: dict[tuple[str, bytes | None], list[tuple[Record, Record]]] = defaultdict(list)
        for ours, theirs in pairs:
            if conflicts.alike(table, ours, theirs):
                continue
            both = conflicts.merged(table, ours, theirs, yield_after)
            if self._from_agent:
                both = conflicts.with_first_author(table, ours, both)
            only_clocks = table.audited(ours.row) == table.audited(both.row)
            if not conflicts.alike(table, ours, both) and self._allowed(
                table, ours, both, report=not only_clocks
            ):
                # A result that differs from what the peer sent has to go back to it.
                origin = self._origin if conflicts.alike(table, both, theirs) else None
                edits[_change_type(table, ours, both), origin].append((ours, both))
        for (type, origin), some in edits.items():
            storing.update(self.write, table, some, type, origin)
            self.changed += len(some)

    def _allowed(
        self, table: RecordType[Any], old: Record | None, new: Record | None, *, report: bool = True
    ) -> bool:
        id = (old or new).row.id  # type: ignore[union-attr]
        if old and table is events.EVENTS and not (new and new.row == events.erased(old.row)):
            self._refusals.append(_Refusal(table, id, f"{table.name} are append-only", False))
            return False
        try:
            if self._from_agent:
                access.authorize(self.write, table, old, new)
        except HivememError as error:
            if report:
                self._refusals.append(_Refusal(table, id, str(error), new is None))
            return False
        return True


def settle(write: Write, since: int) -> None:
    """Resolve the clashing keys and broken folds that merges since this log number have caused.

    Call it after a transfer's last batch, since a later batch may resolve them by itself.
    """
    keys.resolve(write, since)
    if folds.repair(write, since):
        keys.resolve(write, since)


def _outlives(table: RecordType[Any], record: Record, tombstone: int) -> bool:
    """Whether a record was made again, or had its expiry extended, after it was removed."""
    if table is EXPERIENCES:
        return expiry.was_extended(record.stamps, tombstone)
    return table.derived_ids and record.stamps.stamp > tombstone


def _removal_type(table: RecordType[Any], tombstone: int) -> str:
    if table is not EXPERIENCES:
        return "deleted"
    return EXPIRY if expiry.is_sweep(tombstone) else "purged"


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
