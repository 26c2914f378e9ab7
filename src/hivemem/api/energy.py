"""The handle on how alive experiences are."""

from datetime import timedelta

from hivemem.kernel.experience_row import EXPERIENCES, to_experience
from hivemem.kernel.store import Actor
from hivemem.model import times, validate
from hivemem.model.energy import ColdExperience
from hivemem.model.filter import Filter, checked_filter
from hivemem.model.ids import Id
from hivemem.model.results import Page
from hivemem.records import energy, pages, settings


class Energy:
    """`project.energy`. It grows with importance and `reinforce`, and halves every half-life."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def get(self, id: Id) -> float | None:
        """An experience's energy now, from 0 to 1. None if it is missing or may not be seen."""
        with self._actor.read() as view:
            row = view.find(EXPERIENCES, validate.identifier("id", id))
            return energy.energies(view, [row])[0] if row else None

    def cold(
        self,
        below: float = 0.05,
        *,
        limit: int | None = 100,
        after: str | None = None,
        where: Filter | None = None,
    ) -> Page[ColdExperience]:
        """Unpinned experiences with less energy than `below`, coldest first.

        If `limit` cut them, pass the page's `next` as `after`.
        """
        below, limit = validate.fraction("below", below), pages.checked_limit(limit)
        with self._actor.read() as view:
            found = energy.coldest(view, checked_filter(where), below, limit, after)
        return Page((ColdExperience(to_experience(row), level) for row, level in found), found.next)

    def half_life(self) -> timedelta:
        """How long energy takes to halve."""
        with self._actor.read() as view:
            return energy.half_life(view) * times.MICROSECOND

    def set_half_life(self, span: timedelta | float) -> None:
        """Set the half-life, at first 30 days, for the whole collective. Owner only."""
        with self._actor.write() as write:
            settings.put(write, energy.SETTING, validate.duration("span", span))
