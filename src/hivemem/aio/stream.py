"""A sync iterator, stepped on worker threads."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from typing import Any, TypeVar

from hivemem.aio import workers

T = TypeVar("T")
_END = object()


class Stream(AsyncIterator[T]):
    """A step whose caller was cancelled is kept for the next caller, so no item is lost."""

    def __init__(self, store: object, lane: object, start: Callable[[], Iterator[T]]) -> None:
        def items() -> Iterator[T]:
            yield from start()

        self._store, self._lane = store, lane
        self._items = items()
        self._lock = asyncio.Lock()
        self._step: asyncio.Future[Any] | None = None

    async def __anext__(self) -> T:
        async with self._lock:
            if self._step is None:
                work = workers.submit(self._store, self._lane, next, self._items, _END)
                self._step = asyncio.wrap_future(work)
            await asyncio.wait([self._step])
            step, self._step = self._step, None
        item: T = step.result()
        if item is _END:
            raise StopAsyncIteration
        return item
