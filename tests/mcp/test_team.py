"""Claims, messages and windows."""

import json
import platform
import signal
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from datetime import UTC, datetime

import pytest

from hivemem import EVERYONE
from hivemem.api.claims import Claims
from hivemem.flows import windows
from hivemem.mcp.server import build
from hivemem.mcp.window import RenewingWindow

pytestmark = pytest.mark.anyio
on_sqlite = pytest.mark.parametrize("backend", ["sqlite"])


async def test_a_claim_warns_others_off_until_it_is_released(acting):
    async with acting("a") as a, acting("b") as b:
        [claim] = (await a("claim", names="src/"))["claims"]
        assert (claim["name"], claim["agent"], claim["yours"]) == ("src/", "a", True)
        refusal = await b.error("claim", names=["docs/", "src/*.py"])
        assert "'src/' is claimed by 'a' until" in refusal
        assert "`message`" in refusal
        assert "`share`" not in await b.error("claim", names=["src/"], release=True)
        assert [one.get("yours") for one in (await b("claim"))["claims"]] == [None]
        assert "Claims held by others: 1" in (await b("context"))["notes"][0]
        assert (await a("claim", release=True))["claims"] == []
        await b("claim", names=["src/*.py"])


async def test_a_question_is_announced_read_once_and_answered(acting):
    async with acting("a") as a, acting("b") as b:
        asked = await a("message", to="b", text="Which port?")
        assert "check the name" in asked["notes"][0]
        assert (await b("activity"))["notes"] == [
            "Unread messages: 1. Call `message` to read them."
        ]
        assert "notes" not in await b("activity")
        [question] = (await b("message"))["messages"]
        assert (question["sender"], question["text"]) == ("a", "Which port?")
        assert (await b("message"))["messages"] == []
        await b("message", text="8080", reply_to=asked["id"][-8:])
        [answer] = (await a("message"))["messages"]
        assert (answer["text"], answer["reply_to"]) == ("8080", asked["id"])
        assert "whom" in await a.error("message", text="Anyone?")
        assert "text" in await a.error("message", to="b")

        texts = [letter * 16_000 for letter in "xy"]
        for text in texts:
            await a("message", to="everyone", text=text)
        first, second = await b("message"), await b("message")
        assert [one["text"] for one in first["messages"] + second["messages"]] == texts
        assert "More are waiting" in first["notes"][0]


@on_sqlite
async def test_an_answer_waits_for_the_window_that_asked_while_that_is_open(ada, bob, connect):
    with closing(RenewingWindow(ada, windows.new_name(), None)) as window:
        async with connect(build(lambda request: ada, None, lambda request: window)) as here:
            with subprocess.Popen(
                [sys.executable, "-c", "open(0).read()"], stdin=subprocess.PIPE
            ) as host:
                asked = ada.inbox.send(EVERYONE, "Port?", window=f"{platform.node()}:{host.pid}:0")
                bob.inbox.send("ada", "8080", reply_to=asked.id)
                assert [one["text"] for one in (await here("message"))["messages"]] == ["Port?"]
            assert [one["text"] for one in (await here("message"))["messages"]] == ["8080"]


class Server:
    def __init__(self, process):
        self.process = process
        hello = {"capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
        self._ask("initialize", protocolVersion="2025-06-18", **hello)

    def __call__(self, tool, **arguments):
        return self._ask("tools/call", name=tool, arguments=arguments)["content"][0]["text"]

    def _ask(self, method, **params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        print(json.dumps(request), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())["result"]


@contextmanager
def running(target):
    command = [sys.executable, "-m", "hivemem", "mcp", "--db", target, "--agent", "claude"]
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes, text=True) as process:
        yield Server(process)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return result


@pytest.mark.posix
def test_two_servers_of_one_agent_keep_their_own_claims_until_they_end(db, target):
    project = db.collective("default", embedder=None)

    def held():
        return {one.name: one.expires_at for one in project.claims.list()}

    with running(target) as left, running(target) as right:
        left("claim", names=["src/"])
        left("activity", task="Mend the uploader")
        assert "'claude' in another window" in right("claim", names=["src/a.py"])
        right("activity", task="Write the docs")
        assert "Mend the uploader" in right("activity", done=True)
        assert "Released: 0" in right("claim", release=True)
        left("message", to="claude", text="I have the uploader")
        assert "uploader" not in left("message")
        assert "uploader" in right("message")

        right("claim", names=["docs/"])
        right("claim", names=["brief.md"], ttl=1)
        later = datetime.fromtimestamp(time.time() + 2, UTC)
        eventually(lambda: held().get("brief.md", later) > later)
        right.process.send_signal(signal.SIGTERM)
        assert right.process.wait() == -signal.SIGTERM
        assert list(held()) == ["src/"]
    assert held() == {}


@on_sqlite
def test_the_claim_of_a_killed_server_expires(db, target):
    claims = db.collective("default", embedder=None).claims
    with running(target) as server:
        assert "Claimed" in server("claim", names=["src/"], ttl=1)
        server.process.kill()
    eventually(lambda: not claims.list())


@on_sqlite
def test_a_window_retakes_what_lapsed_while_it_slept_and_says_what_it_lost(
    project, ada, bob, clock, monkeypatch
):
    awake = threading.Lock()
    renew = Claims.renew

    def renew_when_awake(*arguments, **options):
        with awake:
            return renew(*arguments, **options)

    monkeypatch.setattr(Claims, "renew", renew_when_awake)
    monkeypatch.setattr("hivemem.mcp.window.LONGEST_PAUSE", 0.01)
    with closing(RenewingWindow(ada, "left", None)) as window:
        window.acquire(ada, ["freed.py", "free.py", "taken.py"], 600)
        project.claims.release("freed.py")
        assert "freed.py" in eventually(window.lost_claims)[0]
        with awake:
            clock.advance(hours=8)
            bob.claims.acquire("taken.py")
        assert "taken.py" in eventually(window.lost_claims)[0]
        assert [(one.name, one.agent) for one in bob.claims.list()] == [
            ("free.py", "ada"),
            ("taken.py", "bob"),
        ]
