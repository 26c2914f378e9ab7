"""What a process keeps about a database and its collectives, and the way into transactions."""

import os
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar
from weakref import WeakValueDictionary

from hivemem.errors import NotFoundError
from hivemem.kernel.catalog import Catalog
from hivemem.kernel.collective_row import COLLECTIVES, CollectiveRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.sql.engine import Engine, Tx

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

    from hivemem.embed.protocol import Embedder

T = TypeVar("T")
RECENT_STATES = 1024
"""How many collectives keep their caches with no handle on them. A judgement: more than the users
who talk to one process at once, and a few megabytes beside their indexes."""
_READ_COLLECTIVE = f"{COLLECTIVES.select_sql} WHERE r.cid = ?"


class Store:
    """An open database."""

    def __init__(self, engine: Engine, catalog: Callable[[], Catalog]) -> None:
        self.engine = engine
        self.catalog = catalog
        """A function, so that a process which only reads never imports all the record types."""
        self.states: WeakValueDictionary[int, CollectiveState] = WeakValueDictionary()
        """The collectives that a handle refers to or that were used recently. Others are freed."""
        self._recent: OrderedDict[int, CollectiveState] = OrderedDict()
        self.embedders: dict[tuple[str | None, str | None, int | None], Embedder] = {}
        """Embedders for collectives whose state has none of its own, keyed by `embedded_by`."""
        self.tracer: Tracer | None = None
        self.closed = False
        self.on_close: list[Callable[[], None]] = []
        """Called by `close`. Each waits for a background thread, which stops on seeing `closed`."""
        self._token = os.urandom(12)

    def now(self) -> int:
        return times.now()

    @property
    def token(self) -> bytes:
        """Unique to this open database, also after a fork and among copies of the file."""
        return self._token + os.getpid().to_bytes(4)

    def close(self) -> None:
        self.closed = True
        for wait in list(self.on_close):
            wait()
        self.engine.close()
        for state in self.open_states():
            state.evict()

    def state_of(self, collective: CollectiveRow) -> "CollectiveState":
        """The one state of a collective. Racing threads share it, as `setdefault` is atomic."""
        cid = collective.cid
        state = self.states.get(cid) or CollectiveState(self, collective)
        self.states[cid] = state = self._recent.setdefault(cid, state)
        state.collective = collective
        with suppress(KeyError):  # Another thread has dropped it.
            self._recent.move_to_end(cid)
            if len(self._recent) > RECENT_STATES:
                self._keep_embedder(self._recent.popitem(last=False)[1])
        return state

    def open_states(self) -> "list[CollectiveState]":
        return [state for reference in self.states.valuerefs() if (state := reference())]

    def forget(self, cid: int) -> None:
        self._recent.pop(cid, None)
        self.states.pop(cid, None)

    def _keep_embedder(self, state: "CollectiveState") -> None:
        """An embedder that was given once must still be there when the name alone is opened."""
        if (embedder := state.embedder_for(state.collective)) is not None:
            self.embedders[state.collective.embedded_by] = embedder


class CollectiveState:
    """What this process keeps about one collective. All of its handles share it."""

    def __init__(self, store: Store, collective: CollectiveRow) -> None:
        self.store = store
        self.collective = collective
        """The row as it was last read. Inside a transaction, use the view's."""
        self.embedder: Embedder | None = None
        """The embedder that the caller passed when opening the collective."""
        self.offered: dict[tuple[str | None, int | None], Embedder] = {}
        """Other embedders that it may use, such as the new one after `reembed`."""
        self.memo: tuple[bytes, dict[object, Any]] = (b"", {})
        self._caches: dict[Callable[[CollectiveState], Any], Any] = {}

    def embedder_for(self, collective: CollectiveRow) -> "Embedder | None":
        wanted = collective.embedder, collective.dimension
        if (given := self.embedder) is not None and (given.name, given.dimension) == wanted:
            return given
        return self.offered.get(wanted)

    def cached(self, make: "Callable[[CollectiveState], T]") -> T:
        """The result of `make(self)`, which is called on first use and then kept."""
        caches = self._caches
        found: T = caches[make] if make in caches else caches.setdefault(make, make(self))
        return found

    def evict(self) -> None:
        """Let go of what is cached, once the collective is deleted or the database closed."""
        self.store.forget(self.collective.cid)
        self._caches = {}

    def read_collective(self, tx: Tx, *, lock: bool = False) -> CollectiveRow:
        sql = tx.dialect.locking(COLLECTIVES) if lock else _READ_COLLECTIVE
        rows = tx.rows(sql, (self.collective.cid,))
        if not rows:
            self.evict()
            raise NotFoundError(f"the collective {self.collective.name!r} has been deleted")
        self.collective = collective = CollectiveRow._make(rows[0])
        return collective


class Actor(NamedTuple):
    """An agent, or the owner when `agent` is None, in a collective."""

    state: CollectiveState
    agent: str | None = None

    @contextmanager
    def read(self) -> Iterator[View]:
        with self.state.store.engine.read() as tx:
            yield View(self.state, tx, self.state.read_collective(tx), self.agent)

    @contextmanager
    def write(self, *, arriving: bool = False) -> Iterator[Write]:
        """Locks the collective. Do slow work, such as embedding or a caller's function, first."""
        self.state.store.catalog()  # The first call imports a lot, so make it before the lock.
        with self.state.store.engine.write() as tx:
            collective = self.state.read_collective(tx, lock=True)
            write = Write(View(self.state, tx, collective, self.agent), arriving=arriving)
            yield write
            write.finish()
        write.committed()


@contextmanager
def read_together(actors: Sequence[Actor]) -> Iterator[list[View]]:
    """A view for each actor. They all read the same snapshot of the database."""
    with actors[0].read() as first:
        tx = first.tx
        rest = (View(state, tx, state.read_collective(tx), agent) for state, agent in actors[1:])
        yield [first, *rest]
