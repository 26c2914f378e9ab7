"""Keeps a task's heartbeat going from a thread of its own."""

import threading
from contextlib import suppress

from hivemem.errors import NotFoundError, StorageError
from hivemem.kernel.store import Actor
from hivemem.model import times
from hivemem.records import activity

BEATS = 3  # Heartbeats within the time that makes a task stale, so that one or two may be late.
LONGEST_PAUSE = 30.0  # Seconds. Bounds how long a lowered stale time can go unnoticed.


class Heartbeat:
    """Registers a task, and beats until it is stopped, ended or replaced."""

    def __init__(
        self, actor: Actor, named: str | None, task: str, summary: str | None, window: str
    ) -> None:
        self._actor = actor
        with actor.write() as write:
            self.row = activity.register(write, named, task, summary, window)
            self._stale_after = activity.stale_after(write)
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._run, name="hivemem-heartbeat", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()
        # A task that cannot be ended goes stale, which is no reason to fail finished work.
        with suppress(NotFoundError, StorageError), self._actor.write() as write:
            activity.end(write, self.row.agent, self.row.window, self.row.started_at)

    def _run(self) -> None:
        with suppress(NotFoundError):
            while not self._stopped.wait(self._pause):
                with suppress(StorageError), self._actor.write() as write:  # Retried next beat.
                    activity.heartbeat(write, self.row.agent, self.row.window, self.row.started_at)
                    self._stale_after = activity.stale_after(write)

    @property
    def _pause(self) -> float:
        return min(self._stale_after / times.SECOND / BEATS, LONGEST_PAUSE)
