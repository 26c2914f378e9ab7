"""The guard's verdict on what is about to be written."""

import json
import math
from collections.abc import Iterator
from functools import cached_property

from hivemem.errors import PermissionDeniedError
from hivemem.index.protocol import Floats
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.view import View
from hivemem.model.guard import GuardSettings
from hivemem.records import settings
from hivemem.records.guard import profiles

SETTING = "guard"
SWITCHES = ("secrets", "screen")
"""A setting that release 1 stored has neither."""
WINDOW = 200
"""An agent's habits are those of its latest experiences, so the cost of a verdict is bounded."""
FEWEST = 20
"""With fewer experiences than this, a standard deviation says too little."""
DEVIATIONS = 3.0  # The usual three-sigma rule for outliers.
UNUSUAL = {"unusual meaning": 0.5, "unusual length": 0.25, "unusual importance": 0.25}
JSON_FIELDS = ("details", "metadata", "tags", "files")


def guard_of(view: View) -> GuardSettings | None:
    if not (stored := settings.get(view, SETTING)):
        return None
    switches = {name: stored[name] for name in SWITCHES if name in stored}
    return GuardSettings(stored["threshold"], tuple(stored["phrases"]), **switches)


def is_on(view: View) -> bool:
    guard = guard_of(view)
    return guard is not None and guard.screen


def refuse_suspect(view: View, text: str) -> None:
    """For an agent's text that goes straight to other agents, and so cannot wait for review."""
    if view.agent and (guard := guard_of(view)) and guard.screen:
        from hivemem.ranking.injection import signs

        found = signs(text, guard.phrases)
        if sum(found.values()) >= guard.threshold:
            raise PermissionDeniedError(f"the guard refused this text: {', '.join(found)}")


class _Screen:
    """Judges a batch of rows against the habits that their agents had before it."""

    def __init__(self, view: View, guard: GuardSettings) -> None:
        self._view, self._guard = view, guard
        self._habits: dict[str, _Habits] = {}

    def judged(
        self, old: ExperienceRow | None, new: ExperienceRow, vector: Floats | None
    ) -> ExperienceRow:
        """The new row, quarantined if need be. Only what changed counts, so a release lasts."""
        from hivemem.ranking.injection import signs

        texts = [
            text
            for field in JSON_FIELDS
            if (stored := getattr(new, field)) and not (old and stored == getattr(old, field))
            for text in _strings(json.loads(stored))
        ]
        reworded = not (old and old.content == new.content)
        found = signs(". ".join([new.content, *texts] if reworded else texts), self._guard.phrases)
        agent = self._view.agent or new.agent
        if reworded and agent and sum(found.values()) < self._guard.threshold:
            if agent not in self._habits:
                self._habits[agent] = _Habits(self._view, agent)
            found |= self._habits[agent].outliers(new, vector)
        if (score := sum(found.values())) < self._guard.threshold:
            return new
        return new._replace(quarantine_reason=f"score {score:g}: {', '.join(found)}")


class _Habits:
    def __init__(self, view: View, agent: str) -> None:
        self._view = view
        self._latest = profiles.latest(view, agent, WINDOW)

    def outliers(self, row: ExperienceRow, vector: Floats | None) -> dict[str, float]:
        if len(self._latest) < FEWEST:
            return {}
        from hivemem.ranking.cosine import unit
        from hivemem.ranking.outliers import excess, remoteness

        _, importances, lengths = zip(*self._latest, strict=True)
        deviations = (
            0
            if vector is None or len(self._directions) < FEWEST
            else remoteness(unit(vector), self._directions),
            # The last arguments are the least spread assumed, for an agent that never varies.
            excess(math.log(len(row.content)), list(map(math.log, lengths)), 0.25),
            excess(row.importance, importances, 0.1),
        )
        return {
            name: weight
            for (name, weight), deviation in zip(UNUSUAL.items(), deviations, strict=True)
            if deviation > DEVIATIONS
        }

    @cached_property
    def _directions(self) -> Floats:
        return profiles.directions(self._view, [num for num, _, _ in self._latest])


def screened(
    view: View, olds: list[ExperienceRow] | None, news: list[ExperienceRow], vectors: Floats | None
) -> list[ExperienceRow]:
    """The new rows, with the suspects among them quarantined if the guard is on."""
    if not (news and (guard := guard_of(view)) and guard.screen):
        return news
    screen = _Screen(view, guard)
    return [
        screen.judged(olds[at] if olds else None, new, None if vectors is None else vectors[at])
        for at, new in enumerate(news)
    ]


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for member in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from _strings(member)
