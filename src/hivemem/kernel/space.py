"""What a process keeps about a database and its collectives, and the way into transactions."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from hivemem.errors import NotFoundError
from hivemem.kernel.catalog import catalog
from hivemem.kernel.head import HEADS, Head
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.sql.engine import Engine, Tx

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

T = TypeVar("T")


class Store:
    """An open database."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.spaces: dict[int, Space] = {}
        self.closed = False
        self._token = os.urandom(12)

    def now(self) -> int:
        return times.now()

    @property
    def token(self) -> bytes:
        """Tells this handle from every other, in a fork or on a copy of the database too."""
        return self._token + os.getpid().to_bytes(4)

    def close(self) -> None:
        self.closed = True
        self.engine.close()
        for space in list(self.spaces.values()):
            space.forget()

    def space(self, head: Head) -> "Space":
        space = self.spaces.setdefault(head.cid, Space(self, head))
        space.head = head
        return space


class Space:
    """An open collective, shared by all its handles."""

    def __init__(self, store: Store, head: Head) -> None:
        self.store = store
        self.head = head
        """As it was last seen. Inside a transaction, use the view's."""
        self.embedder: Embedder | None = None
        self._owned: dict[Callable[[Space], Any], Any] = {}

    def own(self, make: "Callable[[Space], T]") -> T:
        """This collective's one instance of a cache, made on first use."""
        caches = self._owned
        owned: T = caches[make] if make in caches else caches.setdefault(make, make(self))
        return owned

    def forget(self) -> None:
        """Let go of what is cached, once the collective is deleted or the database closed."""
        self.store.spaces.pop(self.head.cid, None)
        self._owned = {}

    def read_head(self, tx: Tx, lock: str = "") -> Head:
        rows = tx.rows(f"{HEADS.select_sql} WHERE r.cid = ? {lock}", (self.head.cid,))
        if not rows:
            self.forget()
            raise NotFoundError(f"the collective {self.head.name!r} has been deleted")
        self.head = head = Head._make(rows[0])
        return head


class Actor(NamedTuple):
    """An agent, or the owner when `agent` is None, in a collective."""

    space: Space
    agent: str | None = None

    @contextmanager
    def read(self) -> Iterator[View]:
        with self.space.store.engine.read() as tx:
            yield View(self.space, tx, self.space.read_head(tx), self.agent)

    @contextmanager
    def write(self, origin: bytes | None = None) -> Iterator[Write]:
        """Slow work, such as embedding or a caller's function, belongs before this."""
        catalog()  # Its imports take as long as a hundred writes, which must not wait for them.
        with self.space.store.engine.write() as tx:
            head = self.space.read_head(tx, tx.dialect.for_update)
            write = Write(self.space, tx, head, self.agent, origin)
            yield write
            write.finish()
        write.committed()
