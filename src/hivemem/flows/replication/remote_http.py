"""Replication over HTTP: a POST for each message."""

import random
import threading
from collections.abc import Callable

import httpx
from websockets.sync.client import ClientConnection

from hivemem.errors import ReplicationError
from hivemem.flows.replication import wire
from hivemem.flows.replication.endpoint import ANSWER_SECONDS, CONNECT_SECONDS, Endpoint
from hivemem.flows.replication.remote_socket import open_socket
from hivemem.flows.replication.sync_loop import FIRST_BACKOFF, logger

LAST_BACKOFF = 30.0  # Seconds. Polling covers the gap, so reconnecting can afford to be slow.


class HttpTransport:
    def __init__(self, server: Endpoint) -> None:
        self._server = server
        self._client = httpx.Client(
            headers={**server.headers, "Content-Type": "application/octet-stream"},
            verify=server.tls or True,
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS),
            # Servers commonly drop an idle connection at 5 seconds, just as a replica polls again.
            limits=httpx.Limits(keepalive_expiry=3),
        )

    @property
    def address(self) -> str:
        return self._server.address

    def request(self, message: bytes) -> bytes:
        server, body = self._server, bytearray()
        if self._client.is_closed:
            raise server.failure("cannot reach", "the manager is closed")
        try:
            with self._client.stream("POST", server.http_url, content=message) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > wire.MESSAGE_BYTES:
                        raise server.failure("refused the answer of", "it is over the size limit")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise server.failure("cannot reach", error) from None
        if response.status_code != httpx.codes.OK:
            retry_after = response.headers.get("Retry-After")
            raise server.refusal(response.status_code, bytes(body), retry_after)
        return bytes(body)

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        return _Listener(self._server, wake).stop

    def close(self) -> None:
        self._client.close()


class _Listener:
    """Receives change notifications on a WebSocket. If a proxy allows none, polling remains."""

    def __init__(self, server: Endpoint, wake: Callable[[], None]) -> None:
        self._stopped = threading.Event()
        self._connection: ClientConnection | None = None
        threading.Thread(target=self._run, args=(server, wake), name="hivemem", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        if self._connection:
            self._connection.close()

    def _run(self, server: Endpoint, wake: Callable[[], None]) -> None:
        backoff = FIRST_BACKOFF
        while not self._stopped.is_set():
            try:
                with open_socket(server) as self._connection:
                    backoff = FIRST_BACKOFF
                    while not self._stopped.is_set():
                        wake()
                        self._connection.recv()
            except ReplicationError as error:
                logger.debug("changes are not being announced: %s", error)
            self._stopped.wait(backoff * random.uniform(0.5, 1))
            backoff = min(backoff * 2, LAST_BACKOFF)
