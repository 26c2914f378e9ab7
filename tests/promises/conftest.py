import pytest

from tests.support.processes import Peer
from tests.support.vectors import lower_thresholds


def _lower(db):
    lower_thresholds()


@pytest.fixture(params=["exact", "indexed"])
def indexed(request, monkeypatch):
    """Runs a test on the search paths of a small collective, and on those of a large one."""
    if request.param == "indexed":
        lower_thresholds(monkeypatch)
    return request.param == "indexed"


@pytest.fixture
def peer(target, db, indexed):
    """A second process, which has the database open before the test writes to it."""
    with Peer(target, durability="fast") as peer:
        if indexed:
            peer(_lower)
        yield peer
