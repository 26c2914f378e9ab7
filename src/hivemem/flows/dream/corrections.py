"""Carries out what the model said of the memories that it was shown, once the facts are stored."""

from collections.abc import Iterable, Iterator, Mapping

from hivemem.flows.dream.duplicates import Memory, day_of
from hivemem.flows.dream.insight import BY_MODEL, Insight
from hivemem.flows.dream.reading import is_as_shown
from hivemem.flows.dream.timeline import Timelines
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.write import Write
from hivemem.model.session import DREAM_SOURCE
from hivemem.records import energy

Keepers = Mapping[int, ExperienceRow]
"""By the number of a memory or a proposal: the memory that now says it."""


def keepers_by_number(keepers: Iterable[Memory]) -> Keepers:
    return {one.row.num: keeper.row for keeper in keepers for one in (keeper, *keeper.duplicates)}


def confirmed(insights: list[Insight], keepers: Keepers) -> list[ExperienceRow]:
    rows = (keeper for one, keeper in _kept(insights, keepers) if one.confirms)
    return list({row.num: row for row in rows}.values())


def foretold(insights: list[Insight], keepers: Keepers) -> list[ExperienceRow]:
    """For a dry run: the older of each two that conflict. Their histories are not followed."""
    older = (
        rival if rival.created_at <= one.time else keeper
        for one, keeper in _kept(insights, keepers)
        for rival in one.rivals
    )
    return list({row.num: row for row in older if not row.pinned}.values())


def apply(write: Write, insights: list[Insight], keepers: Keepers) -> Timelines:
    timelines = Timelines(write)
    for one, keeper in _kept(insights, keepers):
        for shown in one.rivals:
            rival = keepers.get(shown.num, shown)
            if rival.id and (shown.num in keepers or is_as_shown(write, one.audience, shown)):
                timelines.merge(one.audience, keeper.id, rival.id)
        said_earlier = day_of(one.time) < day_of(keeper.created_at)
        if said_earlier and one.rule == BY_MODEL and keeper.source == DREAM_SOURCE:
            timelines.merge(one.audience, keeper.id)  # Its copy is restored, for `as_of` to find.
    for row in confirmed(insights, keepers):
        energy.count(write, row.id, "reinforced")
    return timelines


def _kept(insights: list[Insight], keepers: Keepers) -> Iterator[tuple[Insight, ExperienceRow]]:
    return ((one, keepers[~at]) for at, one in enumerate(insights) if ~at in keepers)
