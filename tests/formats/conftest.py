import json

import pytest

from hivemem import formats


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    """Writes bytes or text as they are, and anything else as JSON. No suffix hints at a format."""
    path = tmp_path_factory.mktemp("formats") / "notes"

    def save(data):
        if not isinstance(data, str | bytes):
            data = json.dumps(data)
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return path

    return save


@pytest.fixture(scope="session")
def items(save):
    return lambda data, format=None, **options: list(formats.read(save(data), format, **options))


@pytest.fixture(scope="session")
def fields(items):
    return lambda data, **options: [item.fields for item in items(data, **options)]
