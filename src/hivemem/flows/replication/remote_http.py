"""Replication over HTTP: a POST for each message."""

import logging
import random
import threading
from collections.abc import Callable

import httpx
from websockets.sync.client import ClientConnection

from hivemem.errors import ReplicationError
from hivemem.flows.replication import wire
from hivemem.flows.replication.remote import ANSWER_SECONDS, CONNECT_SECONDS, Remote
from hivemem.flows.replication.remote_socket import dial

FIRST_BACKOFF = 0.1
LAST_BACKOFF = 30.0
logger = logging.getLogger("hivemem.replication")


class HttpTransport:
    def __init__(self, remote: Remote) -> None:
        self._remote = remote
        self._client = httpx.Client(
            headers={**remote.headers, "Content-Type": "application/octet-stream"},
            verify=remote.tls or True,
            timeout=httpx.Timeout(ANSWER_SECONDS, connect=CONNECT_SECONDS),
            # Servers commonly drop an idle connection at 5 seconds, just as a follower asks again.
            limits=httpx.Limits(keepalive_expiry=3),
        )

    @property
    def address(self) -> str:
        return self._remote.address

    def request(self, message: bytes) -> bytes:
        remote, body = self._remote, bytearray()
        if self._client.is_closed:
            raise remote.failure("cannot reach", "the manager is closed")
        try:
            with self._client.stream("POST", remote.http_url, content=message) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > wire.MESSAGE_BYTES:
                        raise remote.failure("refused the answer of", "it is over the size limit")
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise remote.failure("cannot reach", error) from None
        if response.status_code != httpx.codes.OK:
            raise remote.refusal(response.status_code, bytes(body))
        return bytes(body)

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        return _Listener(self._remote, wake).stop

    def close(self) -> None:
        self._client.close()


class _Listener:
    """Hears of news on a WebSocket. Where a proxy allows none, the follower's interval remains."""

    def __init__(self, remote: Remote, wake: Callable[[], None]) -> None:
        self._stopped = threading.Event()
        self._connection: ClientConnection | None = None
        threading.Thread(target=self._run, args=(remote, wake), name="hivemem", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()
        if self._connection:
            self._connection.close()

    def _run(self, remote: Remote, wake: Callable[[], None]) -> None:
        backoff = FIRST_BACKOFF
        while not self._stopped.is_set():
            try:
                with dial(remote) as self._connection:
                    backoff = FIRST_BACKOFF
                    while not self._stopped.is_set():
                        wake()
                        self._connection.recv()
            except ReplicationError as error:
                logger.debug("changes are not being announced: %s", error)
            self._stopped.wait(backoff * random.uniform(0.5, 1))
            backoff = min(backoff * 2, LAST_BACKOFF)
