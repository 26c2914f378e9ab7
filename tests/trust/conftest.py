from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import apsw
import pytest


@pytest.fixture
def alice(project):
    return project.as_agent("alice")


@pytest.fixture
def carol(project):
    return project.as_agent("carol")


@pytest.fixture
def secret(alice):
    return alice.record("the vault code is 4711", scope="private", key="vault", tags=["ops"]).id


@pytest.fixture
def raw_sql(target, backend, request):
    """Runs SQL on the test's database from a connection of its own, as an administrator could."""

    def on_file(sql):
        with closing(apsw.Connection(target)) as connection:
            connection.set_busy_timeout(10_000)
            return connection.execute(sql).fetchall()

    def on_server(sql):
        import psycopg

        [schema] = parse_qs(urlsplit(target).query)["schema"]
        with psycopg.connect(request.getfixturevalue("postgres_url")) as connection:
            connection.execute(f"SET search_path = {schema}")
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    return on_file if backend == "sqlite" else on_server
