"""How messages reach a peer."""

import random
import time
from collections.abc import Callable
from typing import Protocol, runtime_checkable

from hivemem.errors import ReplicationError

RETRY_SECONDS = 120.0  # For one request: four times a write's default wait for the lock.
STOP_CHECK_SECONDS = 0.1  # How soon a wait notices that the sync has been stopped.


@runtime_checkable
class Transport(Protocol):
    """The interface that carries a sync's messages to a peer. Implement it to use your own link.

    At the peer's end, pass each message to the `request` of `db.replication.transport()`, and carry
    its answer back. The link need not be reliable, since every message is safe to repeat.
    """

    @property
    def address(self) -> str:
        """A name for the peer. It is stored and shown in lists, so it must hold no secret."""

    def request(self, message: bytes) -> bytes:
        """Send a message to the peer, and return its answer.

        Raise `ReplicationError` or `OSError` if no answer comes in good time.
        """

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        """Arrange to call `wake` when the peer may have changed, and return a function to stop.

        Any thread may call `wake`. It is only a hint: a transport that cannot tell when the peer
        changes never calls it, and the peer is polled instead.
        """

    def close(self) -> None:
        """Close the transport's connections."""


class PeerBusyError(ReplicationError):
    """The peer refused a request for now, and asked for it again in `seconds`."""

    seconds = 1.0


def request_with_retries(
    transport: Transport, message: bytes, stopped: Callable[[], bool] = lambda: False
) -> bytes:
    """Waits as long as a busy peer asks, and sends again. Any message is safe to repeat."""
    deadline = time.monotonic() + RETRY_SECONDS
    while True:
        try:
            return transport.request(message)
        except PeerBusyError as error:
            # Jitter, so that replicas which were refused together do not come back together.
            retry_at = time.monotonic() + error.seconds * random.uniform(1, 1.5)
            while time.monotonic() < retry_at < deadline and not stopped():
                time.sleep(STOP_CHECK_SECONDS)
            if retry_at >= deadline or stopped():
                raise ReplicationError(str(error)) from None
