"""What keeps one app responsive under load: rate limits, write queues and deadlines on bodies."""

import io
import math
import time
from collections import Counter, OrderedDict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import anyio
from anyio import to_thread
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request

# Requests a second for each token. An agent makes a few, and a sync one for each batch.
RATE_LIMIT = 100
BURST_SECONDS = 5  # A token that has been quiet may spend this many seconds' allowance at once.
OPEN_REQUESTS = 256  # For each token: a quarter of the server's connections.

# Writes that run at once. It leaves most of anyio's 40 threads, and of the 32 connections to
# PostgreSQL, for reads, while several writes can still embed their text side by side.
WRITE_SLOTS = 8
STALL_SECONDS = 2.0  # Far longer than an ordinary write, and shorter than clients' timeouts.
WAITING_WRITES = 128  # Room for a large team that writes at once. Each holds its body in memory.

REQUEST_SECONDS = 10.0  # A half-sent request may pause this long, enough for several lost packets.
SLOWEST_UPLOAD = 1024  # Bytes a second. Any real link is faster, and a deliberate trickle is not.

T = TypeVar("T")


def retry_later(status: int, reason: str, seconds: float = 1) -> HTTPException:
    return HTTPException(status, reason, {"Retry-After": str(math.ceil(seconds))})


class TokenLimits:
    """Limits each token's rate and open requests. Callers with no token are not limited.

    The rate is a token bucket, kept as the time at which it will be full again (GCRA). Only valid
    tokens have one, and full buckets are dropped, so memory follows the tokens now in use.
    """

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._full_at: OrderedDict[bytes, float] = OrderedDict()
        self._open: Counter[bytes] = Counter()

    def charge(self, token: bytes | None) -> None:
        """Count one request, or refuse it with 429."""
        if token is None:
            return
        now = time.monotonic()
        while self._full_at and next(iter(self._full_at.values())) <= now:
            self._full_at.popitem(last=False)
        full_at = max(self._full_at.get(token, now), now)
        if (wait := full_at - now - BURST_SECONDS) >= 0:
            reason = f"this token is over its limit of {self._rate:,} requests a second"
            raise retry_later(429, reason, max(wait, 1))
        self._full_at[token] = full_at + 1 / self._rate
        self._full_at.move_to_end(token)

    @contextmanager
    def request(self, token: bytes | None) -> Iterator[None]:
        """Charge a request, and count it as open until the block ends."""
        if token is None:
            yield
            return
        if self._open[token] >= OPEN_REQUESTS:
            raise retry_later(429, f"this token already has {OPEN_REQUESTS} requests open")
        self.charge(token)
        self._open[token] += 1
        try:
            yield
        finally:
            self._open[token] -= 1
            if not self._open[token]:
                del self._open[token]


class WriteQueue:
    """Lets a few writes run at once, so that those blocked on the lock cannot take every thread.

    The others wait on the event loop for as long as the queue moves, so a burst is absorbed. Once
    no write has ended for `STALL_SECONDS`, they are refused with 503.
    """

    def __init__(self, slots: int) -> None:
        self._slots = anyio.Semaphore(slots)
        self._threads = anyio.CapacityLimiter(slots)
        self._waiting: set[anyio.CancelScope] = set()

    async def acquire(self) -> None:
        if len(self._waiting) < WAITING_WRITES:
            with anyio.move_on_after(STALL_SECONDS) as wait:
                self._waiting.add(wait)
                try:
                    return await self._slots.acquire()
                finally:
                    self._waiting.remove(wait)
        raise retry_later(503, "too many writes are waiting for the database")

    def release(self) -> None:
        self._slots.release()
        for wait in self._waiting:
            wait.deadline = anyio.current_time() + STALL_SECONDS

    async def run(self, write: Callable[[], T]) -> T:
        await self.acquire()
        try:
            return await to_thread.run_sync(write, limiter=self._threads)
        finally:
            self.release()


async def read_body(request: Request, limit: int) -> bytes:
    """The whole body, held in memory once. It must keep arriving, and stay within `limit`."""

    def require_size(size: int) -> None:
        if size > limit:
            raise HTTPException(413, f"the message is over the limit of {limit:,} bytes")

    require_size(int(request.headers.get("content-length", 0)))
    body = io.BytesIO()  # Unlike a bytearray, it becomes bytes without a copy.
    try:
        # Not `fail_after`, which raises nothing if the deadline is moved just after it has passed.
        with anyio.move_on_after(REQUEST_SECONDS) as timeout:
            async for chunk in request.stream():
                body.write(chunk)
                require_size(body.tell())
                earned = timeout.deadline + len(chunk) / SLOWEST_UPLOAD
                timeout.deadline = min(earned, anyio.current_time() + REQUEST_SECONDS)
            return body.getvalue()
    except ClientDisconnect:
        raise HTTPException(400, "the message was cut short") from None
    raise HTTPException(408, "the message stopped, or came too slowly", {"Connection": "close"})
