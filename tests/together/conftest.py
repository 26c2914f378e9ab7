import pytest


@pytest.fixture
def ada(project):
    return project.as_agent("ada")


@pytest.fixture
def ids(project):
    """Five experiences."""
    return [project.record(f"lesson {word}").id for word in ("one", "two", "three", "four", "five")]
