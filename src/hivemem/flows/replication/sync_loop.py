"""Runs exchanges with a peer: one on request, or in a thread whenever either side changes."""

import logging
import random
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing

from hivemem.errors import HivememError
from hivemem.flows.replication.exchange import Exchange, Plan
from hivemem.flows.replication.service import Scope
from hivemem.flows.replication.subscriptions import Subscriptions
from hivemem.flows.replication.transport import Transport
from hivemem.kernel import tracing
from hivemem.kernel.store import Store
from hivemem.model.replication import SyncReport

FIRST_BACKOFF = 0.1  # Seconds. It doubles, so starting low costs only a few early retries.
logger = logging.getLogger("hivemem.replication")


class SyncLoop:
    def __init__(self, store: Store, transport: Transport, plan: Plan) -> None:
        self._store = store
        self._transport = transport
        self._plan = plan
        self._exchange_lock = threading.Lock()
        self._thread_lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._wake = threading.Event()
        self._skipped: tuple[str, ...] = ()
        self.pulled = self.pushed = self.failures = 0
        self.synced_at: int | None = None
        self.error: str | None = None

    @property
    def running(self) -> bool:
        thread = self._thread
        return thread is not None and thread.is_alive() and not self._stop.is_set()

    def sync(self, stopped: Callable[[], bool] = lambda: False) -> SyncReport:
        with self._exchange_lock, tracing.span(self._store, "sync") as count:
            exchange = Exchange(self._store, self._transport, self._plan, stopped)
            try:
                report = exchange.run()
            except Exception as error:
                self.error, self.failures = str(error), self.failures + 1
                raise
            finally:
                done = exchange.report
                self.pulled += done.pulled
                self.pushed += done.pushed
                count(pulled=done.pulled, pushed=done.pushed, refused=len(done.refused))
            if not stopped():
                self.error, self.failures, self.synced_at = None, 0, self._store.now()
            return report

    def start(self, interval: float, max_backoff: float) -> None:
        with self._thread_lock:
            if not self.running:
                self._stop = threading.Event()
                self._thread = threading.Thread(
                    target=self._run,
                    args=(self._stop, interval, max_backoff),
                    name="hivemem-replication",
                    daemon=True,
                )
                self._thread.start()

    def stop(self) -> None:
        with self._thread_lock:
            self._stop.set()
            self._wake.set()
            thread = self._thread
        if thread and thread is not threading.current_thread():
            thread.join()

    def _run(self, stop: threading.Event, interval: float, max_backoff: float) -> None:
        listening = False
        backoff = FIRST_BACKOFF
        with ExitStack() as undo:
            local = undo.enter_context(closing(Subscriptions(self._store.engine, self._wake.set)))
            while not stop.is_set():
                self._wake.clear()
                try:
                    self._subscribe(local)
                    if not listening:
                        undo.callback(self._transport.subscribe(self._wake.set))
                        listening = True
                    self._log_warnings(self.sync(stop.is_set))
                    if self._subscribe(local):  # A new collective may have had writes already.
                        self._wake.set()
                except (HivememError, OSError) as error:
                    self.error = str(error)
                    if self._store.closed:
                        return
                    logger.info("replication will try again: %s", error)
                    # Jitter, so that replicas do not all reconnect at once when a hub restarts.
                    stop.wait(min(backoff, max_backoff) * random.uniform(0.5, 1))
                    backoff = min(backoff * 2, max_backoff)
                else:
                    backoff = FIRST_BACKOFF
                    if not stop.is_set():
                        self._wake.wait(interval)

    def _log_warnings(self, report: SyncReport) -> None:
        for line in report.refused:
            logger.warning("Refused %s", line)
        for line in report.skipped:
            if line not in self._skipped:  # Every exchange skips it again.
                logger.warning("Skipped %s", line)
        self._skipped = report.skipped

    def _subscribe(self, local: Subscriptions) -> bool:
        with self._store.engine.read() as tx:
            cids = [collective.cid for collective in Scope(self._plan.collectives).reachable(tx)]
        return local.update(cids)
