"""One call of a sync method, with async arguments made usable from a worker thread."""

import asyncio
import inspect
from collections.abc import AsyncIterable, Awaitable, Callable, Iterable, Iterator
from concurrent.futures import Future, wait
from functools import partial
from typing import Any, Generic, TypeVar

T = TypeVar("T")
_END = object()
# Seconds between checks that the caller's loop is still open, since closing one sends no signal.
# It only bounds how long a worker outlives a closed loop, so it can be long.
_LOOP_CHECK_INTERVAL = 1


class Call(Generic[T]):
    """Async functions and iterables among the arguments run on the caller's loop."""

    def __init__(
        self, method: Callable[..., T], args: Iterable[Any], options: dict[str, Any]
    ) -> None:
        self.lane: object = getattr(method, "__func__", method)
        self._cancelled = False
        self._awaited: set[Future[Any]] = set()
        options = {name: self._adapted(value) for name, value in options.items()}
        self.run = partial(method, *map(self._adapted, args), **options)

    def cancel(self) -> None:
        """Stop the worker at the caller's function that it waits for, or at the next one."""
        self._cancelled = True
        for future in self._awaited.copy():
            future.cancel()

    def _adapted(self, value: Any) -> Any:
        streams = hasattr(type(value), "__aiter__")
        if not streams and not (callable(value) and _is_function(value)):
            return value
        # The callback may call this same method, which would deadlock if its lane were full.
        self.lane = None
        self._loop = asyncio.get_running_loop()
        return self._items(value) if streams else partial(self._invoke, value)

    def _invoke(self, function: Callable[..., Any], /, *args: Any, **options: Any) -> Any:
        if self._cancelled:
            raise asyncio.CancelledError
        result = function(*args, **options)
        return self._run_on_loop(result) if inspect.isawaitable(result) else result

    def _items(self, source: AsyncIterable[Any]) -> Iterator[Any]:
        items = aiter(source)
        while (item := self._invoke(anext, items, _END)) is not _END:
            yield item

    def _run_on_loop(self, awaitable: Awaitable[Any]) -> Any:
        async def awaiting() -> Any:
            return await awaitable

        future = asyncio.run_coroutine_threadsafe(awaiting(), self._loop)
        finished: Future[None] = Future()  # `wait` would not notice a cancelled `future`.
        future.add_done_callback(lambda _: finished.set_result(None))
        self._awaited.add(future)
        while not future.done():
            if self._cancelled or self._loop.is_closed():
                future.cancel()
            wait([finished], timeout=_LOOP_CHECK_INTERVAL)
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
