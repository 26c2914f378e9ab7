import pytest

from tests.support.long_texts import WindowedEmbedder


@pytest.fixture
def project(db):
    return db.collective("project", embedder=WindowedEmbedder())
