"""A file with one odd value anywhere in it is imported whole, or refused with nothing written."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hivemem
from hivemem import ValidationError
from hivemem.flows import importing
from hivemem.model.imports import ImportCounts

ROW = {"id": "b", "text": "b", "tags": ["t"], "metadata": {"a": 1}, "created_at": "2024-03-15"}
TURN = {"role": "user", "content": "Hi", "name": "ann", "timestamp": 1710504000}
SAID = {"author": {"role": "user", "name": "ann"}, "content": {"parts": ["Hi"]}, "create_time": 2e9}
FILES = {
    "json": [{"text": "a"}, ROW | {"agent": "ann", "kind": "generic", "importance": 1}],
    "mcp-memory": [
        {"type": "entity", "name": "api", "entityType": "service", "observations": ["a"], "n": 1},
        {"type": "relation", "from": "api", "to": "db", "relationType": "uses"},
    ],
    "mem0": [
        {"id": "m", "memory": "Tea", "user_id": "u", "categories": ["c"]},
        {"source": "u", "relationship": "likes", "target": "tea"},
    ],
    "chroma": {"ids": ["a", "b"], "documents": ["x", "y"], "metadatas": [None, {"n": 1}]},
    "openai": [{"messages": [TURN]}, {"id": "s", "title": "t", "messages": [TURN]}],
    "chatgpt": [{"id": id, "title": "t", "mapping": {"q": {"message": SAID}}} for id in "ab"],
}
ODD = [None, True, -1, 1e300, 10**30, "", " ", "a\0", "\ud83d", "x" * 1025, [], [[]], {"\0": 1}]


def places(value):
    for place in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, place
        if isinstance(value[place], dict | list):
            yield from places(value[place])


@pytest.mark.parametrize("format", FILES)
def test_a_file_is_imported_once_or_changes_nothing(format, tmp_path, monkeypatch):
    monkeypatch.setattr(importing, "BATCH_ITEMS", 1)  # A fault found late would leave rows behind.
    path = tmp_path / "notes"

    @settings(max_examples=30)
    @given(st.integers(0, len(list(places(FILES[format]))) - 1), st.sampled_from(ODD))
    def check(number, value):
        document = json.loads(json.dumps(FILES[format]))
        parent, place = list(places(document))[number]
        parent[place] = value
        path.write_text(json.dumps(document))
        with hivemem.open(":memory:") as db:
            project = db.collective("project", embedder=None)
            try:
                project.import_file(path, format=format)
            except ValidationError as error:
                assert str(error).startswith("notes")
                assert project.changes() == []
            else:
                log = project.changes()
                assert project.import_file(path, format=format).added == ImportCounts()
                assert (project.changes(), db.check().problems) == (log, ())

    check()
