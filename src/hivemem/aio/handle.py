"""The base of the async handles, which run a sync handle's methods on worker threads."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from hivemem.aio import workers
from hivemem.aio.call import Call
from hivemem.aio.stream import Stream
from hivemem.api.internals import OnCollective, OnDatabase, actor_of, store_of

if TYPE_CHECKING:
    from hivemem.kernel.store import Actor, Store

T = TypeVar("T")
Sync = TypeVar("Sync", covariant=True)
SyncOnCollective = TypeVar("SyncOnCollective", bound=OnCollective)
SyncOnDatabase = TypeVar("SyncOnDatabase", bound=OnDatabase)
Manager = TypeVar("Manager", covariant=True)


class Handle(Generic[Sync]):
    """The async form of a sync handle. Both stay usable, and share one database."""

    def __init__(self, sync: Sync | Self) -> None:
        self._sync: Sync = sync_of(sync)

    def __repr__(self) -> str:
        return f"<async {repr(self._sync).removeprefix('<')}"

    @property
    def _store(self) -> Store:
        """The database whose threads do this handle's work."""
        raise NotImplementedError

    async def _call(self, method: Callable[..., T], /, *args: Any, **options: Any) -> T:
        call = _bound(method, args, options)
        try:
            return await asyncio.wrap_future(workers.submit(self._store, call.lane, call.run))
        except asyncio.CancelledError:
            call.cancel()
            raise

    def _open(
        self, wrap: Callable[[Any], T], method: Callable[..., Any], /, *args: Any, **options: Any
    ) -> Opening[T]:
        def start() -> Future[T]:
            call = _bound(method, args, options)
            return workers.submit(self._store, call.lane, lambda: wrap(call.run()))

        return Opening(start)

    def _stream(self, method: Callable[..., Any], /, *args: Any, **options: Any) -> Stream[Any]:
        call = _bound(method, args, options)
        return Stream(self._store, call.lane, call.run)

    async def _enter(self: Handle[AbstractContextManager[T]]) -> T:
        entering = workers.submit(None, None, self._sync.__enter__)
        return await _acquired(entering, lambda _: _leave(self))

    async def _exit(self: Handle[AbstractContextManager[Any]], *exception: Any) -> None:
        leaving = workers.submit(None, None, self._sync.__exit__, *exception)
        await asyncio.shield(asyncio.wrap_future(leaving))


class CollectiveHandle(Handle[SyncOnCollective]):
    @property
    def _actor(self) -> Actor:
        return actor_of(self._sync)

    @property
    def _store(self) -> Store:
        return self._actor.state.store


class DatabaseHandle(Handle[SyncOnDatabase]):
    @property
    def _store(self) -> Store:
        return store_of(self._sync)


class Opening(Coroutine[Any, Any, Manager], Generic[Manager]):
    """A call that gives a context manager: await it, or use it in `async with` directly."""

    def __init__(self, start: Callable[[], Future[Manager]]) -> None:
        self._start = start
        self._steps: Generator[Any, Any, Manager] = self._run()

    def __await__(self) -> Generator[Any, Any, Manager]:
        return self._steps

    def send(self, value: Any) -> Any:
        return self._steps.send(value)

    def throw(self, *error: Any) -> Any:
        return self._steps.throw(*error)

    def close(self) -> None:
        self._steps.close()

    async def __aenter__(self: Opening[AbstractAsyncContextManager[T]]) -> T:
        self._manager: Any = await self
        entered: T = await self._manager.__aenter__()
        return entered

    async def __aexit__(self, *exception: object) -> None:
        await self._manager.__aexit__(*exception)

    def _run(self) -> Generator[Any, Any, Manager]:
        return (yield from _acquired(self._start(), _leave).__await__())


def sync_of(value: Any) -> Any:
    """The sync handle inside an async one. Any other value is returned as it is."""
    return value._sync if isinstance(value, Handle) else value  # noqa: SLF001


def _bound(method: Callable[..., T], args: tuple[Any, ...], options: dict[str, Any]) -> Call[T]:
    return Call(method, map(sync_of, args), {name: sync_of(one) for name, one in options.items()})


async def _acquired(work: Future[T], release: Callable[[T], object]) -> T:
    """Await work that acquires a resource. If the caller is cancelled, the resource is released."""

    def undo(done: Future[T]) -> None:
        if not done.cancelled() and done.exception() is None:
            workers.submit(None, None, release, done.result())

    try:
        return await asyncio.wrap_future(work)
    except asyncio.CancelledError:
        work.add_done_callback(undo)
        raise


def _leave(manager: object) -> None:
    sync_of(manager).__exit__(None, None, None)
