"""What every command does alike."""

import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import click
import pytest

import hivemem
from hivemem.cli import main
from hivemem.cli.dispatch import program

HIVEMEM = [sys.executable, "-m", "hivemem"]
HOSTILE = "[bold]x[/red] :smile: \x1b]0;title\x07\x1b[2J\x9b2J\rover\u202e"
NEED_THE_OWNER = [["check"], ["compact"], ["backup", "b"], ["reembed", "--embedder=minilm"]]
NEED_A_DATABASE = [
    *(["search", "x"], ["list"], ["show", "x"], ["stats"], ["forget", "x"], ["restore", "x"]),
    *(["export", "e"], *NEED_THE_OWNER),
]


@pytest.mark.parametrize("command", NEED_A_DATABASE, ids=lambda command: command[0])
def test_a_misspelt_database_or_collective_is_not_created(cli, command):
    assert "no database" in cli.error(*command)
    assert not list(Path().iterdir())
    cli("record", "x", "--key", "x", "--embedder", "none")
    assert "no collective named 'typo'" in cli.error(*command, "--collective", "typo")
    with hivemem.open(cli.db) as db:
        assert [info.name for info in db.collectives.list()] == ["default"]


@pytest.mark.parametrize("command", NEED_THE_OWNER, ids=lambda command: command[0])
def test_the_owners_commands_refuse_an_agent(cli, command):
    cli("record", "x", "--embedder", "none")
    assert "--agent" in cli.error(*command, "--agent", "coder")


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["  "], "blank"),
        (["x", "--importance", "7"], "importance"),
        (["x", "--metadata", "{oops"], "not JSON"),
        (["x", "--metadata", "[" * 100_000], "--metadata"),
        (["x", "--ttl", "soon"], "duration"),
        (["x", "--created-at", "01/02/2024"], "ambiguous"),
        (["x", "--embedding", "[0, 0]"], "zeros"),
        (["x", "--embedding", f"[1{'0' * 400}]"], "--embedding"),
        (["x", "--dimension", "3"], "embedding is needed"),
        (["x", "--kind", "fact", "--details", "{}"], "statement"),
        (["x", "--embedder", "bert"], "minilm"),
        (["x", "--embedder", "openai:m"], "--dimension"),
        (["x", "--agent", ""], "--agent"),
        (["x", "--nonsense"], "--nonsense"),
        (["\udcff"], "surrogate"),
    ],
)
def test_a_refused_first_record_names_the_cause_and_leaves_nothing(cli, args, cause):
    assert cause in cli.error("record", *args)
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("args", "advice"),
    [
        (["serch", "x"], "Did you mean 'search'?"),
        (["zzz"], "hivemem --help"),
        (["--db", "a.hive", "list"], "after the command's name"),
        (["record", "- a bullet"], 'after "--"'),
    ],
)
def test_a_wrong_command_line_says_how_to_put_it_right(cli, args, advice):
    assert advice in cli.error(*args)


@pytest.mark.parametrize("command", ["export", "backup", "import"])
def test_a_dash_is_not_taken_for_the_name_of_a_file(cli, command):
    cli("record", "x", "--embedder", "none")
    assert "pipe" in cli.error(command, "-")
    assert not Path("-").exists()


def test_stdin_must_be_text_within_the_limit(cli):
    assert "UTF-8" in cli.error("record", stdin=b"\xff\xfe")
    assert "limit" in cli.error("record", stdin=b"x" * 2**21)


def test_a_file_that_is_no_database_is_left_alone(cli):
    Path(cli.db).write_text("shopping list\n" * 99)
    assert "not a hivemem database" in cli.error("record", "x", "--embedder", "none")
    assert Path(cli.db).read_text() == "shopping list\n" * 99


@pytest.mark.parametrize(("terminal", "columns"), [(False, "250"), (True, "250"), (True, "40")])
def test_stored_text_cannot_drive_the_terminal(cli, monkeypatch, terminal, columns):
    cli("record", HOSTILE, "--key", "k", "--tag", HOSTILE, "--embedder", "none")
    monkeypatch.setenv("COLUMNS", columns)
    monkeypatch.setenv("LINES", "50")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
    for shown in (cli("list"), cli("search", "over"), cli("show", "k"), cli("list", "--json")):
        assert "[bold]x[/red] :smile:" in shown
        assert not set(shown) & set("\x1b\x07\x9b\r\u202e")
    assert cli.contents() == [HOSTILE]


@pytest.mark.parametrize("columns", ["60", "80", "200"])
def test_a_narrow_terminal_does_not_chop_words(cli, monkeypatch, columns):
    id = cli("record", "word " * 20, "--agent", "senior-researcher", "--embedder", "none").strip()
    monkeypatch.setenv("COLUMNS", columns)
    monkeypatch.setenv("LINES", "50")
    monkeypatch.setenv("TERM", "dumb")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    for shown in (cli("list"), cli("search", "word"), cli("audit", "entries")):
        assert {id, "senior-researcher"} <= set(shown.split())
        assert ("─" in shown) == (columns == "200")


@pytest.mark.posix
@pytest.mark.parametrize(
    "stop",
    [lambda child: child.stdout.close(), lambda child: child.send_signal(signal.SIGINT)],
    ids=["closed pipe", "ctrl-c"],
)
def test_being_cut_short_is_quiet(cli, stop):
    with hivemem.open(cli.db) as db:
        project = db.collective("default", embedder=None)
        project.record_many(hivemem.NewExperience("word " * 2000) for _ in range(100))
    with subprocess.Popen(
        [*HIVEMEM, "list", "--db", cli.db],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as child:
        child.stdout.readline()
        stop(child)
        if not child.stdout.closed:
            child.stdout.read()
        assert child.wait(30) != 0
        assert child.stderr.read().strip() == b""


@pytest.mark.parametrize("module", ["click", "apsw"])
def test_ctrl_c_while_starting_is_quiet(cli, module):
    Path(f"{module}.py").write_text("raise KeyboardInterrupt")  # `python -m` looks here first.
    done = subprocess.run([*HIVEMEM, "list", "--db", cli.db], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr.strip()) == (130, b"")


def test_help_loads_nothing_heavy():
    heavy = {"numpy", "onnxruntime", "rich", "mcp", "psycopg", "starlette"}
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *HIVEMEM[1:], "--help"],
        capture_output=True,
        text=True,
        timeout=60,
        check=True,
    )
    assert not heavy & {line.split("|")[-1].strip() for line in done.stderr.splitlines()}


def test_every_command_has_a_line_in_the_manual():
    manual = (Path(__file__).parents[2] / "docs/reference/cli.md").read_text()
    names = program.list_commands(click.Context(program))
    assert "record" in names
    assert [name for name in names if not re.search(rf"\| `hivemem {name}\b", manual)] == []


def test_no_summary_in_a_list_of_commands_is_cut_short(cli):
    context = click.Context(program)
    commands = [program.get_command(context, name) for name in program.list_commands(context)]
    for words in [[], *([one.name] for one in commands if isinstance(one, click.Group))]:
        assert "..." not in cli(*words, "--help").partition("Commands:")[2]


def test_every_command_has_an_example_that_it_accepts(monkeypatch):
    monkeypatch.setenv("HIVEMEM_DB", "team.hive")
    for name in program.list_commands(context := click.Context(program)):
        command = program.get_command(context, name)
        [example] = re.findall(rf"Example: hivemem {name}\b([^<\n]*)", command.help)
        words = shlex.split(example)
        if isinstance(command, click.Group):
            command = command.commands[words.pop(0)]
        command.make_context(name, words)


def test_the_mcp_server_needs_an_agent(cli):
    assert "--agent" in cli.error("mcp")
    assert not list(Path().iterdir())


def test_help_offers_no_option_that_would_do_nothing(cli):
    assert "--include-" not in cli("forget", "--help") + cli("watch", "--help")
    assert "--include-superseded" not in cli("list", "--help")
    assert "--include-superseded" in cli("search", "--help")
    assert "none" not in cli("reembed", "--help")


def test_on_windows_a_text_is_recorded_as_typed(cli, monkeypatch, capsys):
    text = "Read the key from $HOME or %HOME%"
    command = ["hivemem", "record", text, "--embedder", "none", "--db", cli.db]
    monkeypatch.setattr("click.core.os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("sys.argv", command)
    with pytest.raises(SystemExit, match="0"):
        main()
    capsys.readouterr()
    assert cli.contents() == [text]
