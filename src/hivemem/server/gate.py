"""Authenticates a request, ends it if its token is revoked, and turns errors into statuses."""

import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeAlias

import anyio
from anyio import to_thread
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hivemem import errors
from hivemem.flows.tokens import Caller, UnknownTokenError
from hivemem.server.metrics import Metrics
from hivemem.server.sites import Sites

RECHECK_SECONDS = 1.0  # How long a revoked token keeps an open stream, for one small read each.
POLICY_VIOLATION = 1008  # A WebSocket close code, from RFC 6455.
_STATUS = {
    errors.ValidationError: 400,
    UnknownTokenError: 401,
    errors.PermissionDeniedError: 403,
    errors.NotFoundError: 404,
}

Endpoint: TypeAlias = Callable[[Caller, Scope, Receive, Send], Awaitable[None]]
logger = logging.getLogger("hivemem.server")


@dataclass(frozen=True)
class Gate:
    anonymous: Caller
    auth: bool
    sites: Sites
    metrics: Metrics

    def wrap(self, route: str, endpoint: Endpoint, *, public: bool = False) -> ASGIApp:
        return _GatedRoute(self, route, endpoint, self.auth and not public)


@dataclass(frozen=True)
class _GatedRoute:
    gate: Gate
    route: str
    endpoint: Endpoint
    needs_token: bool

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        metrics, reply, began = self.gate.metrics, _Reply(send), time.perf_counter()
        try:
            with metrics.open.labels(self.route).track_inprogress():
                caller = await self._authenticate(Headers(scope=scope))
                await _while_token_valid(
                    caller, lambda: self.endpoint(caller, scope, receive, reply)
                )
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
        return await to_thread.run_sync(self.gate.anonymous.authenticate, secret.strip())


async def _while_token_valid(caller: Caller, serve: Callable[[], Awaitable[None]]) -> None:
    """Tokens are revoked by other processes, so only the database can tell."""

    async def recheck() -> None:
        while caller.hash:
            await anyio.sleep(RECHECK_SECONDS)
            await to_thread.run_sync(caller.recheck)

    async with anyio.create_task_group() as tasks:
        tasks.start_soon(recheck)
        await serve()
        tasks.cancel_scope.cancel()


def _refusal(error: BaseException) -> HTTPException:
    if isinstance(error, BaseExceptionGroup):
        return _refusal(error.exceptions[0])
    if isinstance(error, HTTPException):
        return error
    if status := _STATUS.get(type(error)):
        return HTTPException(status, str(error))
    # Its text says where the database is, which is not for a caller without a token.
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
        status, reason = refusal.status_code, refusal.detail
        with suppress(OSError):  # The client has disconnected.
            if self.status is None:
                headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
                await PlainTextResponse(f"{reason}\n", status, headers)(scope, receive, self)
            elif self._ended:
                return
            elif scope["type"] == "websocket":
                await self({"type": "websocket.close", "code": POLICY_VIOLATION, "reason": reason})
            else:
                await self({"type": "http.response.body"})
