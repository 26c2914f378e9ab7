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
    """Finds the experiences that have fallen out of use. Get it from `project.energy`.

    Energy is a score from 0 to 1. It starts at an experience's importance, halves with every
    half-life that passes, and is renewed by `reinforce`. Nothing is removed for having low energy.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def get(self, id: Id) -> float | None:
        """Return an experience's current energy, or None if it is missing or may not be read."""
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
        """List the unpinned experiences whose energy is less than `below`, lowest first.

        If there are more than `limit`, pass the page's `next` as `after` to get the rest.
        """
        below, limit = validate.fraction("below", below), pages.checked_limit(limit)
        with self._actor.read() as view:
            found = energy.coldest(view, checked_filter(where), below, limit, after)
        return Page((ColdExperience(to_experience(row), level) for row, level in found), found.next)

    def half_life(self) -> timedelta:
        """Return how long it takes for an unused experience's energy to halve."""
        with self._actor.read() as view:
            return energy.half_life(view) * times.MICROSECOND

    def set_half_life(self, span: timedelta | float) -> None:
        """Change the half-life for the whole collective. It starts at 30 days. Owner only."""
        with self._actor.write() as write:
            settings.put(write, energy.SETTING, validate.duration("span", span))
