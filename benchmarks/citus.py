"""The same calls on plain PostgreSQL and through a Citus coordinator, all syncing their commits."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import hivemem
from benchmarks.corpus import Corpus, corpus
from benchmarks.postgres import SETTINGS
from benchmarks.timing import in_turns, milliseconds, report, target
from hivemem import Collective, NewExperience
from tests.support.citus import Cluster
from tests.support.postgres import Server

SMALL = (100, 1000)
CALLS = 200
LIMIT = 2


def measure(size: int, folder: Path) -> None:
    data = corpus(size)
    with (
        Server(durable=True, **SETTINGS) as server,
        Cluster(durable=True, **SETTINGS) as cluster,
        hivemem.open(server.url) as plain,
        hivemem.open(cluster.url) as distributed,
    ):
        distributed.distribute()
        for count in (*SMALL, size):
            with ThreadPoolExecutor() as threads:
                pair = list(threads.map(partial(_filled, data, count), (plain, distributed)))
            for name, call in {
                "search": _search,
                "hybrid search": _hybrid,
                "write": _write,
            }.items():
                _compare(f"{name} in {count:,}", cluster, *(partial(call, data, c) for c in pair))


def _filled(data: Corpus, count: int, db: hivemem.Database) -> Collective:
    collective = db.collective(str(count), dimension=data.vectors.shape[1])
    pairs = zip(data.texts[:count], data.vectors, strict=False)
    collective.record_many(NewExperience(text, embedding=vector) for text, vector in pairs)
    return collective


def _search(data: Corpus, collective: Collective, at: int) -> None:
    collective.search(embedding=data.queries[at])


def _hybrid(data: Corpus, collective: Collective, at: int) -> None:
    collective.search(data.questions[at], embedding=data.queries[at])


def _write(data: Corpus, collective: Collective, at: int) -> None:
    collective.record(data.questions[at], embedding=data.queries[at])


def _compare(
    what: str, cluster: Cluster, plain: Callable[[int], None], citus: Callable[[int], None]
) -> None:
    calls = {"plain": plain, "citus": citus}
    in_turns(calls, range(CALLS, CALLS + 20))  # Warms up.
    nodes = {"coordinator": [cluster.coordinator], "worker": cluster.workers}
    backends = {role: _backends(cluster, servers) for role, servers in nodes.items()}
    before = {role: _processor_milliseconds(pids) for role, pids in backends.items()}
    taken = {name: milliseconds(each) for name, each in in_turns(calls, range(CALLS)).items()}
    report(f"{what}, plain PostgreSQL", taken["plain"], "ms")
    report(f"{what}, Citus", taken["citus"], "ms")
    target(f"{what}, Citus over plain", taken["citus"] / taken["plain"], "x", LIMIT)
    for role, pids in backends.items():
        used = _processor_milliseconds(pids) - before[role]
        report(f"{what}, processor time of the {role}", used / CALLS, "ms")


def _backends(cluster: Cluster, servers: Iterable[Server]) -> list[int]:
    """The processes that serve hivemem, and those that serve its coordinator."""
    sql = (
        "SELECT pid FROM pg_stat_activity WHERE backend_type = 'client backend'"
        " AND application_name ~ '^(hivemem|citus_internal)'"
    )
    return [pid for server in servers for (pid,) in cluster.sql(sql, on=server)]


def _processor_milliseconds(pids: Iterable[int]) -> float:
    return sum(int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) for pid in pids) / 1e6
