"""Prometheus metrics: this process's requests, and the state of the caller's collectives."""

from collections.abc import Iterator
from dataclasses import dataclass

from anyio import to_thread
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hivemem.errors import PermissionDeniedError
from hivemem.flows.replication.status import known_peers
from hivemem.flows.tokens import Caller


class Metrics:
    def __init__(self) -> None:
        self._registry = own = CollectorRegistry()
        self.requests = Counter(
            "hivemem_requests", "Requests that have ended.", ["route", "status"], registry=own
        )
        self.seconds = Histogram(
            "hivemem_request_seconds", "How long requests took.", ["route"], registry=own
        )
        self.open = Gauge(
            "hivemem_open_requests", "Requests and sockets now open.", ["route"], registry=own
        )

    async def serve(self, caller: Caller, scope: Scope, receive: Receive, send: Send) -> None:
        if caller.hash and caller.scope.agent:
            raise PermissionDeniedError("metrics need a replica's token, not an agent's")
        stored = await to_thread.run_sync(generate_latest, _Collectives(caller))
        text = generate_latest(self._registry) + stored
        await Response(text, media_type="text/plain; version=0.0.4")(scope, receive, send)


@dataclass(frozen=True)
class _Collectives:
    caller: Caller

    def collect(self) -> Iterator[Metric]:
        by = ["collective"]
        changes = CounterMetricFamily("hivemem_changes", "Changes ever made.", labels=by)
        peers = GaugeMetricFamily("hivemem_peers", "Known replicas.", labels=by)
        lag = GaugeMetricFamily("hivemem_peer_lag", "Changes the slowest peer lacks.", labels=by)
        lags: dict[str, list[int]] = {}
        for peer in known_peers(self.caller.store):
            lags.setdefault(peer.collective, []).append(peer.lag or 0)
        for collective in self.caller.reachable():
            if not collective.purpose:
                changes.add_metric([collective.name], collective.seq)
                peers.add_metric([collective.name], len(lags.get(collective.name, ())))
                lag.add_metric([collective.name], max(lags.get(collective.name, [0])))
        yield from (changes, peers, lag)
