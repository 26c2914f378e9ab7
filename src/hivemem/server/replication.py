"""Carries replication messages to a caller's `Service`, and its answers back."""

import asyncio
from contextlib import suppress

import anyio
from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from hivemem.errors import HivememError, ReplicationError
from hivemem.flows.replication import wire
from hivemem.flows.replication.messages import Ack, Create, Pull, Push
from hivemem.flows.replication.subscriptions import Subscriptions
from hivemem.flows.replication.transport import PeerBusyError
from hivemem.flows.tokens import Caller
from hivemem.server.gate import status_of
from hivemem.server.limits import TokenLimits, WriteQueue, read_body, retry_later
from hivemem.server.request_log import ENTRY, Entry

POLL_SECONDS = 1.0  # How often a socket looks for new collectives, which takes one small read.
# A first pull stores a watermark, and so takes the write lock. Later ones only read, so pulls have
# a queue of their own, which waiting writes do not hold up. Each slot builds a batch in memory.
PULL_SLOTS = 4


class Replication:
    def __init__(self, limits: TokenLimits, writes: WriteQueue) -> None:
        self._limits = limits
        self._writes = writes
        self._pulls = WriteQueue(PULL_SLOTS)

    async def post(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        message = await read_body(Request(scope, receive), wire.MESSAGE_BYTES)
        answer = await self._answer(caller, message)
        await Response(answer, media_type="application/octet-stream")(scope, receive, send)

    async def socket(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        """Answers each binary frame with one, and sends a text frame when a collective changes."""
        connection, changes = WebSocket(scope, receive, send), _Changes(caller)

        async def announce() -> None:
            while True:
                await changes.wait()
                await connection.send_text("changed")

        try:
            await to_thread.run_sync(changes.subscribe)
            await connection.accept()
            async with anyio.create_task_group() as tasks:
                tasks.start_soon(announce)
                tasks.start_soon(changes.poll_collectives)
                while await self._answer_frame(caller, connection):
                    pass
                tasks.cancel_scope.cancel()
        except* (WebSocketDisconnect, RuntimeError):
            # Starlette raises the latter for a send after the client has disconnected.
            states = (connection.client_state, connection.application_state)
            if WebSocketState.DISCONNECTED not in states:
                raise
        finally:
            with anyio.CancelScope(shield=True):
                await to_thread.run_sync(changes.subscriptions.close)

    async def _answer_frame(self, caller: Caller, connection: WebSocket) -> bool:
        """Each frame is limited and logged as a request. Returns False once the client has left."""
        frame = await connection.receive()
        if frame["type"] != "websocket.receive":
            return False
        entry = Entry(connection.scope[ENTRY].client, "FRAME", "socket", caller.token_id)
        try:
            if (message := frame.get("bytes")) is None:
                raise HTTPException(400, "replication messages are binary frames")
            entry.received = len(message)
            self._limits.charge(caller.hash)
            answer = await self._answer(caller, message)
            entry.status, entry.sent = 200, len(answer)
        except (HTTPException, HivememError) as error:
            entry.status = status_of(error)
            raise
        finally:
            entry.log()
        await connection.send_bytes(answer)
        return True

    async def _answer(self, caller: Caller, message: bytes) -> bytes:
        def answer() -> bytes:
            caller.recheck()
            return caller.service().request(message, raise_if_busy=True)

        kind = None
        with suppress(ReplicationError):  # The service answers with the error.
            kind = wire.type_of(message)
        try:
            if kind is Pull:
                return await self._pulls.run(answer)
            if kind in (Push, Create, Ack):
                return await self._writes.run(answer)
            return await to_thread.run_sync(answer)
        except PeerBusyError:
            raise retry_later(503, "another writer held the database past the timeout") from None


class _Changes:
    """Changes to a caller's collectives, from any process. A burst counts as one."""

    def __init__(self, caller: Caller) -> None:
        self._caller = caller
        self._loop = asyncio.get_running_loop()
        self._changed = asyncio.Event()
        self.subscriptions = Subscriptions(caller.store.engine, self._wake)

    async def wait(self) -> None:
        await self._changed.wait()
        self._changed.clear()

    async def poll_collectives(self) -> None:
        """Creating a collective sends no notification, so new ones are found by polling."""
        while True:
            await anyio.sleep(POLL_SECONDS)
            if await to_thread.run_sync(self.subscribe):
                self._changed.set()

    def subscribe(self) -> bool:
        return self.subscriptions.update(row.cid for row in self._caller.reachable())

    def _wake(self) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._changed.set)
