"""Turns a caller's async arguments into the sync ones that a worker thread can use."""

import asyncio
import inspect
from collections.abc import AsyncIterable, Awaitable, Callable, Iterator
from concurrent.futures import Future, wait
from functools import partial
from typing import Any

from hivemem.aio.handle import Handle

_END = object()


class Call:
    """One call's arguments. Async functions and iterables among them run on the caller's loop."""

    def __init__(self, args: tuple[Any, ...], options: dict[str, Any]) -> None:
        self.calls_back = False
        self._cancelled = False
        self._awaited: set[Future[Any]] = set()
        self.args = [self._adapted(value) for value in args]
        self.options = {name: self._adapted(value) for name, value in options.items()}

    def cancel(self) -> None:
        """Stop the worker at the caller's function that it waits for, or at the next one."""
        self._cancelled = True
        for future in self._awaited.copy():
            future.cancel()

    def _adapted(self, value: Any) -> Any:
        if isinstance(value, Handle):
            return value._sync
        streams = hasattr(type(value), "__aiter__")
        if not streams and not (callable(value) and _is_function(value)):
            return value
        self.calls_back = True
        self._loop = asyncio.get_running_loop()
        return self._items(value) if streams else partial(self._invoke, value)

    def _invoke(self, function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
        if self._cancelled:
            raise asyncio.CancelledError
        result = function(*args, **options)
        return self._outcome(result) if inspect.isawaitable(result) else result

    def _items(self, source: AsyncIterable[Any]) -> Iterator[Any]:
        items = aiter(source)
        while (item := self._invoke(anext, items, _END)) is not _END:
            yield item

    def _outcome(self, awaitable: Awaitable[Any]) -> Any:
        async def awaiting() -> Any:
            return await awaitable

        future = asyncio.run_coroutine_threadsafe(awaiting(), self._loop)
        finished: Future[None] = Future()  # `wait` would not notice a cancelled `future`.
        future.add_done_callback(lambda _: finished.set_result(None))
        self._awaited.add(future)
        while not future.done():
            if self._cancelled or self._loop.is_closed():
                future.cancel()
            wait([finished], timeout=1)
        self._awaited.discard(future)
        if future.cancelled():  # Not an Exception, so nothing takes it for the function's failure.
            raise asyncio.CancelledError
        return future.result()


def _is_function(value: Callable[..., Any]) -> bool:
    """Other objects that can be called, as some embedders can, are passed as they are."""
    return (
        inspect.isroutine(value)
        or isinstance(value, partial)
        or inspect.iscoroutinefunction(value)
        or inspect.iscoroutinefunction(type(value).__call__)
    )
