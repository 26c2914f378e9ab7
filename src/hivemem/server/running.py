"""Runs an app on uvicorn."""

import asyncio
import socket
import ssl
import sys
from pathlib import Path
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from hivemem.errors import ValidationError
from hivemem.flows.replication.endpoint import ANSWER_SECONDS
from hivemem.flows.replication.wire import MESSAGE_BYTES
from hivemem.server.connections import Connections, tracking_requests

MAX_CONNECTIONS = 1024  # Hundreds of replicas and MCP hosts, at two connections each.
MAX_FRAGMENTS = MESSAGE_BYTES // 512  # In one WebSocket message. Real fragments are far larger.


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    # asyncio does this only for its own sockets. Without it, delayed ACKs add 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
    return listener


def check_tls(cert: Path, key: Path | None) -> None:
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError as error:
        raise ValidationError(
            f"TLS needs a PEM certificate and its private key, with no passphrase: {error}"
        ) from None


def server_for(app: ASGIApp, cert: Path | None = None, key: Path | None = None) -> uvicorn.Server:
    """A server for the app. Pass its `run` the sockets that `listen` gives."""
    config = uvicorn.Config(
        tracking_requests(app),
        loop="asyncio",
        log_config=None,
        log_level="warning",
        access_log=False,
        ssl_certfile=cert,
        ssl_keyfile=key,
        ws=_WebSocketProtocol,
        ws_max_size=MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ws_ping_timeout=ANSWER_SECONDS,
        timeout_graceful_shutdown=2,
    )
    return _Server(config)


class _Server(uvicorn.Server):
    """Leaves accepting to `Connections`."""

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets=[])
        connections = Connections(_connection_limit(), self._protocol, self.config.ssl)
        work = [connections.sweep_forever(), *map(connections.accept_from, sockets or ())]
        self._tasks = [asyncio.create_task(one) for one in work]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        await super().shutdown(sockets)

    def _protocol(self, state: dict[str, Any]) -> asyncio.Protocol:
        # h11 limits the size of headers, which httptools does not.
        return H11Protocol(self.config, self.server_state, {**self.lifespan.state, **state})


class _WebSocketProtocol(WebSocketsSansIOProtocol):
    """Stops two kinds of message that would grow in memory before the app could refuse them."""

    def handle_text(self, event: Frame) -> None:
        # The app refuses any text, and decoding it could take four bytes for each one sent.
        super().handle_text(Frame(event.opcode, b""))

    def handle_cont(self, event: Frame) -> None:
        if len(self.frames) < MAX_FRAGMENTS:
            super().handle_cont(event)
        else:
            self.transport.abort()


def _connection_limit() -> int:
    """Raises the limit on open files if need be, and leaves half for the database and the model."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * MAX_CONNECTIONS
    allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if soft != resource.RLIM_INFINITY and soft < allowed:  # The default can be as low as 256.
        resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
    return allowed // 2
