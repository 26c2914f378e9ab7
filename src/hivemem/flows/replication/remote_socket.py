"""Replication over a WebSocket. Binary frames are requests and answers; text frames notify."""

import logging
import re
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from hivemem.flows.replication import wire
from hivemem.flows.replication.endpoint import ANSWER_SECONDS, CONNECT_SECONDS, Endpoint

# An open socket has no status or headers, so a busy server puts them in its reason for closing.
_RETRY_LATER = re.compile(r"(429|503), Retry-After: (\d+), (.*)")
# At the debug level, the library would log the Authorization header.
_logger = logging.getLogger("hivemem.replication.socket")
_logger.setLevel(logging.INFO)


@contextmanager
def open_socket(server: Endpoint) -> Iterator[ClientConnection]:
    request_sent = threading.Event()

    class Client(ClientConnection):
        """Follows no redirect, and reads nothing until its opening request has been sent.

        The library reads on a thread of its own. If that thread takes in TLS 1.3's session tickets
        while another writes, OpenSSL can lose the write, and the handshake then times out.
        """

        def recv_events(self) -> None:
            request_sent.wait(CONNECT_SECONDS)
            super().recv_events()

        def send_data(self) -> None:
            try:
                super().send_data()
            finally:
                request_sent.set()

        def handshake(self, *args: Any, **options: Any) -> None:
            try:
                super().handshake(*args, **options)
            except InvalidStatus as error:
                status, body = error.response.status_code, bytes(error.response.body or b"")
                retry_after = next(iter(error.response.headers.get_all("Retry-After")), None)
                raise server.refusal(status, body, retry_after) from None

    try:
        with connect(
            server.socket_url,
            ssl=server.tls,
            additional_headers=server.headers,
            compression=None,  # Most of a batch is vectors, which do not shrink.
            max_size=wire.MESSAGE_BYTES,
            open_timeout=CONNECT_SECONDS,
            ping_timeout=ANSWER_SECONDS,  # On a slow link, a pong waits behind a batch.
            close_timeout=1,
            logger=_logger,
            create_connection=Client,
        ) as connection:
            yield connection
    except (WebSocketException, OSError) as error:
        raise server.failure("cannot reach", error) from None


class _Connection:
    """One connection, and the thread that reads it."""

    def __init__(self, server: Endpoint, wake: Callable[[], None]) -> None:
        self._server = server
        self._opened = ExitStack()
        self._socket = self._opened.enter_context(open_socket(server))
        self._answers: SimpleQueue[bytes | ConnectionClosed] = SimpleQueue()
        self.alive = True
        threading.Thread(
            target=self._read, args=(wake,), name="hivemem-socket", daemon=True
        ).start()

    def request(self, message: bytes) -> bytes:
        with suppress(ConnectionClosed):  # The reading thread reports the reason.
            self._socket.send(message)
        try:
            answer = self._answers.get(timeout=ANSWER_SECONDS)
        except Empty:
            raise self._server.failure("no answer from", "timed out") from None
        if isinstance(answer, ConnectionClosed):
            reason = answer.rcvd and answer.rcvd.reason
            if busy := _RETRY_LATER.fullmatch(reason or ""):
                raise self._server.refusal(int(busy[1]), busy[3].encode(), busy[2])
            raise self._server.failure("lost the connection to", reason or answer)
        return answer

    def close(self) -> None:
        self.alive = False
        self._opened.close()

    def _read(self, wake: Callable[[], None]) -> None:
        try:
            while True:
                frame = self._socket.recv()
                if isinstance(frame, str):
                    wake()
                else:
                    self._answers.put(frame)
        except ConnectionClosed as closed:
            self.alive = False
            self._answers.put(closed)
            wake()  # The exchange that follows connects again, and backs off if it cannot.


class SocketTransport:
    def __init__(self, server: Endpoint) -> None:
        self._server = server
        self._request_lock = threading.Lock()
        self._connection: _Connection | None = None
        self._subscribers: list[Callable[[], None]] = []
        self._closed = False

    @property
    def address(self) -> str:
        return self._server.address

    def request(self, message: bytes) -> bytes:
        with self._request_lock:
            if self._closed:
                raise self._server.failure("cannot reach", "the manager is closed")
            if not (self._connection and self._connection.alive):
                self._disconnect()
                self._connection = _Connection(self._server, self._wake)
            try:
                return self._connection.request(message)
            except BaseException:
                self._disconnect()  # A late answer would be matched with the next request.
                raise

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        self._subscribers.append(wake)
        return lambda: self._subscribers.remove(wake)

    def close(self) -> None:
        self._closed = True
        self._disconnect()

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()

    def _wake(self) -> None:
        for wake in list(self._subscribers):
            wake()
