"""`hivemem watch`, as a real process."""

import json
import signal
import subprocess
import sys

import pytest

from tests.support.processes import PATIENCE


def start(target, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", "hivemem", "watch", "--db", target, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


@pytest.mark.posix
def test_it_follows_until_ctrl_c_and_says_how_to_go_on(db, target):
    notes = db.collective("default", embedder=None)
    with start(target, "--tag", "bug", "--timeout", f"{PATIENCE}s") as process:
        assert "Watching" in process.stderr.readline()
        notes.record("unwanted")
        first = notes.as_agent("ann").record("two\nlines \x1b[31m", tags=["bug"])
        line = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        rest, farewell = process.communicate(timeout=PATIENCE)
    assert f"ann  created  experience  {first.id}  two" in line
    assert "lines" in line
    assert "\x1b" not in line
    assert (process.returncode, rest) == (0, "")

    missed = notes.record("missed")
    with start(target, "--after", farewell.split()[-1], "--timeout", "1s", "--json") as process:
        lines = process.communicate(timeout=PATIENCE)[0].splitlines()
    last = json.loads(lines[-1])
    assert (last["type"], last["id"], last["content"]) == ("created", str(missed.id), "missed")
