import tracemalloc

import pytest

from hivemem import formats
from hivemem.errors import ValidationError

TEXT = "word " * 2000
ROWS = 1500
TREE = {"a": {"message": {"author": {"role": "user"}, "content": {"parts": [TEXT]}}}}
FILES = {
    "csv": lambda: "id,text\n" + f"1,{TEXT}\n" * ROWS,
    "jsonl": lambda: f'{{"text": "{TEXT}"}}\n' * ROWS,
    "json": lambda: {"rows": [{"text": TEXT}] * ROWS},
    "mem0": lambda: {"results": [{"id": "1", "memory": TEXT}] * ROWS},
    "chroma": lambda: {"ids": ["1"] * ROWS, "documents": [TEXT] * ROWS},
    "mcp-memory": lambda: f'{{"name":"n","entityType":"t","observations":["{TEXT}"]}}\n' * ROWS,
    "openai": lambda: f'{{"role": "user", "content": "{TEXT}"}}\n' * ROWS,
    "chatgpt": lambda: [{"title": "t", "mapping": TREE}] * ROWS,
    "claude": lambda: [{"uuid": "c", "chat_messages": [{"sender": "human", "text": TEXT}]}] * ROWS,
}


@pytest.mark.parametrize("name", formats.FORMATS)
def test_a_large_file_streams_and_shows_progress(save, name):
    path, done = save(FILES[name]()), []
    assert formats.recognise(path) == name
    tracemalloc.start()
    try:
        for _ in formats.read(path, progress=lambda so_far, total: done.append(so_far / total)):
            pass
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < path.stat().st_size / 4
    assert done == sorted(done)
    assert done[0] < 0.1
    assert done[-1] == 1


@pytest.mark.parametrize("start", ['[{"text": "', "id,text\n1,"])
def test_an_oversized_row_is_refused(items, start):
    with pytest.raises(ValidationError, match="the row is longer than"):
        items(start + "x" * 17 * 2**20)


@pytest.mark.parametrize("depth", [100, 100_000])
def test_deep_nesting_is_refused(items, depth):
    with pytest.raises(ValidationError, match=r"line 1: .* nested more than 64"):
        items('{"text": "x", "a": ' + "[" * depth + "]" * depth + "}")
