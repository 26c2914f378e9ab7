"""What hivemem's own surfaces need beyond the public API. None of it is for users.

This is the only module that reads a handle's private attributes from outside its class.
"""

# ruff: noqa: SLF001

from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING, Protocol

from hivemem.sql.engine import belongs_to_a_database, connect

if TYPE_CHECKING:
    from hivemem.api.watch import Watch
    from hivemem.flows.watch import FeedReader
    from hivemem.kernel.store import Actor, Store

__all__ = [
    "actor_of",
    "belongs_to_a_database",
    "language_of",
    "reader_of",
    "require_cluster",
    "store_of",
]


class OnCollective(Protocol):
    _actor: Actor


class OnDatabase(Protocol):
    _store: Store


def actor_of(handle: OnCollective) -> Actor:
    return handle._actor


def store_of(handle: OnDatabase) -> Store:
    return handle._store


def reader_of(watch: Watch) -> FeedReader:
    return watch._reader


def language_of(handle: OnCollective) -> str:
    from hivemem.records import language  # It loads the stemmers, which most commands never need.

    with handle._actor.read() as view:
        return language.language_of(view)


def require_cluster(target: str) -> None:
    """Refuse a database that cannot be distributed, without making or changing it."""
    with closing(connect(target, durable=False, read_only=True, timeout=60, schema=None)) as engine:
        engine.require_cluster()
