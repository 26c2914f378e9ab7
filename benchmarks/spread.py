"""How a collective for each of many users spreads over a Citus cluster, and what each takes."""

from pathlib import Path

import hivemem
from benchmarks.corpus import corpus
from benchmarks.timing import report, seconds, target
from hivemem import NewExperience
from hivemem.index.postgres.tables import scan_limit
from tests.support.citus import Cluster

EACH = 10
"""Experiences for each user."""
PLACES = (
    "SELECT count(*) FROM hivemem.collective_names JOIN pg_dist_shard_placement"
    " ON shardid = get_shard_id_for_distribution_column('hivemem.experiences', collective)"
    " GROUP BY {}"
)


def measure(size: int, folder: Path) -> None:
    texts, vectors, _, _ = corpus(size)
    users, dimension = size // EACH, vectors.shape[1]

    def record(name: str, start: int, count: int) -> None:
        db.collective(name, dimension=dimension).record_many(
            NewExperience(texts[at], embedding=vectors[at]) for at in range(start, start + count)
        )

    def create() -> None:
        for user in range(users):
            db.collective(f"user/{user}", dimension=dimension)

    with Cluster(durable=True) as cluster, hivemem.open(cluster.url, durability="fast") as db:
        shards = sum(db.distribute().values())
        empty = _bytes(cluster)
        report("creating a collective", seconds(create) / users * 1000, "ms")
        created = _bytes(cluster)
        for user in range(users):
            record(f"user/{user}", user * EACH, EACH)
        report("disk for each collective", (created - empty) / users, "bytes")
        report("disk for each experience", (_bytes(cluster) - created) / size, "bytes")
        for place, column, limit in (("worker", "nodeport", 1.05), ("shard", "shardid", 1.25)):
            counts = [count for (count,) in cluster.sql(PLACES.format(column))]
            report(f"collectives on the emptiest of {len(counts)} {place}s", min(counts))
            report(f"collectives on the fullest {place}", max(counts))
            target(
                f"the fullest {place} over the mean", max(counts) * len(counts) / users, "x", limit
            )

        record("large", 0, most := scan_limit(dimension))
        outgrowing = seconds(record, "large", most, 1)
        report(f"the write that gives a collective a table, in {shards} shards", outgrowing, "s")


def _bytes(cluster: Cluster) -> int:
    """Of the tables and indexes on every node."""
    sql = (
        "SELECT sum(pg_total_relation_size(oid))::bigint FROM pg_class"
        " WHERE relkind = 'r' AND relnamespace = 'hivemem'::regnamespace"
    )
    sizes = cluster.sql("SELECT result FROM run_command_on_all_nodes(%s)", sql)
    return sum(int(size) for (size,) in sizes)
