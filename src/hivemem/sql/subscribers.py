"""The callers in this process that wait for a collective to change."""

from collections.abc import Callable


def poll_interval(*, notified: bool) -> float:
    """Polling is a safety net where notifications work, and sets the latency where they do not."""
    return 1.0 if notified else 0.05


class Subscribers:
    def __init__(self) -> None:
        # No lock: each use is one atomic dict call, and garbage collection may unsubscribe anytime.
        self._waiting: dict[object, tuple[int, Callable[[], None]]] = {}

    def add(self, cid: int, wake: Callable[[], None]) -> Callable[[], None]:
        ticket = object()
        self._waiting[ticket] = (cid, wake)

        def remove() -> None:
            self._waiting.pop(ticket, None)

        return remove

    def wake(self, cid: int | None = None) -> None:
        """Wake those who wait for one collective, or for any."""
        for wanted, wake in self._waiting.copy().values():
            if cid is None or cid == wanted:
                wake()
