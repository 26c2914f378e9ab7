import pytest

import hivemem
from tests.support.vectors import finish_upkeep, lower_thresholds


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def db(target):
    finish_upkeep()  # A process has one thread for it, which an earlier test may still hold.
    with hivemem.open(target, durability="fast") as db:
        yield db


@pytest.fixture
def raw(db):
    return db.collective("raw", dimension=64)


@pytest.fixture
def compressed(monkeypatch):
    """Even a few vectors get codes, clusters and a snapshot."""
    lower_thresholds(monkeypatch)
    monkeypatch.setattr("hivemem.index.sqlite.training.CLUSTER_SIZE", 30)
    monkeypatch.setattr("hivemem.index.sqlite.exact.EXACT_FLOATS", 40 * 64)


@pytest.fixture(params=["exact", "codes", "clusters"])
def any_index(request, monkeypatch):
    if request.param != "exact":
        request.getfixturevalue("compressed")
    if request.param == "codes":
        for module in ("building", "snapshot", "clusters"):
            monkeypatch.setattr(f"hivemem.index.sqlite.{module}.can_cluster", lambda: False)
