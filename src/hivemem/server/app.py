"""The routes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from anyio import to_thread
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
from hivemem.server import replication
from hivemem.server.gate import Gate
from hivemem.server.mcp import Mcp
from hivemem.server.metrics import Metrics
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
) -> Starlette:
    """An app that serves /replication, /mcp, /health and /metrics, alone or mounted in another.

    It offers all collectives unless some are named. With `auth=False` it asks for no token, and
    every caller is `agent`, or else a trusted replica. It answers to IP addresses, to localhost and
    to `allowed_hosts`, and to web pages only from `allowed_origins`. The caller closes `db`.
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
    sites, metrics, mcp = Sites(allowed_hosts, allowed_origins), Metrics(), Mcp()
    gate = Gate(anyone, auth, sites, metrics)
    cors = Middleware(
        CORSMiddleware,
        allow_origins=sites.origins,
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Mcp-Session-Id"],
    )
    return Starlette(
        routes=[
            Route("/replication", gate.wrap("replication", replication.post), methods=["POST"]),
            WebSocketRoute("/replication", gate.wrap("socket", replication.socket)),
            Route("/mcp", gate.wrap("mcp", mcp.serve)),
            Route("/metrics", gate.wrap("metrics", metrics.serve), methods=["GET"]),
            Route("/health", gate.wrap("health", _health, public=True), methods=["GET"]),
        ],
        middleware=[cors],
        lifespan=lambda app: mcp.lifespan(),
    )


async def _health(caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
    await to_thread.run_sync(caller.reachable)
    await JSONResponse({"status": "ok"})(scope, receive, send)
