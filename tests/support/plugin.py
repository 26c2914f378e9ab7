"""A pytest plugin: the PostgreSQL server, and the rule that CI skips nothing."""

import os

import pytest

from tests.support.postgres import Server, Unavailable

IN_CI = os.environ.get("CI", "").lower() not in {"", "0", "false"}


def _server():
    try:
        return Server()
    except Unavailable as reason:
        pytest.skip(str(reason))


@pytest.fixture(scope="session")
def postgres_url():
    """A server shared by the whole run, whose user may create databases and extensions."""
    if url := os.environ.get("HIVEMEM_TEST_POSTGRES_URL"):
        yield url
    else:
        with _server() as server:
            yield server.url


@pytest.fixture
def postgres_server():
    """A server for one test alone, which may stop and restart it."""
    with _server() as server:
        yield server


def _fail_if_skipped(report):
    if IN_CI and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"CI may skip nothing. {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport():
    return _fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped((yield))
