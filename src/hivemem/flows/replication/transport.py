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
    """Carries bytes to another database's `Service` and back. It need not be reliable."""

    @property
    def address(self) -> str:
        """Identifies the peer. It is stored and shown, so it must hold no secret."""

    def request(self, message: bytes) -> bytes:
        """The answer. Raises `ReplicationError` or `OSError` if there is none in good time."""

    def subscribe(self, wake: Callable[[], None]) -> Callable[[], None]:
        """Call `wake`, from any thread, when the peer may have changed. Returns the undo.

        It is only a hint. A transport that cannot tell never calls it, and is polled.
        """

    def close(self) -> None:
        """Release its connections."""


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
