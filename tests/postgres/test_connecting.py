import socket
import traceback

import psycopg
import pytest
from psycopg.rows import dict_row
from psycopg_pool import AsyncConnectionPool, ConnectionPool

import hivemem
from hivemem import NewExperience, StorageError, ValidationError
from hivemem.cli import main
from tests.support.postgres import free_port
from tests.support.reading import contents
from tests.support.vectors import fill, lower_thresholds, nearest_id, random_vectors

SECRET = "swordfish"


def refusal(target, kind=StorageError, **options):
    """All that a log would show of the error."""
    with pytest.raises(kind) as caught:
        hivemem.open(target, **options)
    return "".join(traceback.format_exception(caught.value)) + repr(caught.value)


def as_role(url, role):
    return f"postgresql://{role}:{SECRET}@{url.partition('@')[2]}"


@pytest.mark.parametrize("options", [{}, {"autocommit": True, "row_factory": dict_row}])
def test_a_callers_pool_is_used_and_handed_back_as_it_came(postgres_url, schema, options):
    def state():
        with pool.connection() as connection:
            changed = "SELECT name, setting FROM pg_settings WHERE source <> 'default'"
            return connection.autocommit, connection.execute(changed).fetchall()

    with ConnectionPool(postgres_url, min_size=1, max_size=1, kwargs=options) as pool:
        with hivemem.open(pool, schema=schema) as db:
            notes = db.collective("notes", embedder=None)
            before = state()
            with notes.watch(timeout=30) as watch:
                ids = notes.record_many(NewExperience(f"note {n}") for n in range(50))
                assert next(watch).id == ids[0]
            with pytest.raises(hivemem.ConflictError):
                notes.update(ids[0], content="stale", expected_version=9)
            db.compact()
            assert contents(notes.search("7")) == ["note 7"]
        assert state() == before
        assert pool.get_stats()["connections_num"] == 1


def test_an_exhausted_or_async_pool_names_the_cause(postgres_url, schema):
    with ConnectionPool(postgres_url, min_size=1, max_size=1) as pool, pool.connection():
        assert "no connection from the pool" in refusal(pool, schema=schema, timeout=0.05)
    assert "synchronous" in refusal(AsyncConnectionPool(postgres_url, open=False), ValidationError)


def test_each_schema_is_a_database_of_its_own(new_database):
    url, odd = new_database(), 'Team "A"; it\'s ü?'
    for schema in (None, odd):
        with hivemem.open(url, schema=schema) as db:
            db.collective("notes", embedder=None).record(f"in {schema}")
            db.compact()
    for name, content in {"hivemem": "None", "Team%20%22A%22;%20it's%20%C3%BC%3F": odd}.items():
        with hivemem.open(f"{url}?connect_timeout=9&schema={name}") as db:
            assert contents(db.collective("notes").list()) == [f"in {content}"]
    with psycopg.connect(url) as connection:
        assert not connection.execute("SELECT FROM pg_tables WHERE schemaname = 'public'").rowcount


@pytest.mark.blank
def test_a_schema_that_cannot_be_used_names_the_cause(target, schema, sql, postgres_url):
    assert "more than once" in refusal(target, ValidationError, schema="other")
    assert "63 bytes" in refusal(postgres_url, ValidationError, schema="é" * 32)
    assert "reserves" in refusal(postgres_url, ValidationError, schema="pg_catalog")
    sql(f"CREATE SCHEMA {schema}; CREATE TABLE {schema}.experiences (theirs int)")
    assert "choose another schema" in refusal(target)
    tables = sql("SELECT tablename FROM pg_tables WHERE schemaname = %s", [schema])
    assert tables.fetchall() == [("experiences",)]


def test_a_plain_role_is_told_of_the_extension_and_then_needs_only_a_schema(admin, new_database):
    admin(f"CREATE ROLE plain LOGIN PASSWORD '{SECRET}'")
    url = new_database()
    told = refusal(as_role(url, "plain"))
    assert "have a superuser run CREATE EXTENSION vector" in told
    assert SECRET not in told
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE SCHEMA extensions; CREATE EXTENSION vector SCHEMA extensions")
        assert 'GRANT USAGE ON SCHEMA "extensions" TO "plain"' in refusal(as_role(url, "plain"))
        connection.execute("GRANT USAGE ON SCHEMA extensions TO plain")
        assert "a schema that it owns" in refusal(as_role(url, "plain"))
        connection.execute("CREATE SCHEMA hivemem AUTHORIZATION plain")
    with hivemem.open(as_role(url, "plain")) as db:
        raw = db.collective("raw", dimension=2)
        raw.record("east", embedding=[1, 0])
        db.compact()
        assert contents(raw.search(embedding=[1, 1])) == ["east"]


def test_a_role_that_may_not_create_tables_searches_without_a_graph(
    admin, new_database, monkeypatch
):
    lower_thresholds(monkeypatch)
    admin(f"CREATE ROLE modest LOGIN PASSWORD '{SECRET}'")
    url, vectors = new_database(), random_vectors(20, 8)
    hivemem.open(url).close()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "GRANT USAGE ON SCHEMA hivemem TO modest;"
            "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA hivemem TO modest"
        )
        with hivemem.open(as_role(url, "modest")) as db:
            raw = db.collective("raw", dimension=8)
            assert fill(raw, vectors) == [nearest_id(raw, vector) for vector in vectors]
        assert connection.execute("SELECT count(*) FROM hivemem.vectors").fetchone() == (20,)


def test_a_second_role_keeps_up_with_new_tables_but_may_not_compact(
    admin, new_database, monkeypatch
):
    lower_thresholds(monkeypatch)
    admin(f"CREATE ROLE second LOGIN PASSWORD '{SECRET}'")
    url, vectors = new_database(), random_vectors(20, 8)
    with hivemem.open(url) as first, psycopg.connect(url, autocommit=True) as connection:
        connection.execute(
            "GRANT USAGE, CREATE ON SCHEMA hivemem TO second;"
            "GRANT SELECT, INSERT, UPDATE, DELETE ON ALL TABLES IN SCHEMA hivemem TO second"
        )
        ids = fill(first.collective("raw", dimension=8), vectors)
        assert connection.execute("SELECT count(*) FROM hivemem.vector_homes").fetchone() == (1,)
        with hivemem.open(as_role(url, "second")) as second:
            raw = second.collective("raw")
            assert [nearest_id(raw, vector) for vector in vectors] == ids
            raw.purge(ids[0])
            with pytest.raises(StorageError, match="still in its files: compact as postgres"):
                second.compact()
        first.compact()


def test_distributing_without_citus_says_so_and_changes_nothing(new_database, tmp_path, capsys):
    url, file = new_database(), tmp_path / "team.hive"
    hivemem.open(file).close()
    for target, cause in {url: "lacks the Citus extension", str(file): "is a SQLite"}.items():
        with pytest.raises(SystemExit, match="1"):
            main(["distribute", "--db", target])
        assert cause in capsys.readouterr().err
    with psycopg.connect(url) as connection:
        assert not connection.execute("SELECT FROM pg_namespace WHERE nspname = 'hivemem'").rowcount
    with hivemem.open(url) as db:
        with pytest.raises(StorageError, match="run CREATE EXTENSION citus"):
            db.distribute()
        assert db.check().problems == ()


def test_a_server_without_pgvector_says_where_to_get_it(new_database):
    url = new_database()
    with psycopg.connect(url) as connection:  # A view that lists none stands in for such a server.
        connection.execute("CREATE VIEW pg_available_extensions AS SELECT ''::text AS name")
    told = refusal(f"{url}?options=-csearch_path%3Dpublic,pg_catalog")
    assert "lacks the pgvector extension: install it" in told


def test_a_failure_to_connect_names_the_backend_and_the_fix_but_no_password(server, new_database):
    for url, fix in {
        as_role(server.url, "postgres"): "check the user and password",
        as_role(server.url, "stranger"): "check the user and password",
        f"postgresql://u:{SECRET}@127.0.0.1:{free_port()}/db": "check the host and port",
        f"postgres://u@127.0.0.1:{free_port()}/db?password={SECRET}": "check the host and port",
        f"{server.url}_absent": "createdb",
        new_database("ENCODING LATIN1 LOCALE_PROVIDER libc TEMPLATE template0"): "needs UTF8",
    }.items():
        told = refusal(url)
        assert fix in told
        assert "the postgres database" in told
        assert SECRET not in told
        assert server.password not in told


def test_a_host_that_never_answers_is_given_up_on():
    with socket.create_server(("127.0.0.1", 0)) as silent:
        told = refusal(f"postgresql://u:{SECRET}@127.0.0.1:{silent.getsockname()[1]}/db")
    assert "check the host and port" in told
    assert SECRET not in told


SPACED = ["{} a"] if psycopg.pq.version() >= 180000 else []  # Before 18, libpq accepts a space.


@pytest.mark.parametrize("password", ["a@{}", "{}/a", "{}%zz", "{}\0", *SPACED])
def test_a_password_that_breaks_the_url_is_not_quoted(server, password):
    url = server.url.replace(server.password, password.format(SECRET))
    told = refusal(url, ValidationError)
    assert "percent-encode" in told
    assert SECRET not in told


def test_nothing_that_a_handle_shows_holds_the_password(server, new_database):
    url = new_database()
    with ConnectionPool(url, min_size=1) as pool:
        for target in (url, pool):
            with hivemem.open(target) as db:
                notes = db.collective("notes", embedder=None)
                shown = [db, notes, notes.info, notes.stats(), db.check()]
                assert notes.stats().backend == db.backend == "postgres"
            with pytest.raises(StorageError, match="closed") as caught:
                notes.count()
            assert server.password not in repr([*shown, caught.value])
