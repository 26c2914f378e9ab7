import pytest

import hivemem
from tests.support.embedder import WordsEmbedder


@pytest.fixture
def laptop():
    """The side that connects. `db`, on each backend, is its hub."""
    with hivemem.open(":memory:") as database:
        yield database


@pytest.fixture
def local(laptop):
    """The laptop's own collective of the same name as `project`."""
    return laptop.collective("project", embedder=WordsEmbedder())
