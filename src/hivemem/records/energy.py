"""How often experiences are used, and the energy that follows from it.

Each open database counts in a tally row of its own (a grow-only counter), so replicas add up
exactly in any order. The sums are kept on the experience.
"""

import heapq
import re
import struct
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access.visibility import experience_at, readable
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow, fetch_by_num
from hivemem.kernel.filters import compile_filter
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, times, validate
from hivemem.model.filter import Filter
from hivemem.model.results import Page
from hivemem.ranking.energy import energy
from hivemem.records import settings
from hivemem.sql.clause import TRUE
from hivemem.sql.table import Index

SETTING = "half_life"
HALF_LIFE = 30 * 86_400 * times.SECOND  # The default that the manual states.
BATCH = 20_000  # Rows of four numbers in memory at once.
_CURSOR = struct.Struct(">qdq")
"""A cursor of the cold list: the time of its first page, and the last row's energy and number."""


class TallyRow(NamedTuple):
    id: bytes
    experience: bytes
    access_count: int = 0
    accessed_at: int | None = None
    applications: int = 0
    reinforced_at: int | None = None


TALLIES = RecordType(
    "tally",
    "tallies",
    TallyRow,
    indexes=[Index(("experience",))],
    readable=lambda view: experience_at("experience", readable(view)),
    quiet=True,
    cascade={"experience": EXPERIENCES},
    derived_ids=True,
    editable=("access_count", "accessed_at", "applications", "reinforced_at"),
)
COUNTERS = {
    "touched": ("access_count", "accessed_at"),
    "reinforced": ("applications", "reinforced_at"),
}


def authorize(write: Write, edits: Sequence[Edit[TallyRow]]) -> None:
    """Anyone who can read an experience may count a use of it. Counts never fall."""
    for old, new in edits:
        if old and not (
            new and all(getattr(new, c) >= getattr(old, c) for c, _ in COUNTERS.values())
        ):
            raise PermissionDeniedError("a use cannot be taken back")


def count(write: Write, id: bytes, use: str) -> ExperienceRow:
    """Count one use, "touched" or "reinforced", of an experience that the writer can read."""
    write.require(EXPERIENCES, id)
    counter, time = COUNTERS[use]
    blank = TallyRow(ids.derived("tally", id, write.state.store.token), id)
    [old] = write.stored_by_id(TALLIES, [blank.id]) or [blank]
    # A replica may receive only this state, so it keeps the latest time even if the clock fell.
    latest = max(getattr(old, time) or 0, write.now)
    new = old._replace(**{counter: getattr(old, counter) + 1, time: latest})
    if old is blank:
        write.insert(TALLIES, [new])
    else:
        write.update_many(TALLIES, [(old, new)])
    return write.require(EXPERIENCES, id)


def half_life(view: View) -> int:
    return int(settings.get(view, SETTING, HALF_LIFE))


def energies(view: View, rows: Sequence[ExperienceRow]) -> list[float]:
    span = half_life(view)
    return [
        energy(
            row.importance,
            row.applications,
            (view.now - (row.reinforced_at or row.created_at)) / span,
        )
        for row in rows
    ]


def coldest(
    view: View, where: Filter, below: float, limit: int | None, after: str | None
) -> Page[tuple[ExperienceRow, float]]:
    """A page of the unpinned experiences with an energy under `below`, lowest first.

    Energy falls between calls, so every page computes it for the time of the first page.
    """
    now, *start = (view.now, -1.0, 0) if after is None else _parse_cursor(after)
    last = tuple(start)
    rest = (one for one in _unpinned(view, where, now) if one[0] < below and one > last)
    cold = heapq.nsmallest(limit + 1, rest) if limit else sorted(rest)
    following = _CURSOR.pack(now, *cold[-2]).hex() if limit and len(cold) > limit else None
    rows = fetch_by_num(view, [num for _, num in cold[:limit]], TRUE)
    return Page(((rows[num], level) for level, num in cold[:limit]), following)


def _parse_cursor(after: object) -> tuple[int, float, int]:
    if not isinstance(after, str) or not re.fullmatch(r"0[0-9a-f]{47}", after):
        raise validate.refusal("after", "must be the `next` of a page of the cold list", after)
    return _CURSOR.unpack(bytes.fromhex(after))


def _unpinned(view: View, where: Filter, now: int) -> Iterator[tuple[float, int]]:
    """The energy and number of each match, read in spans so that memory stays bounded."""
    span, test, numbers = half_life(view), compile_filter(view, where).test, view.collective.numbers
    for first in numbers[: view.collective.numbered + 1 : BATCH]:
        for num, importance, applications, since in view.tx.rows(
            "SELECT e.num, e.importance, e.applications, coalesce(e.reinforced_at, e.created_at)"
            " FROM experiences e WHERE e.cid = ? AND e.num >= ? AND e.num < ? AND e.pinned = 0"
            f" AND ({test.sql}) IS TRUE",
            (view.cid, first, first + BATCH, *test.args),
        ):
            yield energy(importance, applications, (now - since) / span), num


def add_up(write: Write, edits: Sequence[Edit[TallyRow]]) -> None:
    """A trigger. It adds each tally's increase to the sums on the experience."""
    for old, new in edits:
        if new is None:  # A tally is removed only with its experience.
            continue
        for use, (counter, time) in COUNTERS.items():
            added = getattr(new, counter) - (getattr(old, counter) if old else 0)
            for row in write.stored_by_id(EXPERIENCES, [new.experience]) if added else ():
                latest = max(getattr(row, time) or 0, getattr(new, time) or 0)
                sums = {counter: getattr(row, counter) + added, time: latest}
                write.update(EXPERIENCES, row, use, **sums)
