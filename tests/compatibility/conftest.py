from contextlib import closing

import pytest

from tests.compatibility.release_1 import Interpreter, Release

pytest.register_assert_rewrite("tests.compatibility.comparing")


@pytest.fixture(scope="session")
def release(pytestconfig):
    """Installed on first use, and kept in pytest's cache."""
    return Release(pytestconfig.cache.mkdir("releases"))


@pytest.fixture(scope="session")
def interpreter(release):
    with closing(Interpreter(release)) as process:
        yield process


@pytest.fixture
def old(interpreter):
    """`old(code)` runs in release 1. What the code opens with `connect` is closed afterwards."""
    yield interpreter
    interpreter("opened.close()")
