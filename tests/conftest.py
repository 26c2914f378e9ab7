"""Fixtures that run a test on both backends. `-k "not postgres"` leaves out the server."""

import itertools
import signal
from contextlib import closing
from datetime import timedelta
from urllib.parse import parse_qs, urlsplit

import apsw
import pytest
from hypothesis import HealthCheck, settings

import hivemem
from hivemem.model import times
from tests.support.embedder import WordsEmbedder

pytest_plugins = ["tests.support.plugin"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A run that was started in the background ignores SIGINT, and would hand that down to its children.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(params=["sqlite", "postgres"])
def backend(request):
    return request.param


@pytest.fixture
def new_target(request, tmp_path):
    """Makes the path or URL of an empty database on a backend. Other processes can open it too."""
    files = itertools.count()
    taken = []

    def make(backend):
        if backend == "sqlite":
            return str(tmp_path / f"{next(files)}.hive")
        blank = request.node.get_closest_marker("blank")
        schemas = request.getfixturevalue("blank_schemas" if blank else "schemas")
        taken.append((schemas, schema := schemas.take()))
        return schemas.url_of(schema)

    yield make
    for schemas, schema in taken:
        schemas.give_back(schema)


@pytest.fixture
def target(new_target, backend):
    return new_target(backend)


@pytest.fixture
def db(target):
    with hivemem.open(target, durability="fast") as database:
        yield database


@pytest.fixture
def project(db):
    """The owner's handle on a collective that embeds text by its words."""
    return db.collective("project", embedder=WordsEmbedder())


@pytest.fixture
def bob(project):
    return project.as_agent("bob")


@pytest.fixture
def ada(project):
    return project.as_agent("ada")


@pytest.fixture
def ids(project):
    """Five experiences."""
    return [project.record(f"lesson {word}").id for word in ("one", "two", "three", "four", "five")]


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
            connection.execute(f"SET search_path = {schema}; SET citus.enable_unsafe_triggers = on")
            cursor = connection.execute(sql)
            return cursor.fetchall() if cursor.description else []

    return on_file if backend == "sqlite" else on_server


@pytest.fixture
def laptop():
    """The side that connects. `db`, on each backend, is its hub."""
    with hivemem.open(":memory:") as database:
        yield database


@pytest.fixture
def local(laptop):
    """The laptop's own collective of the same name as `project`."""
    return laptop.collective("project", embedder=WordsEmbedder())


class Clock:
    def __init__(self):
        self.offset = 0

    def advance(self, **span):
        self.offset += timedelta(**span) // times.MICROSECOND


@pytest.fixture
def clock(monkeypatch):
    """Moves this process's time on: `clock.advance(hours=2)`."""
    clock, real_now = Clock(), times.now
    monkeypatch.setattr(times, "now", lambda: real_now() + clock.offset)
    return clock
