"""Resolves conflicting edits: merges two states of one record, the same way in either order."""

from functools import cache
from typing import Any, NamedTuple

from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.model.patch import NAMES

ERASABLE = frozenset({"content", "kind", "tags", "files", "metadata"})
"""The first fields of the groups that a redaction empties."""
WORDS = ("content", "details", "tags", "files", "metadata", *NAMES)
"""The fields of an experience that hold a writer's own text."""


class Priority(NamedTuple):
    """Ranks one side's values for a group of fields. The side with the greater priority wins."""

    rank: int
    """The last redaction for what a redaction empties, and the number for `version`."""
    time: int
    values: list[Any]
    times: list[int]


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

    Under `server_wins`, `yield_after` is when the two last met. What they set since then wins.
    """
    sides = [(side, side.stamps.by_field()) for side in (ours, theirs)]
    clocks = {REDACTION: max(known.get(REDACTION, 0) for _, known in sides)}
    taken: dict[str, Any] = {}
    for group in groups(table):
        mine, other = (_priority(table, group, *side) for side in sides)
        winner, known = sides[1] if other > mine else sides[0]
        clocks |= {field: known.get(field, winner.stamps.stamp) for field in group}
        # A field that they left as it was made is no edit of theirs, and a delete never yields.
        edited = yield_after is not None and other.time > max(yield_after, theirs.stamps.stamp)
        contested = mine > other and mine.rank == other.rank and mine.values != other.values
        if edited and contested and group != ("deleted_at",):
            winner = theirs
            clocks |= dict.fromkeys(group, mine.time + 1)
        if winner is theirs:
            taken |= {field: getattr(theirs.row, field) for field in group}
    row = ours.row._replace(**taken)
    if table is EXPERIENCES and _publishes(row, ours.row, theirs.row):
        row = row._replace(scope="private")
        clocks["scope"] += 1
    stamps = Stamps.of(max(ours.stamps.stamp, theirs.stamps.stamp), clocks)
    if needs_new_vector(table, ours.row, row):
        return Record(row, stamps, theirs.vector, split=theirs.split)
    return Record(row, stamps)


def _publishes(both: ExperienceRow, one: ExperienceRow, other: ExperienceRow) -> bool:
    """Whether a merged row would show the collective a value that only a private side had."""
    if both.scope == "private" or one.scope == other.scope:
        return False
    published = one if one.scope == "collective" else other
    return any(getattr(both, field) != getattr(published, field) for field in WORDS)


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
) -> Priority:
    rank = 0
    if table is EXPERIENCES and group[0] in ERASABLE:
        rank = clocks.get(REDACTION, 0)
    elif table is EXPERIENCES and group == ("version",):
        rank = record.row.version
    times = [clocks.get(field, record.stamps.stamp) for field in group]
    values = [getattr(record.row, field) for field in group]
    return Priority(rank, max(times), [(value is not None, value) for value in values], times)
