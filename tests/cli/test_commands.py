import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

import hivemem
from hivemem.cli.commands import demo


def test_record_takes_every_field(notes):
    memory = notes.json(
        *("record", "Retry on 429", "--agent", "coder", "--key", "retry", "--tag", "api"),
        *("--tag", "a, b", "--file", "pay.py", "--kind", "fact", "--tier", "semantic"),
        *("--details", '{"statement": "s"}', "--metadata", '{"n": 1}', "--importance", "0"),
        *("--confidence", "1", "--user", "u", "--task", "t", "--session", "s", "--speaker", "p"),
        *("--source", "human", "--scope", "private", "--created-at", "15 March 2024"),
        *("--ttl", "2h", "--pinned"),
    )
    expected = {
        "agent": "coder",
        "key": "retry",
        "tags": ["api", "a, b"],
        "files": ["pay.py"],
        "details": {"statement": "s", "source": ""},
        "tier": "semantic",
        "metadata": {"n": 1},
        "importance": 0,
        "confidence": 1,
        "user": "u",
        "task": "t",
        "session": "s",
        "speaker": "p",
        "source": "human",
        "scope": "private",
        "pinned": True,
        "created_at": "2024-03-15T00:00:00+00:00",
    }
    assert {name: memory[name] for name in expected} == expected
    expires, written = (datetime.fromisoformat(memory[at]) for at in ("expires_at", "updated_at"))
    assert expires - written == timedelta(hours=2)
    assert notes.json("show", "retry") == notes.json("show", memory["id"]) == memory


def test_a_known_key_updates_only_what_is_given(notes):
    notes("record", "first", "--key", "k", "--tag", "kept", "--pinned")
    memory = notes.json("record", "-", "--key", "k", stdin="sécond\nline\r\n".encode())
    assert (memory["tags"], memory["pinned"]) == (["kept"], True)
    history = notes.json("show", "k", "--history")
    assert [version["content"] for version in history] == ["first", "sécond\nline"]
    assert notes("show", "k").endswith("\nsécond\nline\n")


def test_search_finds_by_meaning_and_prints_the_best_first(cli):
    for text in ("Bananas ripen in a paper bag", "Validate user input before processing"):
        cli("record", text)
    hits = cli.json("search", "sanitise untrusted form data")
    assert hits[0]["content"].startswith("Validate")
    assert hits[0]["score"] > hits[1]["score"]
    assert hits[0]["similarity"] > hits[1]["similarity"]
    assert cli.json("search", "zebra", "--mode", "keyword") == []


def test_a_first_vector_makes_a_collective_of_the_callers_vectors(cli):
    cli("record", "east", "--embedding", "[1, 0]")
    cli("record", "north", "--embedding", "[0, 1]")
    assert (cli.json("stats")["embedder"], cli.json("stats")["dimension"]) == (None, 2)
    [hit] = cli.json("search", "--embedding", "[0, 3]", "-k", "1")
    assert (hit["content"], hit["similarity"]) == ("north", pytest.approx(1))
    assert "2 dimensions" in cli.error("record", "up", "--embedding", "[0, 0, 1]")
    assert "name alone" in cli.error("record", "up", "--embedder", "none")


def test_reembed_gives_keywords_only_memories_a_meaning(cli):
    cli("record", "The car will not start", "--embedder", "none")
    assert cli.json("search", "vehicle") == []
    assert cli.json("reembed", "--embedder", "minilm")["count"] == 1
    assert len(cli.json("search", "vehicle")) == 1


def test_filters_and_agents_narrow_a_list(notes):
    notes("record", "old", "--agent", "a", "--tag", "x", "--created-at", "2020-01-01")
    notes("record", "secret", "--agent", "a", "--scope", "private", "--metadata", '{"n": 5}')
    notes("record", "new", "--agent", "b", "--tag", "x", "--tag", "y")
    assert notes.contents("--agent", "b") == ["old", "new"]
    assert notes.contents("--by", "a") == ["old", "secret"]
    assert notes.contents("--tag", "x", "--since", "7d") == ["new"]
    assert notes.contents("--all-tags", "x", "--all-tags", "y") == ["new"]
    assert notes.contents("--metadata", '{"n": {"$gt": 3}}') == ["secret"]


def test_a_list_is_whole_or_says_where_to_go_on(notes):
    with hivemem.open(notes.db) as db:
        db.collective("default").record_many(hivemem.NewExperience(f"n{n}") for n in range(503))
    assert len(notes.contents()) == 503
    cut = notes.run("list", "--limit", "501")
    assert len(cut.out.splitlines()) == 1 + 501
    assert notes.contents("--after", cut.err.split()[-1]) == ["n501", "n502"]


def test_forget_counts_first_if_asked_and_can_be_undone(notes):
    for name in "abc":
        notes("record", name, "--key", name, "--tag", "drop" if name < "c" else "keep")
    assert "filter" in notes.error("forget")
    assert notes("forget", "--tag", "drop", "--dry-run") == "Would delete 2 memories.\n"
    assert notes("forget", "--tag", "drop") == "Deleted 2 memories.\n"
    assert notes("forget", "c", "--action", "archive") == "Archived 1 memory.\n"
    assert notes.contents() == []
    notes("restore", "a")
    notes("restore", "c")
    notes("forget", "b", "--action", "purge")
    assert notes.contents("--include-deleted") == ["a", "c"]


def test_an_agent_cannot_forget_anothers_memory(notes):
    notes("record", "mine", "--key", "k", "--agent", "a")
    assert "permission" in notes.error("forget", "k", "--agent", "b")
    assert notes.contents() == ["mine"]


def test_maintenance_keeps_what_is_there(cli):
    for text in ("one", "two", "three"):
        cli("record", text, "--key", "k", "--embedder", "none")
    cli("backup", "copy.hive")
    assert "exists" in cli.error("backup", "copy.hive")
    cli("compact", "--keep-versions", "1")
    assert cli.json("check") == {"ok": True, "problems": []}
    assert len(cli.json("show", "k", "--history")) == 2
    assert len(cli.json("show", "k", "--history", "--db", "copy.hive")) == 3


def test_check_fails_on_a_damaged_database(cli):
    import apsw

    cli("record", "tagged", "--tag", "x", "--embedder", "none")
    connection = apsw.Connection(cli.db)
    connection.execute("DELETE FROM labels")
    connection.close()
    done = cli.run("check")
    assert done.status == 1
    assert "tags" in done.out


def test_a_dump_moves_everything_to_another_database(notes):
    notes("record", "first", "--key", "k")
    notes("record", "second", "--key", "k")
    notes("record", "apart", "--collective", "other", "--embedding", "[1, 2]")
    notes("export", "all.jsonl")
    for _ in range(2):
        notes("import", "all.jsonl", "--db", "new.hive")
    history = ("show", "k", "--history")
    assert notes.json(*history, "--db", "new.hive") == notes.json(*history)
    assert notes.contents("--db", "new.hive", "--collective", "other") == ["apart"]


def test_an_agent_exports_only_what_it_may_read(notes):
    notes("record", "for all", "--agent", "ana")
    notes("record", "for ana", "--agent", "ana", "--scope", "private")
    notes("export", "bo.jsonl", "--agent", "bo")
    notes("import", "bo.jsonl", "--db", "new.hive")
    assert notes.contents("--db", "new.hive") == notes.contents("--agent", "bo")
    assert "for ana" not in Path("bo.jsonl").read_text(encoding="utf-8")


def test_a_cut_dump_leaves_no_database(cli):
    cli("record", "first", "--embedder", "none")
    cli("export", "all.jsonl")
    dump = Path("all.jsonl")
    dump.write_bytes(dump.read_bytes()[:-30])
    cli.error("import", dump, "--db", "new.hive")
    assert not list(Path().glob("new.hive*"))
    assert "belongs to a database" in cli.error("export", cli.db)


def test_the_demo_recalls_by_meaning_across_processes(cli):
    shown = cli("demo")
    assert len(set(re.findall(r"process (\d+)", shown))) == 2
    for question, lesson in zip(demo.QUESTIONS, (0, 2, 3), strict=True):
        assert f"{question}\n    {demo.LESSONS[lesson]}\n" in shown
    assert f"! '{demo.FILE}' is claimed by 'reviewer'" in shown
    assert f"> Outcome: {demo.OUTCOME}" in shown
    assert not list(Path().iterdir())
