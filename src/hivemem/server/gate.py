"""Authenticates and rate-limits requests, and turns their errors into statuses."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

import anyio
from anyio import to_thread
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hivemem import errors
from hivemem.flows.tokens import Caller, UnknownTokenError
from hivemem.server.limits import TokenLimits
from hivemem.server.metrics import Metrics
from hivemem.server.request_log import ENTRY
from hivemem.server.sites import Sites

RECHECK_SECONDS = 1.0  # How often an open request checks its token, which takes one small read.
CHECK_THREADS = 4  # Each check is one small read, so a few threads keep up.
POLICY_VIOLATION, TRY_AGAIN_LATER = 1008, 1013  # WebSocket close codes, from IANA's registry.
_STATUS: dict[type[BaseException], int] = {
    errors.ValidationError: 400,
    UnknownTokenError: 401,
    errors.PermissionDeniedError: 403,
    errors.NotFoundError: 404,
}

T = TypeVar("T")
Endpoint: TypeAlias = Callable[[Caller, Scope, Receive, Send], Awaitable[None]]
logger = logging.getLogger("hivemem.server")


@dataclass(frozen=True)
class Gate:
    anonymous: Caller
    auth: bool
    sites: Sites
    metrics: Metrics
    limits: TokenLimits
    _threads: anyio.CapacityLimiter = field(
        default_factory=lambda: anyio.CapacityLimiter(CHECK_THREADS)
    )

    def wrap(self, route: str, endpoint: Endpoint, *, public: bool = False) -> ASGIApp:
        return _GatedRoute(self, route, endpoint, self.auth and not public)

    async def check(self, read: Callable[[], T]) -> T:
        """Run a token or health check on threads of its own, which slow requests cannot fill."""
        return await to_thread.run_sync(read, limiter=self._threads)


@dataclass(frozen=True)
class _GatedRoute:
    gate: Gate
    route: str
    endpoint: Endpoint
    needs_token: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        metrics, reply, began = self.gate.metrics, _Reply(send), time.perf_counter()
        scope[ENTRY].route = self.route
        try:
            with metrics.open.labels(self.route).track_inprogress():
                caller = await self._authenticate(Headers(scope=scope))
                scope[ENTRY].token = caller.token_id
                with self.gate.limits.request(caller.hash):
                    async with anyio.create_task_group() as tasks:
                        tasks.start_soon(self._raise_once_revoked, caller)
                        await self.endpoint(caller, scope, receive, reply)
                        tasks.cancel_scope.cancel()
        except* (HTTPException, errors.HivememError) as failures:
            await reply.refuse(_refusal(failures), scope, receive)
        finally:
            metrics.requests.labels(self.route, reply.status or 500).inc()
            metrics.seconds.labels(self.route).observe(time.perf_counter() - began)

    async def _authenticate(self, headers: Headers) -> Caller:
        self.gate.sites.check(headers)
        if not self.needs_token:
            return self.gate.anonymous
        scheme, _, secret = headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise HTTPException(401, "a bearer token is needed: `hivemem token create` makes one")
        return await self.gate.check(lambda: self.gate.anonymous.authenticate(secret.strip()))

    async def _raise_once_revoked(self, caller: Caller) -> None:
        """Tokens are revoked by other processes, so only the database can tell."""
        while caller.hash:
            await anyio.sleep(RECHECK_SECONDS)
            await self.gate.check(caller.recheck)


def status_of(error: BaseException) -> int:
    return error.status_code if isinstance(error, HTTPException) else _STATUS.get(type(error), 503)


def _refusal(error: BaseException) -> HTTPException:
    if isinstance(error, BaseExceptionGroup):
        return _refusal(error.exceptions[0])
    if isinstance(error, HTTPException):
        return error
    if type(error) in _STATUS:
        return HTTPException(status_of(error), str(error))
    # The error's text may name the database's path or host, so it goes only to the log.
    logger.error("a request failed: %s", error)
    return HTTPException(503, "the database is unavailable")


class _Reply:
    """A `send` that knows how far the answer has got, and so how it can still be ended."""

    def __init__(self, send: Send) -> None:
        self._send = send
        self._ended = False
        self.status: int | None = None

    async def __call__(self, message: Message) -> None:
        kind = message["type"]
        self.status = 101 if kind == "websocket.accept" else message.get("status", self.status)
        if kind == "websocket.close" or (kind.endswith(".body") and not message.get("more_body")):
            self._ended = True
        await self._send(message)

    async def refuse(self, refusal: HTTPException, scope: Scope, receive: Receive) -> None:
        status, reason, headers = refusal.status_code, refusal.detail, refusal.headers or {}
        with suppress(OSError):  # The client has disconnected.
            if self.status is None:
                headers = {"WWW-Authenticate": "Bearer"} if status == 401 else headers
                await PlainTextResponse(f"{reason}\n", status, headers)(scope, receive, self)
            elif self._ended:
                return
            elif scope["type"] == "websocket":
                code = POLICY_VIOLATION
                if seconds := headers.get("Retry-After"):
                    code, reason = TRY_AGAIN_LATER, f"{status}, Retry-After: {seconds}, {reason}"
                await self({"type": "websocket.close", "code": code, "reason": reason})
            else:
                await self({"type": "http.response.body"})
