"""What every async handle is made of: a sync handle, and ways to await its work."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from concurrent.futures import Future
from contextlib import AbstractAsyncContextManager
from typing import Any, Generic, TypeVar

from hivemem.aio import workers

T = TypeVar("T")
Manager = TypeVar("Manager", covariant=True)


class Handle:
    """The async twin of a sync handle. Both stay usable, and share one database."""

    def __init__(self, sync: Any) -> None:
        self._sync: Any = sync._sync if isinstance(sync, Handle) else sync
        actor = getattr(self._sync, "_actor", None)
        self._home = actor.state.store if actor else getattr(self._sync, "_store", self._sync)

    def __repr__(self) -> str:
        return f"<async {repr(self._sync).removeprefix('<')}"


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

    async def __aenter__(self: "Opening[AbstractAsyncContextManager[T]]") -> T:
        self._manager: Any = await self
        entered: T = await self._manager.__aenter__()
        return entered

    async def __aexit__(self, *exception: object) -> None:
        await self._manager.__aexit__(*exception)

    def _run(self) -> Generator[Any, Any, Manager]:
        return (yield from acquired(self._start(), _leave).__await__())


async def acquired(work: Future[T], release: Callable[[T], object]) -> T:
    """The result of work that takes hold of something, which is let go if the caller gives up."""

    def undo(done: Future[T]) -> None:
        if not done.cancelled() and done.exception() is None:
            workers.submit(None, None, release, done.result())

    try:
        return await asyncio.wrap_future(work)
    except asyncio.CancelledError:
        work.add_done_callback(undo)
        raise


def _leave(manager: Any) -> None:
    manager._sync.__exit__(None, None, None)
