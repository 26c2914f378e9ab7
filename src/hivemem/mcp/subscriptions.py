"""Turns the change feed, whichever process wrote to it, into notifications about resources.

Each subscriber follows the feed through its own handle, so it hears only of what it may see.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from typing import Any

import anyio
from anyio import to_thread
from mcp import types
from mcp.server import ServerRequestContext
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ResourceUpdated

from hivemem.aio import Collective as AsyncCollective
from hivemem.api.collective import Collective
from hivemem.errors import HivememError
from hivemem.mcp import resources

# Changes within this time share one notification. Longer merges more of a bulk write, but delays.
BATCH_SECONDS = 0.05

logger = logging.getLogger(__name__)


class Subscriptions:
    def __init__(
        self, handle_for: Callable[[Any], Collective], recheck: Callable[[Any], object]
    ) -> None:
        self._handle_for = handle_for
        self._recheck = recheck

    async def listen(
        self, ctx: ServerRequestContext, params: types.SubscriptionsListenRequestParams
    ) -> types.SubscriptionsListenResult:
        """In protocol versions from 2026, a subscription is one long request."""
        bus = InMemorySubscriptionBus()
        stream = ListenHandler(bus)
        wanted = set(params.notifications.resource_subscriptions or ())
        relay = await self._relay(ctx, wanted, lambda uri: bus.publish(ResourceUpdated(uri=uri)))
        relay.add_done_callback(lambda _: stream.close())
        try:
            return await stream(ctx, params)
        finally:
            relay.cancel()

    async def subscribe(
        self, ctx: ServerRequestContext, params: types.SubscribeRequestParams
    ) -> types.EmptyResult:
        """In earlier versions, a subscription lasts as long as the connection."""
        connection = _connection(ctx)
        async with connection.state.setdefault("lock", asyncio.Lock()):
            wanted = connection.state.setdefault("uris", set())
            if "relay" not in connection.state or connection.state["relay"].done():
                relay = await self._relay(ctx, wanted, ctx.session.send_resource_updated)
                connection.state["relay"] = relay
                connection.exit_stack.callback(relay.cancel)
            wanted.add(params.uri)
        return types.EmptyResult()

    async def unsubscribe(
        self, ctx: ServerRequestContext, params: types.UnsubscribeRequestParams
    ) -> types.EmptyResult:
        _connection(ctx).state.get("uris", set()).discard(params.uri)
        return types.EmptyResult()

    async def _relay(
        self, ctx: ServerRequestContext, wanted: set[str], notify: Callable[[str], Awaitable[None]]
    ) -> asyncio.Task[None]:
        """A task that notifies of every change after this call."""

        async def follow() -> None:
            try:
                async for first in watch:
                    uris = resources.touched_by(first)
                    with anyio.move_on_after(BATCH_SECONDS):
                        async for change in watch:
                            uris |= resources.touched_by(change)
                    # A token may have been revoked since the subscription began.
                    await to_thread.run_sync(self._recheck, ctx.request)
                    for uri in sorted(uris & wanted):
                        await notify(uri)
            except HivememError as error:
                logger.warning("A subscription has ended: %s", error)
            finally:
                await watch.close()

        with resources.refusing():
            project = await to_thread.run_sync(self._handle_for, ctx.request)
            watch = await AsyncCollective(project).watch()
        return asyncio.create_task(follow())


def _connection(ctx: ServerRequestContext) -> Any:
    """The SDK has no public way for a handler to learn when its connection ends."""
    return ctx.session._connection  # noqa: SLF001
