"""How often experiences are used.

Each database handle counts in a row of its own, so replicas add up exactly, whatever order they
merge in. The sums are kept on the experience.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.noun import Edit, Noun, reacts_to
from hivemem.kernel.view import View
from hivemem.kernel.visibility import experience_at, readable
from hivemem.kernel.write import Write
from hivemem.model import ids, times
from hivemem.ranking.energy import energy
from hivemem.records import settings
from hivemem.sql.table import Index

HALF_LIFE = 30 * 86_400 * times.SECOND


class TallyRow(NamedTuple):
    id: bytes
    experience: bytes
    access_count: int = 0
    accessed_at: int | None = None
    applications: int = 0
    reinforced_at: int | None = None


TALLIES = Noun(
    "tally",
    "tallies",
    TallyRow,
    indexes=[Index(("experience",))],
    readable=lambda view: experience_at("experience", readable(view)),
    quiet=True,
    follows={"experience": EXPERIENCES},
    natural=True,
)
COUNTERS = {
    "touched": ("access_count", "accessed_at"),
    "reinforced": ("applications", "reinforced_at"),
}


def count(write: Write, id: bytes, use: str) -> ExperienceRow:
    """Count one use, "touched" or "reinforced", of an experience that the writer can read."""
    write.require(EXPERIENCES, id)
    counter, time = COUNTERS[use]
    blank = TallyRow(ids.derived("tally", id, write.space.store.token), id)
    [old] = write.stored_by_id(TALLIES, [blank.id]) or [blank]
    new = old._replace(**{counter: getattr(old, counter) + 1, time: write.now})
    if old is blank:
        write.insert(TALLIES, [new])
    else:
        write.update_many(TALLIES, [(old, new)])
    return write.require(EXPERIENCES, id)


def energies(view: View, rows: Sequence[ExperienceRow]) -> list[float]:
    half_life = settings.get(view, "half_life", HALF_LIFE)
    return [
        energy(
            row.importance,
            row.applications,
            (view.now - (row.reinforced_at or row.created_at)) / half_life,
        )
        for row in rows
    ]


@reacts_to(TALLIES)
def add_up(write: Write, edits: Sequence[Edit[TallyRow]]) -> None:
    for old, new in edits:
        if new is None:  # It is going with its experience.
            continue
        for use, (counter, time) in COUNTERS.items():
            added = getattr(new, counter) - (getattr(old, counter) if old else 0)
            for row in write.stored_by_id(EXPERIENCES, [new.experience]) if added else ():
                latest = max(getattr(row, time) or 0, getattr(new, time) or 0)
                sums = {counter: getattr(row, counter) + added, time: latest}
                write.update(EXPERIENCES, row, use, **sums)
