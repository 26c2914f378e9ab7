"""Gives back space, and removes the last traces of what was erased.

A database may have a collective for each of 100,000 users, and most have nothing to remove. So a
few queries across all collectives find those that do, and only they are locked.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hivemem.errors import NotFoundError
from hivemem.index import indexes_for
from hivemem.kernel import feed
from hivemem.kernel.store import Actor, Store
from hivemem.kernel.write import Write
from hivemem.records import cache, collectives, staging, tokens
from hivemem.records.experiences import expiry, versions
from hivemem.records.replication import peers

BATCH = 2000  # Rows for each transaction. A judgement: fewer commits against a longer lock.


def compact(store: Store, keep_changes: int, keep_versions: int | None) -> None:
    indexes = indexes_for(store.engine.name)
    with store.engine.write() as tx:
        tokens.remove_expired(tx, store.now())
    with store.engine.read() as tx:
        listed = collectives.listed(tx)
        with_old_rows = {row.cid for row in listed if row.seq - keep_changes > row.floor}
        with_old_rows |= expiry.collectives_to_sweep(tx, store.now())
        with_old_rows |= staging.collectives_with_vectors(tx)
        with_old_rows |= cache.collectives_miscounted(tx)
        if keep_versions is not None:
            with_old_rows |= versions.collectives_with_more_than(tx, keep_versions)
    for row in listed:
        if row.cid in with_old_rows:
            with suppress(NotFoundError):  # It was deleted meanwhile.
                _remove_old_rows(Actor(store.state_of(row)), keep_changes, keep_versions)
    for row in indexes.vectors.needing_compaction(store, listed):
        with suppress(NotFoundError):
            indexes.vectors.compact(store.state_of(row))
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
        cache.recount(write)
        feed.trim(write, min(write.collective.seq - keep_changes, peers.trimmable(write)))


def _in_batches(owner: Actor, step: Callable[[Write], int]) -> None:
    """Repeat a step in short transactions, so that other writers get the lock in between."""
    done = BATCH
    while done == BATCH:
        with owner.write() as write:
            done = step(write)
