"""Wakes watchers in other processes through named pipes in a folder beside the database.

A wake-up is only a hint to read the log. Where pipes cannot be made, watchers poll instead.
"""

import os
import sys
import threading
from contextlib import suppress
from pathlib import Path

from hivemem.sql.subscribers import Subscribers

CID_BYTES = 8
STOP = bytes(CID_BYTES)  # No collective has the number 0.


class Wakeups:
    def __init__(self, database: Path, subscribers: Subscribers) -> None:
        self._folder = Path(f"{database}-watchers")
        self._subscribers = subscribers
        self._lock = threading.Lock()
        self._pipe: Path | None = None
        self._pid = 0

    @property
    def listening(self) -> bool:
        return self._pid == os.getpid()

    def listen(self) -> None:
        with self._lock, suppress(OSError):
            if self.listening or not hasattr(os, "mkfifo"):
                return
            self._folder.mkdir(exist_ok=True)
            pipe = self._folder / os.urandom(8).hex()
            # Writers remove a pipe that nobody reads, so it is hidden from them until it is open.
            hidden = pipe.with_name(f".{pipe.name}")
            os.mkfifo(hidden)
            descriptor = os.open(hidden, os.O_RDWR)
            hidden.rename(pipe)
            self._pipe, self._pid = pipe, os.getpid()
            threading.Thread(
                target=self._relay, args=(descriptor,), name="hivemem-wakeups", daemon=True
            ).start()

    def send(self, cid: int) -> None:
        with suppress(OSError):
            for name in os.listdir(self._folder):  # noqa: PTH208 - cheaper, and run by every write
                if not name.startswith(".") and (pipe := self._folder / name) != self._own_pipe():
                    _signal(pipe, cid.to_bytes(CID_BYTES))

    def close(self) -> None:
        with self._lock, suppress(OSError):
            if pipe := self._own_pipe():
                self._pid = 0
                _signal(pipe, STOP)
                pipe.unlink()
                self._folder.rmdir()

    def _own_pipe(self) -> Path | None:
        return self._pipe if self.listening else None

    def _relay(self, descriptor: int) -> None:
        while True:
            data = os.read(descriptor, 512 * CID_BYTES)
            signals = {data[at : at + CID_BYTES] for at in range(0, len(data), CID_BYTES)}
            if STOP in signals:
                return os.close(descriptor)
            for signal in signals:
                self._subscribers.wake(int.from_bytes(signal))


def _signal(pipe: Path, message: bytes) -> None:
    if sys.platform == "win32":  # Its folders hold no pipes.
        return
    with suppress(OSError):  # A full pipe already holds a wake-up.
        if not pipe.is_fifo():
            return
        try:
            descriptor = os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)
        except PermissionError:
            return
        except OSError:  # Its reader has died.
            pipe.unlink()
            return
        try:
            os.write(descriptor, message)
        finally:
            os.close(descriptor)
