"""Decides when snapshots are renewed and clusters are rebuilt, and who waits for that.

Only a compaction, or a write that brings half of the collective, waits. All else happens on one
background thread, which gives up when the database is closed or the program ends. Nothing depends
on its finishing: until then, searches scan the vectors that are in no cluster.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from hivemem.errors import HivememError
from hivemem.index.sqlite import files, stored
from hivemem.index.sqlite.cache import IndexCache, tolerated_lag
from hivemem.index.sqlite.exact import ExactIndex, stays_exact
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.locks import ProcessLock
from hivemem.kernel.store import Actor, CollectiveState
from hivemem.kernel.write import Write

if TYPE_CHECKING:
    from hivemem.index.sqlite.building import Builder

LEAST_STALE, STALE_SHARE = 1024, 1 / 16
"""Clusters are rebuilt once this many entries, and this part of them, are dead or outside them.

By then, scanning the outsiders costs a search of a million about as much as the clusters do.
"""
RETRY_SECONDS = 1.0
"""How often a process looks again, while another is rebuilding or its own attempts fail."""

_busy = ProcessLock()


class _Progress:
    def __init__(self, state: CollectiveState) -> None:
        self.in_this_write = 0
        self.unsaved = 0
        """Vectors that this process has written since it last renewed the snapshot."""
        self.next_try = 0.0


def note_added(write: Write, count: int) -> None:
    """Call this for all vectors that are stored."""
    if write.collective.epoch == write.state.collective.epoch:  # Re-embedding ends in `rebuild`.
        write.state.cached(_Progress).in_this_write += count
        write.after_commit.append(_after_write)


def before_search(state: CollectiveState, index: InMemoryIndex) -> None:
    if _is_stale(index) and time.monotonic() >= (progress := state.cached(_Progress)).next_try:
        progress.next_try = time.monotonic() + RETRY_SECONDS
        _in_background(state, _renew_clusters)


def rebuild(state: CollectiveState) -> None:
    """Make the index and its snapshot anew, if the collective is large enough to have one."""
    state.cached(IndexCache).replace(None)
    # What came before has committed, and the index is only a cache. A RuntimeError means that no
    # thread could be started, as when the program is ending.
    with suppress(HivememError, RuntimeError):
        with Actor(state).read() as view:
            if stays_exact(len(stored.all_keys(view)), view.collective.dimension or 0):
                return
        from concurrent.futures import ThreadPoolExecutor

        from hivemem.index.sqlite.building import Builder

        # One thread fills the clusters, and hands its search for centres to the other two.
        with ThreadPoolExecutor(3) as threads:
            state.cached(IndexCache).replace(Builder(state).rebuild(threads.map))


def _after_write(state: CollectiveState) -> None:
    progress, collective = state.cached(_Progress), state.collective
    added, progress.in_this_write = progress.in_this_write, 0
    progress.unsaved += added
    lag, known = tolerated_lag(collective), max(collective.size, progress.unsaved)
    if progress.unsaved < lag or stays_exact(known, collective.dimension or 0):
        return
    from hivemem.index.sqlite import snapshot

    saved = snapshot.header(state)
    if added >= max(lag, known / 2, saved.size / 2 if saved else 0):
        progress.unsaved = 0
        rebuild(state)
    elif files.path_of(state, "codes") and _in_background(state, _renew_snapshot):
        progress.unsaved = 0


def _is_stale(index: InMemoryIndex) -> bool:
    if isinstance(index.vectors, ExactIndex):
        return False
    if index.clusters:
        stale = index.size - index.clusters.size + index.dead
        return stale > max(LEAST_STALE, index.clusters.size * STALE_SHARE)
    from hivemem.index.sqlite.clusters import can_cluster

    return can_cluster() or index.dead > max(LEAST_STALE, index.size * STALE_SHARE)


def _renew_snapshot(state: CollectiveState, builder: "Builder") -> None:
    builder.load(state.cached(IndexCache).clusters, tolerated_lag(state.collective) // 2)


def _renew_clusters(state: CollectiveState, builder: "Builder") -> None:
    """Load the clusters that another process has built, or else build new ones."""
    from hivemem.index.sqlite import snapshot

    if files.is_being_rebuilt(state):
        return
    cache, saved = state.cached(IndexCache), snapshot.header(state)
    held = cache.clusters
    if saved and saved.clustered and (not held or held.checksum != saved.clusters):
        index = builder.load(None, tolerated_lag(state.collective))
        if not _is_stale(index):
            cache.replace(index)
            return
        del index
    cache.replace(builder.rebuild())


def _in_background(
    state: CollectiveState, work: "Callable[[CollectiveState, Builder], None]"
) -> bool:
    """Start `work` on the background thread. Returns False if that thread is busy."""
    # Imported on this thread, since a fork in the middle of an import would inherit its lock.
    from hivemem.index.sqlite.building import Builder

    store, busy = state.store, _busy()

    def stopped() -> bool:
        return store.closed or not threading.main_thread().is_alive()

    def run() -> None:
        if not busy.acquire(blocking=False):
            return
        try:
            store.on_close.append(thread.join)
            with suppress(HivememError):
                work(state, builder)
        finally:
            store.on_close.remove(thread.join)
            busy.release()

    if busy.locked() or stopped():
        return False
    builder = Builder(state, stopped=stopped)
    # Not a daemon: Python would end it inside rabitqlib, which aborts the process.
    thread = threading.Thread(target=run, name="hivemem-index", daemon=False)
    with suppress(RuntimeError):  # The system has no more threads to give.
        thread.start()
    return True
