"""Citus, compiled from a source archive, and a throwaway cluster of it on loopback."""

import hashlib
import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.postgres import Server, Unavailable, installed

CITUS = os.environ.get("HIVEMEM_TEST_CITUS", "")
"""A cluster's URL, or an archive of Citus's source. With either, the tests run on Citus."""
IS_URL = "://" in CITUS


def binaries():
    """The programs of a PostgreSQL that has Citus. Each archive is compiled once."""
    if not (archive := Path(CITUS).absolute()).is_file():
        raise Unavailable(
            "Set HIVEMEM_TEST_CITUS to an archive of Citus 14's source, as"
            " https://github.com/citusdata/citus/releases has them."
        )
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()[:12]
    return installed(f"citus-{digest}", lambda prefix: _compile(archive, prefix))


def _compile(archive, prefix):
    if missing := [tool for tool in ("gcc", "make", "tar") if not shutil.which(tool)]:
        raise Unavailable(f"Compiling Citus needs {' and '.join(missing)}.")
    with tempfile.TemporaryDirectory(prefix="hivemem-citus-") as source:

        def run(*command):
            done = subprocess.run(command, cwd=source, capture_output=True, text=True, umask=0o022)
            if done.returncode:
                raise Unavailable(f"{command[0]} failed on {archive}:\n{done.stderr[-2000:]}")

        run("tar", "--extract", "--strip-components=1", f"--file={archive}")
        # conda-forge's server headers include this one, which glibc has since merged into locale.h.
        Path(source, "xlocale.h").write_text("#include <locale.h>\n")
        run(
            "./configure",
            *(f"--without-{library}" for library in ("libcurl", "lz4", "zstd")),
            "CC=gcc",
            f"PG_CONFIG={prefix}/bin/pg_config",
            f"CPPFLAGS=-I{prefix}/include -I{source}",
            f"LDFLAGS=-L{prefix}/lib -Wl,-rpath,{prefix}/lib",
        )
        # These replace the server's own flags, some of which only its newer compiler knows.
        flags = "CFLAGS=-std=gnu11 -O2 -w -fPIC -fwrapv -fno-strict-aliasing"
        run("make", f"--jobs={os.cpu_count()}", "CC=gcc", flags, "with_llvm=no", "install")


class Cluster:
    """A coordinator and its workers. `with` starts them and at the end removes them.

    Keywords go to each `Server`.
    """

    def __init__(self, workers=2, **settings):
        password = secrets.token_hex(8)
        self._settings = {
            "programs": binaries(),
            "password": password,
            "shared_preload_libraries": "citus",
            "citus.local_hostname": "127.0.0.1",
            "citus.node_conninfo": "sslmode=disable",  # No TLS, like a single `Server`.
            "wal_level": "logical",  # So that shards can move while they are written to.
            **settings,
        }
        self._first_workers = workers
        self._servers = ExitStack()
        self.workers = []

    def __enter__(self):
        with self._servers:
            self.coordinator = self._start_node()
            self.url = self.coordinator.url
            self.sql("SELECT citus_set_coordinator_host('127.0.0.1', %s)", self.coordinator.port)
            for _ in range(self._first_workers):
                self.add_worker()
            self.sql("CREATE EXTENSION vector")
            self._servers = self._servers.pop_all()
        return self

    def __exit__(self, *_):
        self._servers.close()

    def add_worker(self):
        self.workers.append(worker := self._start_node())
        self.sql("SELECT citus_add_node('127.0.0.1', %s)", worker.port)
        return worker

    def sql(self, statement, *args, on=None):
        """Run a statement on the coordinator, or on another node. Returns its rows."""
        import psycopg

        with psycopg.connect((on or self.coordinator).url, autocommit=True) as connection:
            cursor = connection.execute(statement, args or None)
            return cursor.fetchall() if cursor.description else []

    def blank_server(self):
        """A server that loads Citus, and on which nothing has been set up."""
        return self._servers.enter_context(Server(**self._settings))

    def _start_node(self):
        node = self.blank_server()
        self.sql("CREATE EXTENSION citus", on=node)
        login = "INSERT INTO pg_dist_authinfo VALUES (0, 'postgres', %s)"  # 0 means every node.
        self.sql(login, f"password={node.password}", on=node)
        return node


if __name__ == "__main__":
    try:
        binaries()
    except Unavailable as reason:
        raise SystemExit(reason) from None
