"""Applies the model's verdicts: which memories each new fact supersedes or confirms."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hivemem.flows.dream.duplicates import Memory, day_of
from hivemem.flows.dream.insight import BY_MODEL, Insight
from hivemem.flows.dream.timeline import Timelines
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.write import Write
from hivemem.model.session import DREAM_SOURCE
from hivemem.records import energy


class Verdicts(NamedTuple):
    insights: list[Insight]
    keepers: dict[int, Memory]
    """For the number of each memory or proposal: itself, or the keeper that it folds into."""

    @classmethod
    def of(cls, insights: list[Insight], keepers: Iterable[Memory]) -> "Verdicts":
        by_number = {one.row.num: kept for kept in keepers for one in (kept, *kept.duplicates)}
        return cls(insights, by_number)

    def confirmed(self) -> list[ExperienceRow]:
        return _distinct(keeper.row for one, keeper in self._kept() if one.confirms)

    def outdated(self) -> list[ExperienceRow]:
        """Roughly what `apply` will supersede: of two facts that conflict, the less recent."""
        pairs = ((rival, keeper.row) for one, keeper in self._kept() for rival in one.rivals)
        older = (self._standing_for(min(pair, key=self._last_said)) for pair in pairs)
        return _distinct(row for row in older if not row.pinned)

    def apply(self, write: Write) -> Timelines:
        named = {
            self._standing_for(row).id
            for one, keeper in self._kept()
            for row in (keeper.row, *one.rivals)
        }
        timelines = Timelines(write, named)
        for one, keeper in self._kept():
            rivals = [
                self._standing_for(row).id
                for row in one.rivals
                if row.num in self.keepers or one.audience.still_has(write, row)
            ]
            # If it was said before its keeper's date, its copy is restored for `as_of` to find.
            said_earlier = day_of(one.time) < day_of(keeper.row.created_at)
            if rivals or (said_earlier and keeper.row.source == DREAM_SOURCE):
                timelines.place(one.audience, keeper.row.id, rivals)
        for row in self.confirmed():
            if write.find(EXPERIENCES, row.id):  # It may have followed a source into quarantine.
                energy.count(write, row.id, "reinforced")
        return timelines

    def _kept(self) -> Iterator[tuple[Insight, Memory]]:
        for at, one in enumerate(self.insights):
            if one.rule == BY_MODEL and ~at in self.keepers:
                yield one, self.keepers[~at]

    def _standing_for(self, row: ExperienceRow) -> ExperienceRow:
        return self.keepers[row.num].row if row.num in self.keepers else row

    def _last_said(self, row: ExperienceRow) -> int:
        if keeper := self.keepers.get(row.num):
            return max(one.row.created_at for one in (keeper, *keeper.duplicates))
        return row.created_at


def _distinct(rows: Iterable[ExperienceRow]) -> list[ExperienceRow]:
    return list({row.num: row for row in rows}.values())
