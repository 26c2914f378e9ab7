"""One log line for each request. No field of it is text that the caller chose."""

import logging
from dataclasses import dataclass, field
from http import HTTPMethod
from ipaddress import ip_address
from time import perf_counter
from uuid import UUID

from starlette.types import ASGIApp, Message, Receive, Scope, Send

ENTRY = "hivemem.log_entry"
"""The key in a request's ASGI scope under which its `Entry` is."""
logger = logging.getLogger("hivemem.server.requests")


@dataclass
class Entry:
    client: str
    method: str
    route: str = "-"
    token: UUID | None = None
    """The token's id, which `hivemem token list` shows and which is no secret."""
    status: int | None = None
    received: int = 0
    sent: int = 0
    began: float = field(default_factory=perf_counter)

    def log(self) -> None:
        logger.info(
            "client=%(client)s token=%(token)s method=%(method)s route=%(route)s"
            " status=%(status)d in=%(received)d out=%(sent)d ms=%(ms).0f",
            {
                **vars(self),
                "token": self.token or "-",
                "status": self.status or 500,
                "ms": 1000 * (perf_counter() - self.began),
            },
        )


class RequestLog:
    """ASGI middleware. It is outermost, so that a request for no route is logged too."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        method = scope.get("method", "GET")
        entry = Entry(_address(scope), method if method in HTTPMethod.__members__ else "-")

        async def receive_counted() -> Message:
            message = await receive()
            entry.received += _size(message)
            return message

        async def send_counted(message: Message) -> None:
            default = {"websocket.accept": 101, "websocket.close": 403}.get(message["type"])
            entry.status = entry.status or message.get("status", default)
            entry.sent += _size(message)
            await send(message)

        try:
            await self._app({**scope, ENTRY: entry}, receive_counted, send_counted)
        finally:
            entry.log()


def _size(message: Message) -> int:
    return len(message.get("body") or message.get("bytes") or b"")


def _address(scope: Scope) -> str:
    """The client's IP address. It is checked, since behind a proxy it comes from a header."""
    host, _ = scope.get("client") or ("", 0)
    try:
        return str(ip_address(host.partition("%")[0]))  # An IPv6 zone, after %, may be any text.
    except ValueError:
        return "-"
