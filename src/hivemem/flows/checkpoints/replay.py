"""Memory as it stood, worked out from today's rows and their history.

Whatever a view may not read now, it cannot read here either.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from hivemem.errors import ConflictError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.ids import to_uuid
from hivemem.model.results import Page
from hivemem.records import checkpoints, pages
from hivemem.records.checkpoints import ABSENT, CheckpointRow
from hivemem.records.experiences import versions
from hivemem.sql.clause import Clause

BATCH = 1000


class Memory(NamedTuple):
    """Everything as of a time, or nothing, and over that some experiences at given versions."""

    as_of: int | None
    pins: Mapping[bytes, int]

    @classmethod
    def of(cls, view: View, row: CheckpointRow | None) -> "Memory":
        return cls(row.as_of, checkpoints.pins_of(view, row)) if row else cls(None, {})


def page(
    view: View,
    memory: Memory,
    limit: int | None,
    after: bytes,
    *,
    include_deleted: bool,
    skip_trimmed: bool,
) -> Page[Experience]:
    allowed = visibility.reachable(view) if include_deleted else visibility.readable(view)
    batches = (
        named(view, (id for id in memory.pins if id > after), allowed)
        if memory.as_of is None
        else every(view, allowed, after)
    )
    found = (row for rows in batches for row in as_they_stood(view, memory, rows, skip_trimmed))
    return pages.cut(list(islice(found, limit and limit + 1)), limit)


def every(view: View, where: Clause, after: bytes = b"") -> Iterator[list[ExperienceRow]]:
    """Batches of today's rows, in the order of their ids."""
    while rows := view.stored(
        EXPERIENCES, Clause("e.id > ?", after) & where, order="e.id", limit=BATCH
    ):
        yield rows
        after = rows[-1].id


def named(view: View, ids: Iterable[bytes], where: Clause) -> Iterator[list[ExperienceRow]]:
    """The same, for given ids."""
    wanted = sorted(ids)
    for start in range(0, len(wanted), BATCH):
        among = Clause("e.id = ANY(?)", wanted[start : start + BATCH])
        yield view.stored(EXPERIENCES, among & where, order="e.id")


def version_numbers(view: View, memory: Memory, rows: Sequence[ExperienceRow]) -> dict[bytes, int]:
    """The version at which a memory holds each row, if it does. A pin needs no history."""
    unpinned = [row for row in rows if row.id not in memory.pins]
    pinned = {row.id: version for row in rows if (version := memory.pins.get(row.id))}
    return pinned | {row.id: row.version for row in as_they_stood(view, memory, unpinned)}


def as_they_stood(
    view: View, memory: Memory, rows: Sequence[ExperienceRow], skip_trimmed: bool = False
) -> Iterator[ExperienceRow]:
    # An id can date from a clock that was far ahead, so an edited row's history has the last word.
    held = [row for row in rows if _may_hold(memory, row) or (memory.as_of and row.version > 1)]
    changed = [row.id for row in held if not _fits(memory, row.id, row)]
    history = defaultdict(list)
    of_changed = Clause("r.experience = ANY(?)", changed)
    order = "r.version, r.updated_at"
    for version in view.stored(versions.VERSIONS, of_changed, order=order) if changed else ():
        history[version.experience].append(version)
    for row in held:
        earlier = history[row.id]
        fitting = [version for version in earlier if _fits(memory, row.id, version)]
        if _fits(memory, row.id, row):
            past = row
        elif fitting:
            past = versions.as_it_was(row, fitting[-1])
        elif not _may_hold(memory, row):
            continue
        else:
            # Redaction erases history on purpose, and leaves the redacted state as the oldest.
            past = versions.as_it_was(row, earlier[0]) if earlier else row
            if past.version == 1 or (past.content != REDACTED and skip_trimmed):
                continue
            if past.content != REDACTED:
                raise _trimmed(row)
        if past.deleted_at is None and past.quarantine_reason is None and _open(view, past, row):
            yield past


def _may_hold(memory: Memory, row: ExperienceRow) -> bool:
    if row.id in memory.pins:
        return memory.pins[row.id] != ABSENT
    if memory.as_of is None:
        return False
    # `created_at` may be backdated, but an id begins with the time of its recording.
    recorded = int.from_bytes(row.id[:6]) * 1000 + (int.from_bytes(row.id[6:8]) & 0xFFF)
    return min(recorded, row.updated_at) <= memory.as_of


def _fits(memory: Memory, id: bytes, state: ExperienceRow | versions.VersionRow) -> bool:
    """The state is the one that the memory refers to or, for a time, no later than that."""
    if id in memory.pins:
        return state.version == memory.pins[id]
    return memory.as_of is not None and state.updated_at <= memory.as_of


def _open(view: View, past: ExperienceRow, now: ExperienceRow) -> bool:
    """As in `history`, making an experience collective does not publish its private past."""
    return past.scope == "collective" or now.scope == "private" or view.agent in (None, now.agent)


def _trimmed(row: ExperienceRow) -> ConflictError:
    return ConflictError(
        f"experience {to_uuid(row.id)} cannot be shown as it stood: that version was trimmed by"
        " compact(keep_versions=...). To replay the rest, pass skip_trimmed=True"
    )
