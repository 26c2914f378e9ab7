"""Derives the async handles from the classes in `hivemem.api`."""

import asyncio
import dataclasses
import importlib
import inspect
import pkgutil
import re
from collections.abc import Callable
from concurrent.futures import Future
from functools import cache, partial, wraps
from typing import Any, Literal

from hivemem.aio import workers
from hivemem.aio.arguments import Call
from hivemem.aio.handle import Handle, Opening, acquired
from hivemem.aio.stream import Stream
from hivemem.aio.watch import Watch

API = "hivemem.api"
IMMEDIATE = {"as_agent"}
"""Methods that, like properties, do no I/O and so are not awaited."""

Method = Callable[..., Any]
Style = Literal["immediate", "awaited", "opening", "stream", "watch"]

_twins: dict[type, type] = {}


@cache
def originals() -> dict[str, type]:
    """Every sync handle, by name."""
    found = pkgutil.iter_modules(importlib.import_module(API).__path__)
    modules = [importlib.import_module(f"{API}.{module.name}") for module in found]
    return {
        name: value
        for module in modules
        for name, value in vars(module).items()
        if isinstance(value, type) and value.__module__ == module.__name__ and _is_handle(value)
    }


def open_database(target: Any, options: dict[str, Any]) -> Any:
    """Also loads every handle here on the worker, since a property would do it on the loop."""
    for original in originals().values():
        twin_of(original)
    return _wrapped(importlib.import_module(f"{API}.database").open(target, **options))


def twin_of(original: type) -> type:
    return _twins.get(original) or _twins.setdefault(original, _derived(original))


def style_of(method: Method) -> Style:
    """How a sync method is offered, which its return annotation decides."""
    annotation = method.__annotations__.get("return")
    spelled = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    result = re.sub(r"\w+\.|\[.*", "", spelled)
    if method.__name__ in IMMEDIATE or inspect.iscoroutinefunction(method):
        return "immediate"
    if result == "Iterator":
        return "stream"
    if result == "Watch":
        return "watch"
    return "opening" if hasattr(originals().get(result), "__enter__") else "awaited"


def _is_handle(kind: type) -> bool:
    plain_data = dataclasses.is_dataclass(kind) or issubclass(kind, tuple | dict | Exception)
    private = kind.__name__.startswith("_") or getattr(kind, "_is_protocol", False)
    return kind.__module__.startswith(f"{API}.") and not plain_data and not private


def _derived(original: type) -> type:
    if original.__name__ == Watch.__name__:
        return Watch
    members: dict[str, Any] = {"__module__": "hivemem.aio", "__doc__": original.__doc__}
    for name, member in inspect.getmembers(original):
        if name.startswith("_"):
            continue
        if inspect.isfunction(member):
            members[name] = wraps(member)(_STYLES[style_of(member)](member))
        else:
            members[name] = property(partial(_attribute, name), doc=member.__doc__)
    if hasattr(original, "__enter__"):
        members |= {"__aenter__": _enter, "__aexit__": _exit}
    if original.__name__ == "Database":
        members |= {name: _dismissing(members[name]) for name in ("close", "__aexit__")}
    return type(original.__name__, (Handle,), members)


def _wrapped(result: Any) -> Any:
    kind = type(result)
    return twin_of(kind)(result) if kind.__module__.startswith(API) and _is_handle(kind) else result


def _attribute(name: str, handle: Handle) -> Any:
    return _wrapped(getattr(handle._sync, name))


def _run(method: Method, handle: Handle, call: Call) -> Any:
    return _wrapped(method(handle._sync, *call.args, **call.options))


def _start(method: Method, handle: Handle, call: Call) -> Future[Any]:
    # A caller's function may call this very method, so it must not hold a place in the lane.
    lane = None if call.calls_back else method
    return workers.submit(handle._home, lane, _run, method, handle, call)


def _immediate(method: Method) -> Method:
    return lambda self, /, *args, **options: _run(method, self, Call(args, options))


def _awaited(method: Method) -> Method:
    async def twin(self: Handle, /, *args: Any, **options: Any) -> Any:
        call = Call(args, options)
        try:
            return await asyncio.wrap_future(_start(method, self, call))
        except asyncio.CancelledError:
            call.cancel()
            raise

    return twin


def _opening(method: Method) -> Method:
    return lambda self, /, *args, **options: Opening(
        lambda: _start(method, self, Call(args, options))
    )


def _stream(method: Method) -> Method:
    return lambda self, /, *args, **options: Stream(
        self._home, method, partial(_run, method, self, Call(args, options))
    )


def _watch(method: Method) -> Method:
    return lambda self, /, *args, **options: Watch(
        self._sync._actor, partial(method, self._sync, *args, **options)
    )


_STYLES: dict[Style, Callable[[Method], Method]] = {
    "immediate": _immediate,
    "awaited": _awaited,
    "opening": _opening,
    "stream": _stream,
    "watch": _watch,
}


async def _enter(handle: Handle) -> Any:
    sync = handle._sync
    entering = workers.submit(None, None, sync.__enter__)
    entered = await acquired(entering, lambda _: sync.__exit__(None, None, None))
    return handle if entered is sync else _wrapped(entered)


async def _exit(handle: Handle, *exception: object) -> Any:
    leaving = workers.submit(None, None, handle._sync.__exit__, *exception)
    return await asyncio.shield(asyncio.wrap_future(leaving))


def _dismissing(close: Method) -> Method:
    @wraps(close)
    async def twin(self: Handle, *args: Any) -> None:
        try:
            await close(self, *args)
        finally:
            workers.dismiss(self._home)

    return twin
