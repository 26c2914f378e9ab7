"""The async watch. It waits on the event loop, and borrows a thread only to read."""

from __future__ import annotations

import asyncio
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Any, Self

from hivemem.aio import workers
from hivemem.errors import ValidationError

if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from concurrent.futures import Future

    from hivemem.api.watch import Watch as SyncWatch
    from hivemem.flows.watch import Follower
    from hivemem.kernel.store import Actor
    from hivemem.model.results import Change


class Watch:
    """An async iterator of changes. Cancelling a wait loses nothing, and leaves it open."""

    def __init__(self, actor: Actor, start: Callable[[], SyncWatch]) -> None:
        from hivemem.flows.watch import Moment

        def begin(moment: Moment) -> Follower:
            follower = start()._follower
            follower.backdate(moment)
            return follower

        self._submit = partial(workers.submit, actor.state.store, Watch)
        self._starting: Future[Follower] = self._submit(begin, Moment.of(actor))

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
        follower, idle_since = await self._started(), monotonic()
        if change := follower.take():
            return change
        rung = asyncio.Event()
        listener = partial(_ring, asyncio.get_running_loop(), rung)
        follower.bell.listeners.add(listener)
        try:
            while not follower.ended:
                rung.clear()
                await asyncio.wrap_future(self._submit(follower.refill))
                if change := follower.take():
                    return change
                seconds = follower.pause(idle_since)
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await rung.wait()
        finally:
            follower.bell.listeners.discard(listener)
        raise StopAsyncIteration

    @property
    def cursor(self) -> str:
        """Pass it as `after` to go on with the first change that this watch has not given."""
        if not self._starting.done():
            raise ValidationError("a watch has no cursor until it is awaited, entered or iterated")
        return self._starting.result().cursor

    async def close(self) -> None:
        """End it. Closing twice is harmless."""
        self._starting.add_done_callback(_close)

    aclose = close

    async def _started(self) -> Follower:
        if not self._starting.done():
            await asyncio.shield(asyncio.wrap_future(self._starting))
        return self._starting.result()


def _ring(loop: asyncio.AbstractEventLoop, rung: asyncio.Event) -> None:
    with suppress(RuntimeError):  # A loop that has closed must not fail the writer who rings.
        loop.call_soon_threadsafe(rung.set)


def _close(starting: Future[Follower]) -> None:
    if starting.exception() is None:
        starting.result().close()
