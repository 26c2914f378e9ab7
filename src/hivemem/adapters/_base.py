"""What every adapter shares: its way to a collective."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from os import PathLike
from typing import Any, ParamSpec, Self, TypeAlias, TypeVar

import hivemem
from hivemem import Collective, Database, Experience, Filter, ValidationError, aio
from hivemem.aio import workers
from hivemem.aio.handle import sync_of
from hivemem.api.internals import actor_of
from hivemem.flows.guard import masking
from hivemem.model import validate
from hivemem.ranking import secrets

P = ParamSpec("P")
T = TypeVar("T")
Target: TypeAlias = "Collective | Database | aio.Collective | aio.Database | str | PathLike[str]"
"""Where an adapter keeps its data: a path, a PostgreSQL URL, a database or a collective."""


class Adapter:
    """Works in a collective: the one given, or one of a database, which it may open itself.

    With a `user`, it labels what it stores, and its filters match only that user's experiences.
    """

    def __init__(
        self,
        target: Target,
        collective: str | None,
        default: str = "default",
        *,
        user: str | None = None,
        **options: Any,
    ) -> None:
        """`default` stands in for a missing name, and `options` go to `Database.collective`."""
        self.user = validate.optional(validate.name, "user", user)
        source = sync_of(target)
        with ExitStack() as opened:
            if isinstance(source, Collective):
                if collective not in (None, source.name):
                    raise ValidationError(
                        f"collective is {collective!r}, but the handle is on {source.name!r}"
                    )
                self.collective = source
            else:
                if not isinstance(source, Database):
                    source = opened.enter_context(hivemem.open(source))
                name = default if collective is None else collective
                self._attach(source, name, **options)
            self._opened = opened.pop_all()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the database if the adapter opened it. One that you passed in stays open."""
        self._opened.close()

    def _attach(self, db: Database, name: str, **options: Any) -> None:
        self.collective = db.collective(name, **options)

    def _for_user(self, where: Filter) -> Filter:
        """The filter with the adapter's user, if it has one, in place of any other."""
        return where if self.user is None else replace(where, user=self.user)

    def _by_key(self, key: str, *, include_embedding: bool = False) -> Experience | None:
        found = self.collective.get_by_key(key, include_embedding=include_embedding)
        return found if found and self.user in (None, found.user) else None

    def _for_embedding(self, texts: list[str]) -> list[str]:
        """What a framework's own embedder may be shown: no secret that the guard would mask."""
        if not masking.is_needed(actor_of(self.collective).state, texts):
            return texts
        return list(map(secrets.masked, texts))

    async def _off_loop(self, method: Callable[P, T], /, *args: P.args, **options: P.kwargs) -> T:
        """Await a blocking method, on the threads that the database's async handles use."""
        store = actor_of(self.collective).state.store
        lane = getattr(method, "__func__", method.__name__)
        work = workers.submit(store, lane, partial(method, *args, **options))
        return await asyncio.wrap_future(work)
