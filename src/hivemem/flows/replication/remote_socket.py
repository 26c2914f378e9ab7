"""Replication over a WebSocket. Binary frames ask and answer in turn; a text frame is news."""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from hivemem.flows.replication import wire
from hivemem.flows.replication.remote import ANSWER_SECONDS, CONNECT_SECONDS, Remote

# At the debug level, the library would log the Authorization header.
_logger = logging.getLogger("hivemem.replication.socket")
_logger.setLevel(logging.INFO)


@contextmanager
def dial(remote: Remote) -> Iterator[ClientConnection]:
    class Unredirected(ClientConnection):
        def handshake(self, *args: Any, **options: Any) -> None:
            try:
                super().handshake(*args, **options)
            except InvalidStatus as error:
                response = error.response
                raise remote.refusal(response.status_code, bytes(response.body or b"")) from None

    try:
        with connect(
            remote.socket_url,
            ssl=remote.tls,
            additional_headers=remote.headers,
            compression=None,  # Most of a batch is vectors, which do not shrink.
            max_size=wire.MESSAGE_BYTES,
            open_timeout=CONNECT_SECONDS,
            ping_timeout=ANSWER_SECONDS,  # On a slow line, a pong waits behind a batch.
            close_timeout=1,
            logger=_logger,
            create_connection=Unredirected,
        ) as connection:
            yield connection
    except (WebSocketException, OSError) as error:
        raise remote.failure("cannot reach", error) from None


class _Line:
    """One connection, and the thread that reads it."""

    def __init__(self, remote: Remote, wake: Callable[[], None]) -> None:
        self._remote = remote
        self._opened = ExitStack()
        self._connection = self._opened.enter_context(dial(remote))
        self._answers: SimpleQueue[bytes | ConnectionClosed] = SimpleQueue()
        self.alive = True
        threading.Thread(target=self._read, args=(wake,), name="hivemem-line", daemon=True).start()

    def ask(self, message: bytes) -> bytes:
        with suppress(ConnectionClosed):  # The reader says why.
            self._connection.send(message)
        try:
            answer = self._answers.get(timeout=ANSWER_SECONDS)
        except Empty:
            raise self._remote.failure("no answer from", "timed out") from None
        if isinstance(answer, ConnectionClosed):
            reason = answer.rcvd and answer.rcvd.reason
            raise self._remote.failure("lost the connection to", reason or answer)
        return answer

    def close(self) -> None:
        self.alive = False
        self._opened.close()

    def _read(self, wake: Callable[[], None]) -> None:
        try:
            while True:
                frame = self._connection.recv()
                if isinstance(frame, str):
                    wake()
                else:
                    self._answers.put(frame)
        except ConnectionClosed as closed:
            self.alive = False
            self._answers.put(closed)
            wake()  # The exchange that follows connects again, and backs off if it cannot.


class SocketTransport:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._turn = threading.Lock()
        self._line: _Line | None = None
        self._wakes: list[Callable[[], None]] = []
        self._closed = False

    @property
    def address(self) -> str:
        return self._remote.address

    def request(self, message: bytes) -> bytes:
        with self._turn:
            if self._closed:
                raise self._remote.failure("cannot reach", "the manager is closed")
            if not (self._line and self._line.alive):
                self._hang_up()
                self._line = _Line(self._remote, self._wake)
            try:
                return self._line.ask(message)
            except BaseException:
                self._hang_up()  # A late answer would be taken for that to the next request.
                raise

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        self._wakes.append(wake)
        return lambda: self._wakes.remove(wake)

    def close(self) -> None:
        self._closed = True
        self._hang_up()

    def _hang_up(self) -> None:
        if self._line:
            self._line.close()

    def _wake(self) -> None:
        for wake in list(self._wakes):
            wake()
