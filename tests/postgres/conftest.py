import uuid

import psycopg
import pytest

from tests.support.postgres import Server, Unavailable


@pytest.fixture
def backend():
    return "postgres"


@pytest.fixture
def schema(target):
    return target.rpartition("schema=")[2]


@pytest.fixture
def sql(postgres_url, schema):
    """Runs a statement in the test's schema, behind hivemem's back."""
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute(f"SET search_path = {schema}, public")
        connection.execute("SET citus.enable_unsafe_triggers = on")
        yield connection.execute


@pytest.fixture(scope="session")
def server():
    """A server of these tests' own, which they may restart and give databases and roles."""
    try:
        own = Server()
    except Unavailable as reason:
        pytest.skip(str(reason))
    with own:
        yield own


@pytest.fixture
def admin(server):
    def run(statement):
        with psycopg.connect(server.url, autocommit=True) as connection:
            connection.execute(statement)

    return run


@pytest.fixture
def new_database(server, admin):
    """Makes the URL of a database that has nothing, not even the extension."""

    def make(options="", via=server.url):
        name = f"db_{uuid.uuid4().hex}"
        admin(f"CREATE DATABASE {name} {options}")
        return f"{via.rpartition('/')[0]}/{name}"

    return make
