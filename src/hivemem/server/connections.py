"""Accepts connections, bounds their number, and closes those that stall.

uvicorn times out only the gap between two requests, and its `limit_concurrency` answers 503 to
everyone while idle sockets fill the count. So connections are accepted here and then handed to it.
"""

import asyncio
import logging
import socket
import ssl
from asyncio.sslproto import SSLProtocol
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import Any, TypeAlias

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hivemem.server import limits

# Seconds for which a client may read none of its answer. The kernel frees its send buffer in large
# steps, so a slow reader looks stalled for longer than a slow sender does.
SEND_SECONDS = 60.0
# How long a connection is safe from being replaced, and how long accepting pauses when there is no
# room. A real client has sent its request by then, and a flood still drains within seconds.
GRACE_SECONDS = 0.25
# How long closing a TLS connection may take. That includes sending the rest of the last answer, and
# asyncio's 30 seconds would cut a batch short on a slow link.
TLS_CLOSE_SECONDS = 600

_CONNECTION = "hivemem.connection"
logger = logging.getLogger("hivemem.server")

ProtocolFactory: TypeAlias = Callable[[dict[str, Any]], asyncio.Protocol]
"""Makes a connection's HTTP protocol, given the ASGI `state` that its requests must carry."""


@dataclass(eq=False)
class _Connection:
    socket: socket.socket
    transport: asyncio.Transport = field(init=False)
    """The TCP transport, also under TLS."""
    requests: int = 0
    """Requests and WebSockets that the app is serving."""
    uploading: bool = False
    """The app is waiting for more of a request's body."""
    active_at: float = field(default_factory=monotonic)
    unsent: int = 0
    """Bytes in the write buffer at the last sweep."""
    sent_at: float = field(default_factory=monotonic)

    @property
    def closed(self) -> bool:
        return self.socket.fileno() < 0

    @property
    def waits_for_client(self) -> bool:
        return (self.uploading or not self.requests) and not self.unsent


class Connections:
    """The open connections. Past `limit`, a new one replaces the one that is silent longest."""

    def __init__(self, limit: int, protocol: ProtocolFactory, tls: ssl.SSLContext | None) -> None:
        self._limit = limit
        self._protocol = protocol
        self._tls = tls
        self._open: list[_Connection] = []

    async def accept_from(self, listener: socket.socket) -> None:
        listener.setblocking(False)
        while True:
            try:
                connection = await self._accept(listener)
            except OSError as error:
                logger.warning("cannot accept a connection: %s", error)
                self._evict()
                await asyncio.sleep(GRACE_SECONDS)
                continue
            while self._is_full() and not self._evict():
                await asyncio.sleep(GRACE_SECONDS)
            self._open.append(connection)

    async def sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(limits.REQUEST_SECONDS / 10)
            self._sweep()

    def _sweep(self) -> None:
        now = monotonic()
        self._forget_closed()
        for connection in self._open:
            unsent = connection.transport.get_write_buffer_size()
            if not unsent or unsent != connection.unsent:
                connection.unsent, connection.sent_at = unsent, now
            idle = not connection.requests and now - connection.active_at > limits.REQUEST_SECONDS
            if now - connection.sent_at > SEND_SECONDS or (idle and not unsent):
                connection.transport.abort()

    async def _accept(self, listener: socket.socket) -> _Connection:
        loop = asyncio.get_running_loop()
        accepted, _ = await loop.sock_accept(listener)
        connection = _Connection(accepted)
        protocol: asyncio.BaseProtocol = self._protocol({_CONNECTION: connection})
        if self._tls:
            # With `ssl=`, asyncio would give only its TLS transport. That one does not count the
            # bytes that are waiting for the socket, and its methods raise after a second `close`.
            protocol = SSLProtocol(
                loop,
                protocol,
                self._tls,
                waiter=None,  # type: ignore[arg-type]
                server_side=True,
                ssl_shutdown_timeout=TLS_CLOSE_SECONDS,
            )
        connection.transport, _ = await loop.connect_accepted_socket(lambda: protocol, accepted)
        return connection

    def _is_full(self) -> bool:
        if len(self._open) >= self._limit:
            self._forget_closed()
        return len(self._open) >= self._limit

    def _forget_closed(self) -> None:
        self._open = [connection for connection in self._open if not connection.closed]

    def _evict(self) -> bool:
        """Close the connection that has been silent for longest. False if all are in use."""
        before = monotonic() - GRACE_SECONDS
        waiting = [one for one in self._open if one.waits_for_client and one.active_at < before]
        if waiting:
            logger.warning("there are too many connections, so idle ones are being closed")
            oldest = min(waiting, key=lambda connection: connection.active_at)
            self._open.remove(oldest)
            oldest.transport.abort()
        return bool(waiting)


def tracking_requests(app: ASGIApp) -> ASGIApp:
    """Wraps an app so that `Connections` can tell which connections are in use."""

    async def tracked(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await app(scope, receive, send)
        connection: _Connection = scope["state"][_CONNECTION]
        more_body = scope["type"] == "http"

        async def receive_tracked() -> Message:
            nonlocal more_body
            connection.uploading, connection.active_at = more_body, monotonic()
            try:
                message = await receive()
            finally:
                connection.uploading = False
            more_body = message.get("more_body", False)
            return message

        connection.requests += 1
        try:
            await app(scope, receive_tracked, send)
        finally:
            connection.requests -= 1
            connection.active_at = monotonic()

    return tracked
