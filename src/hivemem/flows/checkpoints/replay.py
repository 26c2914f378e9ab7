"""Rebuilds past experiences from their versions, showing only what the reader may read today."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from hivemem.errors import ConflictError
from hivemem.flows.spool import batched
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

BATCH = 1000  # Rows for each query. A judgement: more saves round trips and takes more memory.


class Snapshot(NamedTuple):
    """The experiences that a checkpoint holds.

    If `as_of` is set, it holds all of them as they were at that time. `pins` maps the id of an
    experience to the version that it holds in any case, or to ABSENT.
    """

    as_of: int | None
    pins: Mapping[bytes, int]

    @classmethod
    def of(cls, view: View, row: CheckpointRow | None) -> "Snapshot":
        return cls(row.as_of, checkpoints.pins_of(view, row)) if row else cls(None, {})


def page(
    view: View,
    memory: Snapshot,
    limit: int | None,
    after: bytes,
    *,
    include_deleted: bool,
    skip_trimmed: bool,
) -> Page[Experience]:
    allowed = visibility.reachable(view) if include_deleted else visibility.readable(view)
    current = (
        batches_by_id(view, (id for id in memory.pins if id > after), allowed)
        if memory.as_of is None
        else batches(view, allowed, after)
    )
    found = (row for rows in current for row in as_they_stood(view, memory, rows, skip_trimmed))
    return pages.cut(list(islice(found, limit and limit + 1)), limit)


def batches(view: View, where: Clause, after: bytes = b"") -> Iterator[list[ExperienceRow]]:
    """Batches of today's rows, in the order of their ids."""
    return pages.scan(view, EXPERIENCES, BATCH, where, after=(after,))


def batches_by_id(view: View, ids: Iterable[bytes], where: Clause) -> Iterator[list[ExperienceRow]]:
    """Batches of today's rows that have these ids."""
    for batch in batched(sorted(ids), BATCH):
        yield view.stored(EXPERIENCES, Clause("e.id = ANY(?)", batch) & where, order="e.id")


def version_numbers(
    view: View, memory: Snapshot, rows: Sequence[ExperienceRow]
) -> dict[bytes, int]:
    """The version of each row that is in the snapshot. A pinned one needs no history lookup."""
    unpinned = [row for row in rows if row.id not in memory.pins]
    pinned = {row.id: version for row in rows if (version := memory.pins.get(row.id))}
    return pinned | {row.id: row.version for row in as_they_stood(view, memory, unpinned)}


def as_they_stood(
    view: View, memory: Snapshot, rows: Sequence[ExperienceRow], skip_trimmed: bool = False
) -> Iterator[ExperienceRow]:
    """Each row that is in the snapshot, at the version that it had there."""
    # The time in an id may be from a clock that ran ahead. So an edited row is never ruled out by
    # its id: its history shows whether it existed by then.
    included = [
        row for row in rows if _may_include(memory, row) or (memory.as_of and row.version > 1)
    ]
    changed = [row.id for row in included if not _fits(memory, row.id, row)]
    history = defaultdict(list)
    of_changed = Clause("r.experience = ANY(?)", changed)
    order = "r.version, r.updated_at"
    for version in view.stored(versions.VERSIONS, of_changed, order=order) if changed else ():
        history[version.experience].append(version)
    for row in included:
        earlier = history[row.id]
        fitting = [version for version in earlier if _fits(memory, row.id, version)]
        if _fits(memory, row.id, row):
            past = row
        elif fitting:
            past = versions.as_it_was(row, fitting[-1])
        elif not _may_include(memory, row):
            continue
        else:
            # The wanted version is gone. If a redaction erased it, the oldest version left is the
            # redacted one, which is shown instead. If the oldest is version 1, nothing was lost:
            # the experience did not exist yet. Otherwise `compact` trimmed it.
            past = versions.as_it_was(row, earlier[0]) if earlier else row
            if past.version == 1 or (past.content != REDACTED and skip_trimmed):
                continue
            if past.content != REDACTED:
                raise _trimmed(row)
        if past.deleted_at is None and past.quarantine_reason is None and _may_see(view, past, row):
            yield past


def _may_include(memory: Snapshot, row: ExperienceRow) -> bool:
    """Whether the snapshot pins this experience, or is from after it was recorded."""
    if row.id in memory.pins:
        return memory.pins[row.id] != ABSENT
    if memory.as_of is None:
        return False
    # `created_at` may be backdated, but an id begins with the time of its recording:
    # 48 bits of milliseconds, 4 of the UUID's version, and 12 of microseconds.
    recorded = int.from_bytes(row.id[:6]) * 1000 + (int.from_bytes(row.id[6:8]) & 0xFFF)
    return min(recorded, row.updated_at) <= memory.as_of


def _fits(memory: Snapshot, id: bytes, state: ExperienceRow | versions.VersionRow) -> bool:
    """Whether this is the pinned version or, without a pin, one written by the time `as_of`."""
    if id in memory.pins:
        return state.version == memory.pins[id]
    return memory.as_of is not None and state.updated_at <= memory.as_of


def _may_see(view: View, past: ExperienceRow, now: ExperienceRow) -> bool:
    """Making an experience collective does not publish its private versions, as in `history`."""
    return past.scope == "collective" or now.scope == "private" or view.agent in (None, now.agent)


def _trimmed(row: ExperienceRow) -> ConflictError:
    return ConflictError(
        f"experience {to_uuid(row.id)} cannot be shown as it stood: that version was trimmed by"
        " compact(keep_versions=...). To replay the rest, pass skip_trimmed=True"
    )
