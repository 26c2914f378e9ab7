"""Merges two states of one record. Either order gives the same result."""

from functools import cache
from typing import Any

from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps

ERASABLE = frozenset({"content", "kind", "tags", "files", "metadata"})
"""The first fields of the groups that a redaction empties."""


@cache
def groups(table: RecordType[Any]) -> list[tuple[str, ...]]:
    """The fields, in groups that make sense only together and so come from one side."""
    joined: list[tuple[str, ...]] = []
    if table is EXPERIENCES:
        joined = [("content", "vector_stamp"), ("kind", "details")]
    elif table.embeds:
        joined = [(table.embeds, "embedding")]
    taken = {field for group in joined for field in group}
    return joined + [(field,) for field in table.portable if field not in taken]


def alike(table: RecordType[Any], one: Record, other: Record) -> bool:
    # Vectors are left out: each database may have embedded the same text for itself.
    return one.stamps == other.stamps and table.audited(one.row) == table.audited(other.row)


def merged(
    table: RecordType[Any], ours: Record, theirs: Record, yield_after: int | None = None
) -> Record:
    """Last writer wins, field by field. The vector is theirs if it must replace ours, or else None.

    Whatever they set after the stamp `yield_after` wins even over a later write of ours.
    """
    sides = [(side, side.stamps.by_field()) for side in (ours, theirs)]
    clocks = {REDACTION: max(known.get(REDACTION, 0) for _, known in sides)}
    taken: dict[str, Any] = {}
    for group in groups(table):
        mine, other = (_priority(table, group, *side) for side in sides)
        winner, known = sides[other > mine]
        clocks |= {field: known.get(field, winner.stamps.stamp) for field in group}
        # A field that they left as it was made is no edit of theirs, and a delete never yields.
        edited = yield_after is not None and other[1] > max(yield_after, theirs.stamps.stamp)
        contested = mine > other and mine[0] == other[0] and mine[2] != other[2]
        if edited and contested and group != ("deleted_at",):
            winner = theirs
            clocks |= dict.fromkeys(group, mine[1] + 1)
        if winner is theirs:
            taken |= {field: getattr(theirs.row, field) for field in group}
    row = ours.row._replace(**taken)
    stamps = Stamps.of(max(ours.stamps.stamp, theirs.stamps.stamp), clocks)
    return Record(row, stamps, theirs.vector if needs_new_vector(table, ours.row, row) else None)


def with_first_author(table: RecordType[Any], ours: Record, both: Record) -> Record:
    """An agent that makes a record which exists already does not become its author."""
    if not table.derived_ids or "agent" not in table.portable or ours.row.agent == both.row.agent:
        return both
    clocks = {**both.stamps.by_field(), "agent": both.stamps.latest() + 1}
    return Record(both.row._replace(agent=ours.row.agent), Stamps.of(both.stamps.stamp, clocks))


def needs_new_vector(table: RecordType[Any], old: Any, new: Any) -> bool:
    return table is EXPERIENCES and (
        old.content != new.content or old.vector_stamp != new.vector_stamp
    )


def _priority(
    table: RecordType[Any], group: tuple[str, ...], record: Record, clocks: dict[str, int]
) -> tuple[int, int, list[Any], list[int]]:
    """The greater wins: by redaction or version number, then by time, and in a tie by value."""
    rank = 0
    if table is EXPERIENCES and group[0] in ERASABLE:
        rank = clocks.get(REDACTION, 0)
    elif table is EXPERIENCES and group == ("version",):
        rank = record.row.version
    times = [clocks.get(field, record.stamps.stamp) for field in group]
    values = [getattr(record.row, field) for field in group]
    return rank, max(times), [(value is not None, value) for value in values], times
