"""Gives back space, and removes the last traces of what was erased."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hivemem.errors import NotFoundError
from hivemem.index import indexes_for
from hivemem.kernel import feed
from hivemem.kernel.store import Actor, Store
from hivemem.kernel.write import Write
from hivemem.records import collectives, staging, tokens
from hivemem.records.experiences import expiry, versions
from hivemem.records.replication import peers

BATCH = 2000  # Rows for each transaction. A judgement: fewer commits against a longer lock.


def compact(store: Store, keep_changes: int, keep_versions: int | None) -> None:
    indexes = indexes_for(store.engine.name)
    with store.engine.write() as tx:
        tokens.remove_expired(tx, store.now())
        listed = collectives.listed(tx)
    for state in map(store.state_of, listed):
        with suppress(NotFoundError):  # It was deleted meanwhile.
            _remove_old_rows(Actor(state), keep_changes, keep_versions)
            indexes.vectors.compact(state)
    with store.engine.write() as tx:
        indexes.keywords.compact(tx)
    store.engine.reclaim()


def _remove_old_rows(owner: Actor, keep_changes: int, keep_versions: int | None) -> None:
    def drop_versions(keep: int, write: Write) -> int:
        rows = versions.surplus(write, keep, BATCH)
        write.remove(versions.VERSIONS, rows)
        return len(rows)

    _in_batches(owner, lambda write: expiry.sweep(write, BATCH))
    if keep_versions is not None:
        _in_batches(owner, partial(drop_versions, keep_versions))
    with owner.write() as write:
        staging.drop_outdated(write)
        feed.trim(write, min(write.collective.seq - keep_changes, peers.trimmable(write)))


def _in_batches(owner: Actor, step: Callable[[Write], int]) -> None:
    """Repeat a step in short transactions, so that other writers get the lock in between."""
    done = BATCH
    while done == BATCH:
        with owner.write() as write:
            done = step(write)
