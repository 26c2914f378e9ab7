"""The manual's Citus page, followed on servers that have nothing but Citus installed."""

import re
import shutil

import psycopg
import pytest

import hivemem
from tests.support import examples

PAGE = "docs/how-to/citus.md"
HOSTS = ["db", "worker-1", "worker-2", "worker-3"]


def sql_blocks():
    fences = examples.FENCE.finditer((examples.ROOT / PAGE).read_text(encoding="utf-8"))
    return [fence["code"] for fence in fences if fence["info"] == "sql"]


@pytest.mark.parametrize("cluster", [0], indirect=True)  # Only for its settings.
def test_the_page_leads_to_a_working_cluster(cluster, tmp_path):
    create, join, log_in, add_worker, rebalance = sql_blocks()
    servers = {host: cluster.blank_server() for host in HOSTS}
    coordinator, *workers, newcomer = servers.values()

    def psql(server, script, database="memory"):
        script = re.sub(
            r"'([\w-]+)\.example\.com', 5432",
            lambda address: f"'127.0.0.1', {servers[address[1]].port}",
            script,
        )
        assert "example.com" not in script
        for line in script.splitlines():
            if line.startswith("\\connect "):
                database = line.split()[1]
                continue
            with psycopg.connect(server.url, dbname=database, autocommit=True) as connection:
                cursor = connection.execute(line)
                rows = cursor.fetchall() if cursor.description else []
        return rows

    for server in servers.values():
        passwords = server.folder / ".pgpass"
        passwords.write_text(f"*:*:*:postgres:{server.password}\n")
        passwords.chmod(0o600)
        shutil.chown(passwords, server.folder.stat().st_uid)
        psql(server, create, "postgres")
    psql(coordinator, join)
    for server in (coordinator, *workers):
        psql(server, log_in)

    url = f"postgresql://agents:a%20secret@127.0.0.1:{coordinator.port}/memory"
    examples.run(PAGE, tmp_path, url)

    psql(coordinator, add_worker)
    psql(newcomer, log_in)
    psql(coordinator, f"{rebalance}SELECT citus_rebalance_wait();")
    assert (newcomer.port,) in psql(coordinator, "SELECT nodeport FROM citus_shards")
    with hivemem.open(url) as db:
        assert db.collective("user/ann").search("seats")
