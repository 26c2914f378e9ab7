"""The whole API with `await`, `async for` and `async with`. It never blocks the event loop.

Each handle here is derived from its namesake in `hivemem.api`, and typed in `__init__.pyi`.
"""

from typing import Any

from hivemem.aio import twins, workers
from hivemem.aio.handle import Opening

__all__ = ["Collective", "Database", "SyncManager", "Watch", "open"]


def open(target: Any, **options: Any) -> Opening[Any]:
    """`hivemem.open`, to be awaited or used in `async with`."""
    return Opening(lambda: workers.submit(open, open, twins.open_database, target, options))


def __getattr__(name: str) -> type:
    if name[0].isupper() and name in twins.originals():
        return twins.twin_of(twins.originals()[name])
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
