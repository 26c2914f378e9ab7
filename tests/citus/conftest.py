import psycopg
import pytest

from tests.support.citus import Cluster


@pytest.fixture
def backend():
    return "postgres"


@pytest.fixture
def sql(postgres_url, target):
    """Runs a statement on the coordinator, in the test's schema, and returns its rows."""
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute(f"SET search_path = {target.rpartition('schema=')[2]}, public")

        def run(statement, *args):
            cursor = connection.execute(statement, args or None)
            return cursor.fetchall() if cursor.description else []

        yield run


@pytest.fixture
def cluster(request):
    """A cluster for one test alone, which may stop its workers and add more."""
    with Cluster(workers=getattr(request, "param", 2)) as own:
        yield own
