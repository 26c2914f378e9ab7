"""How messages reach a peer."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable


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
