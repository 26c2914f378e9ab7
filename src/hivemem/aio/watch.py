"""The async watch. It waits on the event loop, and borrows a thread only to read."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Self

from hivemem.aio import workers
from hivemem.api.internals import reader_of
from hivemem.api.watch import Watch as SyncWatch
from hivemem.errors import ValidationError
from hivemem.flows.watch import FeedReader, StartPoint

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from concurrent.futures import Future

    from hivemem.kernel.store import Actor
    from hivemem.model.results import Change


class Watch:
    """An async iterator that yields a collective's changes, and waits when there are none.

    Cancelling a wait loses no change, and leaves the watch open.
    """

    def __init__(self, actor: Actor, start: Callable[[], SyncWatch]) -> None:
        def begin(point: StartPoint) -> FeedReader:
            reader = reader_of(start())
            reader.rewind_to(point)
            return reader

        self._submit = partial(workers.submit, actor.state.store, Watch)
        self._starting: Future[FeedReader] = self._submit(begin, StartPoint.of(actor))

    def __await__(self) -> Generator[Any, None, Self]:
        return self.__aenter__().__await__()

    async def __aenter__(self) -> Self:
        await self._started()
        return self

    async def __aexit__(self, *exception: object) -> None:
        await self.close()

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Change:
        reader, idle_since = await self._started(), monotonic()
        if change := reader.take():
            return change
        woken = asyncio.Event()
        listener = partial(_wake, asyncio.get_running_loop(), woken)
        reader.listeners.add(listener)
        try:
            while not reader.ended:
                woken.clear()
                await asyncio.wrap_future(self._submit(reader.refill))
                if change := reader.take():
                    return change
                seconds = reader.wait_seconds(idle_since)
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await woken.wait()
        finally:
            reader.listeners.discard(listener)
        raise StopAsyncIteration

    @property
    def cursor(self) -> str:
        """The watch's place in the feed. Pass it to `watch` as `after` to resume from there."""
        if not self._starting.done():
            raise ValidationError("a watch has no cursor until it is awaited, entered or iterated")
        return self._starting.result().cursor

    async def close(self) -> None:
        """End the watch. Closing twice is harmless."""
        self._starting.add_done_callback(_close)

    aclose = close

    async def _started(self) -> FeedReader:
        if not self._starting.done():
            await asyncio.shield(asyncio.wrap_future(self._starting))
        return self._starting.result()


def _wake(loop: asyncio.AbstractEventLoop, woken: asyncio.Event) -> None:
    with suppress(RuntimeError):  # A loop that has closed must not fail the writer.
        loop.call_soon_threadsafe(woken.set)


def _close(starting: Future[FeedReader]) -> None:
    if starting.exception() is None:
        starting.result().close()
