"""Where `hivemem serve` logs: requests to standard output, and problems to standard error."""

import logging
import os
import queue
import threading
import time
import traceback
from contextlib import suppress

from hivemem.server import request_log

STDOUT, STDERR = 1, 2
QUEUED_LINES = 10_000  # About a megabyte, held for a reader that has fallen behind.
FLUSH_SECONDS = 1.0  # How long exit waits for such a reader.
REPEAT_SECONDS = 10.0  # A problem is logged at most this often, since callers can cause a flood.


def start_logging() -> None:
    problems = _LineWriter(STDERR)
    problems.setLevel(logging.WARNING)
    problems.addFilter(_Throttle())
    problems.setFormatter(_ProblemFormatter())
    logging.getLogger().addHandler(problems)
    request_log.logger.addHandler(_LineWriter(STDOUT))
    request_log.logger.setLevel(logging.INFO)


class _LineWriter(logging.Handler):
    """Writes from its own thread, and drops lines rather than let a full pipe stop the server."""

    def __init__(self, descriptor: int) -> None:
        super().__init__()
        self._lines: queue.Queue[str | None] = queue.Queue(QUEUED_LINES)
        self._thread = threading.Thread(
            target=self._write, args=(descriptor,), name="hivemem-log", daemon=True
        )
        self._thread.start()

    def emit(self, record: logging.LogRecord) -> None:
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        with suppress(queue.Full):
            self._lines.put_nowait(f"{when} {self.format(record)}")

    def close(self) -> None:
        with suppress(queue.Full):
            self._lines.put_nowait(None)
        self._thread.join(FLUSH_SECONDS)
        super().close()

    def _write(self, descriptor: int) -> None:
        for line in iter(self._lines.get, None):
            # Not through sys.stdout: a daemon thread that holds its lock at exit aborts Python.
            with suppress(OSError):
                os.write(descriptor, line.encode("unicode_escape") + b"\n")


class _Throttle:
    """Passes one record in `REPEAT_SECONDS` from each line of code."""

    def __init__(self) -> None:
        self._next_at: dict[tuple[str, int], float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        source, now = (record.pathname, record.lineno), time.monotonic()
        if now < self._next_at.get(source, now):
            return False
        self._next_at[source] = now + REPEAT_SECONDS
        return True


class _ProblemFormatter(logging.Formatter):
    """The MCP SDK's messages and any exception's text can quote a request, so they are left out."""

    def format(self, record: logging.LogRecord) -> str:
        quotes_requests = record.name.partition(".")[0] in ("mcp", "sse_starlette")
        text = f"at line {record.lineno}" if quotes_requests else record.getMessage().strip()
        if record.exc_info and (error := record.exc_info[1]):
            while isinstance(error, BaseExceptionGroup):
                error = error.exceptions[0]
            frames = traceback.extract_tb(error.__traceback__)
            path = " > ".join(f"{frame.name}:{frame.lineno}" for frame in frames)
            text += f" ({type(error).__name__} in {path})"
        return f"{record.levelname} {record.name}: {text}"
