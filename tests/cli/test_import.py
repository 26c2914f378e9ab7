from pathlib import Path


def test_import_says_what_it_added_found_and_skipped(notes):
    Path("notes.csv").write_text("id,text,expires_at\n1,kept,\n2,stale,2020-01-01\n")
    skipped = "Skipped 1: it has expired. First at notes.csv, line 3.\n"
    assert notes("import", "notes.csv") == f"Added 1 memory.\n{skipped}"
    assert notes("import", "notes.csv") == f"Added nothing.\nAlready there: 1 memory.\n{skipped}"
    report = notes.json("import", "notes.csv", "--key-prefix", "again:")
    assert (report["format"], report["added"]["memories"]) == ("csv", 1)
    assert report["skipped"][0]["first"] == "notes.csv, line 3"


def test_a_refused_first_import_leaves_no_database(cli):
    Path("notes.csv").write_text("text,importance\na,0.5\nb,high\n")
    assert "notes.csv, line 3: importance" in cli.error("import", "notes.csv")
    assert "missing.csv" in cli.error("import", "missing.csv")
    assert [path.name for path in Path().iterdir()] == ["notes.csv"]


def test_a_file_with_vectors_makes_a_collective_of_their_size(cli):
    Path("c.json").write_text('{"ids": ["a"], "documents": ["x"], "embeddings": [[0, 2, 0]]}')
    cli("import", "c.json")
    assert cli.json("search", "--embedding", "[0, 1, 0]")[0]["key"] == "a"


def test_a_listing_imports_with_its_fields(notes):
    first = notes.json("record", "x", "--agent", "a", "--tag", "t", "--metadata", '{"n": 1}')
    Path("list.json").write_text(notes("list", "--json"))
    notes("import", "list.json", "--collective", "copy", "--embedder", "none")
    [copy] = notes.json("list", "--collective", "copy")
    for field in ("content", "agent", "tags", "metadata", "created_at"):
        assert copy[field] == first[field]


def test_a_database_is_not_taken_for_text_in_another_encoding(cli):
    cli("record", "x", "--embedder", "none")
    for db in (cli.db, "other.hive"):
        assert "hivemem sync" in cli.error("import", cli.db, "--db", db)


def test_a_dump_is_reported_in_counts(notes):
    notes("record", "x")
    written = notes.json("export", "all.jsonl")
    assert (written["collectives"], written["records"]) == (1, 1)
    assert notes.json("import", "all.jsonl", "--db", "copy.hive")["added"] == {"records": 1}
