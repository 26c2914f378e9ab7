"""`edit`, `relate`, marks and short ids."""

import shlex
import sys
from pathlib import Path

import pytest

import hivemem
from hivemem.model import ids

on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


@pytest.fixture
def editor(monkeypatch, tmp_path):
    """Sets an editor that runs some Python, with its file as `file`."""
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))

    def use(code):
        script = f"import pathlib, sys; file = pathlib.Path(sys.argv[1]); {code}"
        monkeypatch.setenv("VISUAL", shlex.join([sys.executable, "-c", script]))

    return use


def test_edit_changes_what_is_given_and_keeps_the_history(notes):
    notes("record", "Deploy on Fridays", "--key", "day", "--tag", "ops", "--ttl", "1d")
    notes("edit", "day", "Deploy on Tuesdays", "--pinned")
    notes("edit", "day", "-", "--clear", "expires_at", stdin=b"Never deploy\r\n")
    shown = notes.json("show", "day")
    assert (shown["pinned"], shown["tags"], shown["expires_at"]) == (True, ["ops"], None)
    texts = [one["content"] for one in notes.json("show", "day", "--history")]
    assert texts == ["Deploy on Fridays", "Deploy on Tuesdays", "Never deploy"]
    assert "--supersedes" in notes.error("edit", "day", "Mine now", "--agent", "bo")
    assert "both" in notes.error("edit", "day", "--tag", "x", "--clear", "tags")
    assert "files" in notes.error("edit", "day", "--still-holds")


@on_sqlite
def test_an_editors_text_is_stored_and_never_lost(notes, editor, tmp_path):
    notes("record", "one\ntwo", "--key", "k")
    editor("pass")
    assert "Nothing was changed" in notes("edit", "k")
    editor(r"file.write_bytes(b'\xef\xbb\xbfone\r\ncaf\xc3\xa9\r\n \r\n')")
    notes("edit", "k")
    assert notes.contents() == ["one\ncafé"]
    assert not list(tmp_path.glob("*.md"))
    rival = f"hivemem.open({notes.db!r}).collective('default').record('theirs', key='k')"
    for code, cause in [
        (f"import hivemem; {rival}; file.write_text('mine')", "version"),
        (r"file.write_bytes(b'mine \xe9')", "UTF-8"),
        ("file.write_text('mine'); sys.exit(1)", "failed"),
    ]:
        editor(code)
        error = notes.error("edit", "k")
        assert cause in error
        assert Path(error.split()[-1]).read_bytes().startswith(b"mine")
    assert notes.contents() == ["theirs"]


def test_relate_links_and_unlinks_and_listings_mark_what_it_did(notes):
    notes("record", "Use port 80", "--key", "old", "--pinned")
    new = notes("record", "Use port 8080", "--key", "new", "--agent", "bo").strip()
    link = "relate", "new", "old", "--type", "supersedes"
    assert "disputed" in notes.run(*link, "--agent", "bo").err
    assert "(pinned, disputed) Use port 80\t" in notes("search", "port")
    notes(*link, "--remove")
    assert "no link" in notes.error(*link, "--remove")
    assert not notes.run(*link).err
    texts = [line.split("\t")[-1] for line in notes("list").splitlines()]
    assert texts == ["content", "(pinned, superseded) Use port 80", "Use port 8080"]
    assert [one.get("superseded_by") for one in notes.json("list")] == [new, None]
    assert ["superseded_by", new] in map(str.split, notes("show", "old").splitlines())
    assert f"superseded by {new}" in notes.run("edit", "old", "Use port 81").err


@on_sqlite
def test_explain_shows_each_score_as_a_sum(notes):
    notes("record", "Oil the gate")
    [hit] = notes.json("search", "gate", "--explain")
    assert hit["explanation"].startswith(f"{hit['score']:.3f} = keyword")
    assert hit["explanation"] in notes("search", "gate", "--explain")


def test_a_dry_run_lists_exactly_what_would_go(notes):
    for text, agent in (("kept", "ana"), ("live", "bo"), ("deleted", "bo")):
        notes("record", text, "--key", text, "--tag", "old", "--agent", agent)
    notes("forget", "deleted")
    purge = "forget", "--tag", "old", "--action", "purge", "--agent", "bo"
    planned = notes.json(*purge, "--dry-run", "--list")
    assert [one["content"] for one in planned["memories"]] == ["live", "deleted"]
    lines = notes("forget", "live", "--dry-run", "--list").splitlines()
    assert (lines[1].split()[-1], lines[2]) == ("live", "Would delete 1 memory.")
    assert "--dry-run" in notes.error(*purge, "--list")
    assert notes.json(*purge)["count"] == planned["count"]
    assert notes.contents("--include-deleted") == ["kept"]


def test_every_command_takes_the_short_id_of_a_briefing(notes):
    whole = notes("record", "Oil the gate").strip()
    short = whole[-8:]
    notes("record", "Paint the fence", "--key", "fence")
    assert f"id {short}" in notes("context", "gate")
    assert notes.json("show", short.upper())["id"] == whole
    assert notes.contents("--id", short) == ["Oil the gate"]
    assert notes.contents("--after", short) == ["Paint the fence"]
    assert notes.json("relate", short, "fence")["source"] == whole
    assert notes.json("access", "delegate", "--to", "bo", "--id", short)["ids"] == [whole]
    assert {one["id"] for one in notes.json("audit", "entries", "--id", short)} == {whole}
    assert [*notes.json("checkpoints", "save", "t", "--experience", short)["experiences"]] == [
        whole
    ]
    for command in (
        ["edit", short, "--tag", "yard"],
        ["access", "grant", short, "--to", "bo"],
        ["quarantine", "add", short, "--reason", "odd"],
        ["quarantine", "release", short],
        ["forget", short],
        ["restore", short],
        ["record", "Grease the gate", "--supersedes", short],
    ):
        notes(*command)
    notes("record", "A key wins", "--key", short)
    assert notes.json("show", short)["content"] == "A key wins"


def test_an_ambiguous_short_id_is_refused_unless_the_other_is_hidden(notes, monkeypatch):
    ascending = ids.ascending
    with hivemem.open(notes.db) as db, monkeypatch.context() as patch:
        patch.setattr(ids, "ascending", lambda now: (id[:12] + b"same" for id in ascending(now)))
        public = db.collective("default").record("public")
        db.collective("default").record("private", agent="ana", scope="private")
    short = b"same".hex()
    assert str(public.id) in notes.error("forget", short)
    assert "ambiguous" in notes.error("list", "--id", short)
    assert notes.json("show", short, "--agent", "bo")["content"] == "public"
