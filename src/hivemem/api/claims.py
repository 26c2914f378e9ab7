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


class Claims:
    """`project.claims`. A name is a task, a path or a glob. A claim warns, and locks nothing.

    Several running copies of one agent hold claims apart, if each gives its own `window`.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def acquire(
        self, names: Names, ttl: timedelta | float = DEFAULT_TTL, *, window: str | None = None
    ) -> builtins.list[Claim]:
        """Claim all the names or none. One that the caller holds already is renewed.

        Raises `ConflictError`, naming the holder and the expiry, if another's claim overlaps one.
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
        """Extend these claims, or all of the caller's, by `ttl` or else by the one each was given.

        Raises `NotFoundError` for a name that the caller no longer holds.
        """
        chosen = validate.optional(checked_names, "names", names)
        terms = chosen, validate.optional(validate.duration, "ttl", ttl), _window(window)
        with self._actor.write() as write:
            return [*map(claims.to_claim, claims.renew(write, *terms))]

    def release(self, names: Names | None = None, *, window: str | None = None) -> int:
        """End these claims, or all of the caller's. Returns how many. The owner may name any."""
        terms = validate.optional(checked_names, "names", names), _window(window)
        with self._actor.write() as write:
            return claims.release(write, *terms)

    def list(self, overlapping: Names | None = None) -> builtins.list[Claim]:
        """Everyone's live claims by name, or only those that overlap the given names."""
        names = validate.optional(checked_names, "overlapping", overlapping)
        with self._actor.read() as view:
            rows = claims.live(view)
        overlaps = names and overlap_with(names)
        return [claims.to_claim(row) for row in rows if not overlaps or overlaps(row.name)]


def _window(window: object) -> str | None:
    return validate.optional(validate.name, "window", window)
