"""The handle on reserved tasks and paths."""

from __future__ import annotations

import builtins
from collections.abc import Iterable
from datetime import timedelta
from os import PathLike
from typing import TypeAlias

from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.claims import DEFAULT_TTL, Claim, checked_names, overlap_with
from hivemem.records import claims

Names: TypeAlias = str | PathLike[str] | Claim | Iterable[str | PathLike[str] | Claim]
"""One claim's name or several. A `Claim` or a `Path` may stand in for a name."""


class Claims:
    """Reserves tasks and files, so that agents do not collide. Get it from `project.claims`.

    A claim's name is a task, a path from the repository's root, or a glob such as `src/**/*.py`.
    Claims are advisory: they lock no file, and only refuse other claims that overlap them.

    If several copies of an agent run at once, each passes a `window` name of its own. Their claims
    then conflict with each other as those of different agents do.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def acquire(
        self, names: Names, ttl: timedelta | float = DEFAULT_TTL, *, window: str | None = None
    ) -> builtins.list[Claim]:
        """Claim one name or several, and return the claims. It takes all of them or none.

        A claim expires after `ttl`, which is 30 minutes by default. Claiming a name that you
        already hold renews it.

        Raises:
            ConflictError: Someone else's claim overlaps one of the names. The message says who
                holds it and until when.
        """
        wanted = checked_names("names", names)
        terms = validate.duration("ttl", ttl), _window(window)
        overlaps = overlap_with(wanted)
        for held in self.list():  # Compared first, so that only newer claims keep writers waiting.
            overlaps(held.name)
        with self._actor.write() as write:
            return [*map(claims.to_claim, claims.acquire(write, wanted, overlaps, *terms))]

    def renew(
        self,
        names: Names | None = None,
        ttl: timedelta | float | None = None,
        *,
        window: str | None = None,
    ) -> builtins.list[Claim]:
        """Renew the named claims, or all of yours, and return them.

        Each then expires `ttl` from now. By default, that is the `ttl` that it was last given.

        Raises:
            NotFoundError: You do not hold one of the names, perhaps because it has expired.
        """
        chosen = validate.optional(checked_names, "names", names)
        terms = chosen, validate.optional(validate.duration, "ttl", ttl), _window(window)
        with self._actor.write() as write:
            return [*map(claims.to_claim, claims.renew(write, *terms))]

    def release(self, names: Names | None = None, *, window: str | None = None) -> int:
        """Release the named claims, or all of yours, and return how many there were.

        The owner may release anyone's claim by naming it.
        """
        terms = validate.optional(checked_names, "names", names), _window(window)
        with self._actor.write() as write:
            return claims.release(write, *terms)

    def list(self, overlapping: Names | None = None) -> builtins.list[Claim]:
        """List everyone's unexpired claims by name, or only those that overlap some names."""
        names = validate.optional(checked_names, "overlapping", overlapping)
        with self._actor.read() as view:
            rows = claims.live(view)
        overlaps = names and overlap_with(names)
        return [claims.to_claim(row) for row in rows if not overlaps or overlaps(row.name)]


def _window(window: object) -> str | None:
    return validate.optional(validate.name, "window", window)
