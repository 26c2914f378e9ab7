"""Runs a server until its client leaves or the process is stopped."""

import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

import anyio
import uvicorn
from mcp.server import Server
from mcp.server.stdio import stdio_server

_ENDINGS = [one for one in signal.Signals if one.name in ("SIGINT", "SIGTERM", "SIGHUP")]


@contextmanager
def ending_with(close: Callable[[], None]) -> Iterator[None]:
    """Calls `close` after the block, or before a signal has its usual effect."""

    def end(number: int | None = None, frame: object = None) -> None:
        # A host sends several signals in a row. None of them may interrupt `close`.
        for one in usual:
            signal.signal(one, signal.SIG_IGN)
        close()
        for one, handler in usual.items():
            signal.signal(one, handler)
        if number:
            signal.raise_signal(number)

    usual = {one: now for one in _ENDINGS if (now := signal.getsignal(one)) != signal.SIG_IGN}
    for one in usual:
        signal.signal(one, end)
    try:
        yield
    finally:
        end()


def serve_stdio(server: Server[Any]) -> None:
    async def serve() -> None:
        async with stdio_server() as (incoming, outgoing):
            # The SDK redirects only the descriptor: buffered prints would reach the client later.
            with redirect_stdout(sys.stderr):
                await server.run(incoming, outgoing, server.create_initialization_options())

    anyio.run(serve)


def serve_http(server: Server[Any], loopback: socket.socket) -> None:
    """Serve /mcp. The SDK refuses any Host or Origin that is not this machine's loopback."""
    config = uvicorn.Config(
        server.streamable_http_app(), log_level="warning", timeout_graceful_shutdown=2
    )
    uvicorn.Server(config).run([loopback])
