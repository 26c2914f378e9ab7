"""A team of assistants in one repository, through the very commands that `init` wrote.

No real host runs. Stand-in processes start the MCP servers and the hooks as a host would.
"""

import json
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.assistants.stand_ins import Conversation, Heard, server_command

HERE = Path(__file__).parent
NODE = HERE.parents[1] / ".venv-node"
FILE = "src/upload.py"


@pytest.fixture(scope="session")
def node_host():
    """Installs the TypeScript SDK on first use, while npm still has the user's own settings."""
    if not (npm := shutil.which("npm")):
        pytest.skip("The TypeScript SDK's client needs Node.js and npm.")
    wanted, installed = (HERE / "package.json").read_bytes(), NODE / "installed"
    if not installed.exists() or installed.read_bytes() != wanted:
        NODE.mkdir(exist_ok=True)
        shutil.copy(HERE / "package.json", NODE)
        subprocess.run([npm, "install", "--ignore-scripts", "--no-audit"], cwd=NODE, check=True)
        installed.write_bytes(wanted)
    return ["node", shutil.copy(HERE / "host.cjs", NODE)]


@pytest.fixture(scope="session")
def python_host():
    return [sys.executable, "-P", HERE / "host.py"]


@pytest.fixture(scope="session")
def program(request):
    return request.getfixturevalue(request.param)


class Window(Conversation):
    """A running host, with its MCP server and one conversation."""

    def __init__(self, host, root, folder, process):
        super().__init__(host, root, folder, self._hook)
        self._process = process

    def tool(self, name, *, fails=False, **arguments):
        return self._ask({"tool": name, "arguments": arguments}, fails)

    def _hook(self, command, given, folder):
        return self._ask({"command": command, "input": given.decode()}, False), b""

    def _ask(self, request, fails):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        reply = json.loads(self._process.stdout.readline())
        assert reply["failed"] == fails, reply
        return reply["text"]


@pytest.fixture
def window(program, repo):
    @contextmanager
    def window(host, folder=repo.root):
        command = [*program, *server_command(repo.root, host)]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        with subprocess.Popen(command, cwd=folder, **pipes) as process:
            yield Window(host, repo.root, folder, process)
        assert process.returncode == 0

    return window


@pytest.mark.parametrize(
    ("program", "options", "question"),
    [
        ("python_host", [], "how many times do we try to send a file?"),
        ("node_host", ["--embedder", "none"], "do uploads get a second attempt?"),
    ],
    ids=["python", "typescript"],
    indirect=["program"],
)
def test_a_team_claims_asks_and_hands_off(repo, window, options, question):
    repo.init("claude", "codex", options=options)
    repo("record", "Never push to main", "--pinned")

    with window("codex") as codex:
        with window("claude", repo.root / "src") as claude:
            assert "Never push to main" in claude.start().model
            assert "Never push to main" in codex.start().model

            # One claims a file, and the other is warned before editing it.
            claude.prompt("Make the uploader retry failed chunks")
            claude.tool("claim", names=[FILE])
            assert claude.edit(FILE) == Heard()
            warning = codex.before_edit(FILE)
            assert f'"{FILE}" is claimed by "claude"' in warning.model
            assert f'"{FILE}" is claimed by "claude"' in warning.person
            assert "claude" in codex.tool("claim", names=["src/*.py"], fails=True)

            # One asks, and the other is told at its next prompt.
            codex.tool("message", to="claude", text="When is the uploader free?")
            assert "When is the uploader free?" in claude.prompt("carry on").model
            claude.tool("record", content="Uploads give up after a single attempt", files=[FILE])
            claude.stop("Chunks are retried. The timeout is still to do.")

        # One has stopped, and a new one starts with the hand-off and the pinned rules.
        with window("claude") as fresh:
            briefing = fresh.start().model
            assert "Never push to main" in briefing
            assert "The timeout is still to do." in briefing
            assert "When is the uploader free?" not in briefing
            assert "is claimed" not in briefing

            # A window knows its own claims from those of another window of the same agent.
            fresh.tool("claim", names=["docs/"])
            assert "by you" in fresh.start("compact").model
            other = repo.conversation("claude").before_edit("docs/index.md")
            assert '"claude" in another window' in other.model

            # A memory comes unasked. Once its file has changed, it is marked.
            recalled = fresh.prompt(question).model
            assert "a single attempt" in recalled
            assert "STALE" not in recalled
            repo.write(FILE, "retries = 5\n")
            assert f'STALE: "{FILE}" has changed' in codex.before_edit(FILE).model
            short_id = recalled.partition("; id ")[2][:8]
            assert "has changed" in codex.tool("get", id=short_id)
