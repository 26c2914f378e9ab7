"""A pytest plugin: the PostgreSQL server or Citus cluster, and which tests may be skipped."""

import os
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.citus import CITUS, IS_URL, Cluster
from tests.support.postgres import Server, Unavailable

IN_CI = os.environ.get("CI", "").lower() not in {"", "0", "false"}
ON_LINUX = sys.platform == "linux"
# Markers for what a test needs of the system, each with whether this system has it.
SYSTEMS = {
    "posix": ("needs signals, fork, links, file modes or bash", os.name == "posix"),
    "linux": ("needs /proc or Linux's resource limits", ON_LINUX),
}


def _server():
    try:
        return Server()
    except Unavailable as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def postgres_url():
    """A server shared by the whole run, whose user may create databases and extensions."""
    if CITUS and not IS_URL:
        with Cluster() as cluster:
            yield cluster.url
    elif url := CITUS or os.environ.get("HIVEMEM_TEST_POSTGRES_URL"):
        yield url
    else:
        with _server() as server:
            yield server.url


@pytest.fixture(scope="session")
def blank_schemas(postgres_url):
    from tests.support.schemas import Schemas

    return Schemas(postgres_url)


@pytest.fixture(scope="session")
def schemas(postgres_url, blank_schemas):
    from tests.support.schemas import DistributedSchemas

    if CITUS:
        with closing(DistributedSchemas(postgres_url)) as distributed:
            yield distributed
    else:
        yield blank_schemas


@pytest.fixture
def postgres_server():
    """A server for one test alone, which may stop and restart it."""
    with _server() as server:
        yield server


def pytest_configure(config):
    config.addinivalue_line(
        "markers", "blank: on Citus, needs a schema that has no tables and is not distributed"
    )
    for marker, (need, _) in SYSTEMS.items():
        config.addinivalue_line("markers", f"{marker}: {need}")


def pytest_runtest_setup(item):
    for marker, (need, met) in SYSTEMS.items():
        if not met and item.get_closest_marker(marker):
            pytest.skip(need)


def pytest_ignore_collect(collection_path):
    return (not CITUS and collection_path == Path(__file__).parents[1] / "citus") or None


def pytest_collection_modifyitems(config, items):
    """On Citus, run the tests that name PostgreSQL as their backend, and those of Citus itself."""

    def wanted(item):
        if item.path.parent.name == "citus":
            return not (IS_URL and "cluster" in item.fixturenames)
        chosen_by = item.path.parent.name + item.name.partition("[")[2]
        return "postgres" in chosen_by and "new_target" in item.fixturenames

    if CITUS:
        config.hook.pytest_deselected(items=[item for item in items if not wanted(item)])
        items[:] = filter(wanted, items)


def _fail_if_skipped(report):
    if IN_CI and ON_LINUX and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI on Linux may skip nothing. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
