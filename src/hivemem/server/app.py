"""The routes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.responses import JSONResponse
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send

from hivemem.aio.handle import sync_of
from hivemem.api.database import Database
from hivemem.api.internals import store_of
from hivemem.errors import ValidationError
from hivemem.flows.replication import service
from hivemem.flows.tokens import Caller
from hivemem.model import validate
from hivemem.server.gate import Gate
from hivemem.server.limits import RATE_LIMIT, WRITE_SLOTS, TokenLimits, WriteQueue
from hivemem.server.mcp import Mcp
from hivemem.server.metrics import Metrics
from hivemem.server.replication import Replication
from hivemem.server.request_log import RequestLog
from hivemem.server.sites import Sites

if TYPE_CHECKING:
    from hivemem import aio


def create_app(
    db: Database | aio.Database,
    *,
    collectives: Iterable[str] | None = None,
    auth: bool = True,
    agent: str | None = None,
    allowed_hosts: Iterable[str] = (),
    allowed_origins: Iterable[str] = (),
    rate_limit: int = RATE_LIMIT,
) -> Starlette:
    """Return an ASGI app that serves `/replication`, `/mcp`, `/health` and `/metrics`.

    Run it with any ASGI server, or mount it in an app of your own.

    Args:
        db: An open database, sync or async. Closing it is up to you.
        collectives: The names of the collectives to serve. By default it serves all.
        auth: With False, it asks for no token, and lets every caller read and write.
        agent: The agent that every caller acts as when `auth` is False. Without it, each caller is
            a trusted replica, with the owner's permissions.
        allowed_hosts: The host names that it answers to, besides IP addresses and localhost.
        allowed_origins: The origins of the web pages that may call it.
        rate_limit: How many requests each token may make in a second.
    """
    database = sync_of(db)
    if not isinstance(database, Database):
        raise ValidationError(f"db must be an open database, got a {type(db).__name__}")
    agent = validate.optional(validate.agent, "agent", agent)
    if validate.flag("auth", auth) and agent:
        raise ValidationError("agent is only for auth=False: a token names its own agent")
    names = validate.collectives(collectives)
    anyone = Caller(
        store_of(database), service.Scope(frozenset(names) if names else None, True, agent)
    )
    sites, metrics = Sites(allowed_hosts, allowed_origins), Metrics()
    limits = TokenLimits(validate.integer("rate_limit", rate_limit, 1))
    writes = WriteQueue(WRITE_SLOTS)
    gate = Gate(anyone, auth, sites, metrics, limits)
    replication, mcp = Replication(limits, writes), Mcp(writes)

    async def health(caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        await gate.check(caller.ping)
        await JSONResponse({"status": "ok"})(scope, receive, send)

    cors = Middleware(
        CORSMiddleware,
        allow_origins=sites.origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Mcp-Session-Id", "Retry-After"],
    )
    return Starlette(
        routes=[
            Route("/replication", gate.wrap("replication", replication.post), methods=["POST"]),
            WebSocketRoute("/replication", gate.wrap("socket", replication.socket)),
            Route("/mcp", gate.wrap("mcp", mcp.serve)),
            Route("/metrics", gate.wrap("metrics", metrics.serve), methods=["GET"]),
            Route("/health", gate.wrap("health", health, public=True), methods=["GET"]),
        ],
        middleware=[Middleware(RequestLog), cors],
        lifespan=lambda app: mcp.lifespan(),
    )
