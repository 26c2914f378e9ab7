"""Facts that change, from the command line."""


def test_a_correction_and_what_held_before_it(notes):
    notes("record", "Lives in Berlin", "--key", "home", "--created-at", "2025-01-10", "--pinned")
    notes("record", "Lives in Lisbon", "--supersedes", "home")
    assert [hit["content"] for hit in notes.json("search", "lives")] == ["Lives in Lisbon"]
    assert notes.json("search", "lives", "--as-of", "1d")[0]["content"] == "Lives in Berlin"
    assert '## Pinned memories\n[1] "Lives in Berlin"' in notes("context", "--as-of", "2025-03-01")
    assert "Pinned" not in notes("context", "--pinned-limit", 0)
    assert "no memory" in notes.error("record", "Lives in Oslo", "--supersedes", "away")
