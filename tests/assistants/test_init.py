import json
import os
import shutil
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hivemem.assistants import jsonc
from tests.assistants.stand_ins import SETTINGS, server_command

THEIRS = {
    ".mcp.json": '{"mcpServers": {"docs": {"command": "docs-server"}}}',
    ".claude/settings.json": """{
\t"permissions": {"allow": ["Bash(ls:*)"]},
\t"hooks": {
\t\t"Stop": [
\t\t\t{"hooks": [{"type": "command", "command": "say 'fertig ü'"}]}
\t\t]
\t}
}
""",
    ".codex/config.toml": '# Mine.\nmodel = "o3"  # Why.\n\n[mcp_servers.docs]\ncommand = "x"\n',
    ".gemini/settings.json": '\ufeff{\r\n  // Mine.\r\n  "theme": "a//b" /* Why. */\r\n}\r\n',
    ".cursor/hooks.json": '{"version": 1, "hooks": {"stop": [{"command": "./done.sh"}]}}',
    ".vscode/mcp.json": '// Mine.\n{\n    "servers": {\n        "docs": {}, // Why.\n    },\n}\n',
}


@pytest.mark.posix
def test_other_settings_are_kept_and_remove_gives_back_every_byte(repo):
    for name, text in THEIRS.items():
        repo.write(name, text)
    (repo.root / ".mcp.json").chmod(0o640)
    before = repo.files()
    repo.init()
    after = repo.files()
    for name in THEIRS:
        remaining = iter(after[name])
        assert after[name] != before[name]
        assert all(byte in remaining for byte in before[name]), "only insertions"
    assert (repo.root / ".mcp.json").stat().st_mode & 0o777 == 0o640
    assert set(tomllib.loads(after[".codex/config.toml"].decode())["mcp_servers"]) == {
        *("docs", "hivemem")
    }
    assert after[".gemini/settings.json"].count(b"\n") == after[".gemini/settings.json"].count(
        b"\r"
    )

    assert repo.init().count("already set up") == len(SETTINGS)
    assert repo.files() == after
    repo("record", "Kept")
    repo("init", "--remove")
    assert repo.files() == before
    assert not (repo.root / ".github").exists()
    assert "Kept" in repo("list")


def test_a_dry_run_shows_the_changes_and_makes_none(repo):
    before = repo.files()
    shown = repo.init("codex", options=["--dry-run"])
    assert "+[mcp_servers.hivemem]" in shown
    assert repo.files() == before
    assert not repo.database.parent.exists()
    repo.init("codex")
    before = repo.files()
    assert "-[mcp_servers.hivemem]" in repo("init", "--remove", "--dry-run")
    assert repo.files() == before


@pytest.mark.parametrize(
    ("host", "name", "text", "cause"),
    [
        ("claude", ".claude/settings.json", '{"hooks": {', "cannot be parsed"),
        ("claude", ".claude/settings.json", '{"a": 1} /* open', "cannot be parsed"),
        ("claude", ".claude/settings.json", "[" * 100_000, "cannot be parsed"),
        ("claude", ".claude/settings.json", "[]", "no object"),
        ("claude", ".claude/settings.json", '{"hooks": []}', "'hooks' is not an object"),
        ("claude", ".claude/settings.json", '{"hooks": {"Stop": 1}}', "'Stop' is not a list"),
        ("claude", ".mcp.json", "{}".encode("utf-16"), "not UTF-8"),
        ("claude", ".mcp.json", '{"mcpServers": {"hivemem": {"url": "x"}}}', "set up by hand"),
        ("codex", ".codex/config.toml", "model = ", "cannot be parsed"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_host_with_an_unfit_file_is_left_alone_and_the_others_are_set_up(
    repo, host, name, text, cause
):
    repo.write(name, text)
    before = repo.files()
    done = repo.run("init", "--host", host, "--host", "gemini", "--embedder", "none")
    assert done.status == 1
    assert f"{name}: " in done.err
    assert cause in done.err
    after = repo.files()
    assert after.pop(".gemini/settings.json")
    assert after == before


def test_a_broken_file_matters_only_if_its_host_was_set_up(repo):
    repo.write(".vscode/mcp.json", '{"servers": ')
    before = repo.files()
    repo.init("claude")
    assert "vscode" not in repo("doctor")
    repo("init", "--remove")
    assert repo.files() == before
    assert "nothing to remove" in repo("init", "--remove", "--host", "vscode")
    for encoding in ("utf-8", "utf-16"):
        repo.write(".vscode/mcp.json", '{"servers": {"hivemem": '.encode(encoding))
        assert repo.run("init", "--remove").status == 1


def test_init_says_when_an_option_or_variable_would_mislead(repo, monkeypatch):
    assert repo.run("init", "--remove", "--no-capture").status == 2
    monkeypatch.setenv("HIVEMEM_DB", "other.hive")
    assert "HIVEMEM_DB is set" in repo.run("init", "--host", "claude", "--embedder", "none").err


@pytest.mark.posix
def test_a_link_is_followed_only_within_the_repository(repo, tmp_path):
    (tmp_path / "outside.json").write_text("{}")
    (repo.root / ".mcp.json").symlink_to(tmp_path / "outside.json")
    assert "leads out" in repo.run("init", "--host", "claude", "--embedder", "none").err
    assert (tmp_path / "outside.json").read_text() == "{}"

    repo.write("config/servers.json", "{}")
    (repo.root / ".mcp.json").unlink()
    (repo.root / ".mcp.json").symlink_to("config/servers.json")
    repo.init("claude")
    assert (repo.root / ".mcp.json").is_symlink()
    assert "hivemem" in json.loads(repo.files()["config/servers.json"])["mcpServers"]


def test_hosts_are_found_by_their_folders(repo, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "No assistant was found" in repo.run("init", "--embedder", "none").err
    (tmp_path / "home/.codex").mkdir(parents=True)
    (repo.root / ".gemini").mkdir()
    repo("init")
    assert sorted(repo.files()) == [
        *(".codex/config.toml", ".codex/hooks.json", ".gemini/settings.json", "src/upload.py")
    ]
    assert list((tmp_path / "home").rglob("*")) == [tmp_path / "home/.codex"]


def test_portable_settings_hold_no_path_and_replace_the_others(repo, owner):
    owner.record("Never push to main", pinned=True)
    repo.init(options=["--portable"])
    assert not any(b"memory.hive" in text for text in repo.files().values())
    assert server_command(repo.root, "codex") == ["hivemem", "mcp", "--agent", "codex"]
    assert "Never push" in repo.conversation(folder=repo.root / "src").start().model


def test_portable_settings_stay_so_until_told_otherwise(repo):
    repo.init("claude", options=["--portable", "--embedder", "none"])
    committed = repo.files()
    repo.init("claude")
    assert repo.files() == committed
    repo.init("codex")
    assert server_command(repo.root, "codex") == ["hivemem", "mcp", "--agent", "codex"]
    repo.init("codex", options=["--no-portable"])
    assert "--db" in server_command(repo.root, "codex")


def test_switching_hand_offs_sets_up_no_further_assistant(repo):
    repo.init("claude")
    repo.write(".cursor/rules.md", "Be brief.")
    before = repo.files()
    repo("init", "--no-capture")
    assert repo.files() == before
    assert "not saved as hand-offs" in repo("doctor")


def test_commands_find_the_database_from_a_subfolder_and_a_worktree(repo, tmp_path, monkeypatch):
    assert "hivemem init" in repo.run("list").err
    repo.init("claude")
    repo("record", "The key is sk-ant-api03-" + "a1B2" * 23 + "AA")
    repo.git("add", ".")
    repo.git("commit", "-m", "Start")
    repo.git("worktree", "add", tmp_path / "tree")
    repo.git("clone", ".", tmp_path / "clone")
    for folder in (repo.root / "src", tmp_path / "tree/src"):
        monkeypatch.chdir(folder)
        listed = repo("list")
        assert "The key is" in listed
        assert "a1B2a1B2" not in listed
    monkeypatch.chdir(tmp_path / "clone")
    assert repo.run("list").status == 2
    monkeypatch.chdir(tmp_path)
    assert "not in a git repository" in repo.run("init").err


def test_init_adds_masking_to_a_guard_and_keeps_its_other_settings(repo, owner):
    owner.guard.enable(threshold=0.5, phrases=["open sesame"], secrets=False)
    repo.init()
    guard = owner.guard.settings()
    assert (guard.threshold, guard.phrases, guard.secrets) == (0.5, ("open sesame",), True)


class TestDoctor:
    def problems(self, repo):
        done = repo.run("doctor", "--json")
        found = [one for one in json.loads(done.out)["findings"] if one["level"] == "problem"]
        assert done.status == bool(found)
        return "\n".join(f"{one['what']} {one['fix']}" for one in found)

    def test_before_and_after_init(self, repo):
        assert "no database" in self.problems(repo)
        repo.init()
        assert self.problems(repo) == ""
        repo("init", "--remove")
        assert "No assistant is set up" in self.problems(repo)

    @pytest.mark.parametrize(
        ("name", "old", "new", "expected"),
        [
            (".mcp.json", '"hivemem":', '"other":', "no hivemem server. Run `hivemem init"),
            (".claude/settings.json", '"Stop"', '"Later"', "no hook for Stop. Run `hivemem init"),
            (".claude/settings.json", "{", '{"disableAllHooks": true,', "Remove disableAllHooks"),
            (".claude/settings.json", "{", "", "Mend that file"),
            (".mcp.json", '"command": "', '"command": "/gone', "there is no program /gone"),
        ],
    )
    def test_broken_settings(self, repo, name, old, new, expected):
        repo.init("claude")
        repo.write(name, repo.files()[name].decode().replace(old, new, 1))
        assert expected in self.problems(repo)

    def test_a_moved_repository_is_mended_by_init(self, repo, tmp_path, monkeypatch):
        repo.init()
        monkeypatch.chdir(shutil.move(repo.root, tmp_path / "moved"))
        assert "another database" in self.problems(repo)
        repo.init()
        assert self.problems(repo) == ""

    def test_a_damaged_database(self, repo):
        repo.init("claude")
        repo.database.write_bytes(os.urandom(8192))
        assert "restore a backup" in self.problems(repo)

    def test_a_missing_model(self, repo, tmp_path, monkeypatch):
        monkeypatch.setenv("HIVEMEM_MODEL_DIR", str(tmp_path))
        assert "until the model runs" in repo.run("init", "--host", "claude").err
        assert "The model cannot run" in self.problems(repo)


TEXTS = st.text('a/*",\\{}[]é\n', max_size=4)
VALUES = st.recursive(
    st.none() | st.integers(2, 4) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)
OBJECTS = st.dictionaries(st.sampled_from("abc"), VALUES)


@settings(max_examples=150)
@given(OBJECTS, OBJECTS, st.randoms(use_true_random=True))
def test_any_edit_of_json_with_comments_gives_the_wanted_value(old, new, random):
    def gap():
        return random.choice(["", "", " ", "\n", "\n\t", ' // a, "b}\n', "/* ], */"])

    def spelt(value):
        if not isinstance(value, dict | list):
            return gap() + json.dumps(value) + gap()
        if isinstance(value, dict):
            ends, parts = "{}", [f"{spelt(key)}:{spelt(one)}" for key, one in value.items()]
        else:
            ends, parts = "[]", [*map(spelt, value)]
        comma = random.choice(["", ","]) if parts else ""
        return f"{gap()}{ends[0]}{','.join(parts)}{comma}{gap()}{ends[1]}{gap()}"

    text = spelt(old)
    assert jsonc.loads(text) == old
    assert jsonc.loads(jsonc.rewritten(text, new)) == new
    remaining = iter(jsonc.rewritten(text, {**new, **old}))
    assert all(character in remaining for character in text), "adding removes nothing"
