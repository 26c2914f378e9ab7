"""Runs a server until its client leaves or the process is stopped."""

import socket
import sys
from contextlib import redirect_stdout
from typing import Any

import anyio
import uvicorn
from mcp.server import Server
from mcp.server.stdio import stdio_server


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
