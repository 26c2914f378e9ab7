"""The reader's terminal, for the script that `examples.py` makes of a page of the manual.

That script imports a copy of this file, and all that it and its children print goes to `LOG`.
"""

import functools
import os
import re
import select
import socket
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
LOG, COMMANDS, VARIABLES = HERE / "log", HERE / "commands", HERE / "variables"
VARIES = re.compile(r"\.\.\.|\b[0-9a-f]{8}[0-9a-f-]*\b|\d{4}-\d\d-\d\d(?:[T ][\d:.]+Z?)?")

_checked = 0


@functools.cache
def _bash():
    """One shell for the whole page. It answers on descriptor 3, and prints to the log."""
    bash = subprocess.Popen(["bash"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
    bash.stdin.write(b"exec 3>&1 1>&2; set -e -o pipefail\n")
    return bash


def run(commands):
    """Run shell commands. Their `cd` and `export` also apply to the Python that follows."""
    sys.stdout.flush()
    COMMANDS.write_text(commands, encoding="utf-8")
    request = f". '{COMMANDS}' </dev/null 3>&-; env -0 >'{VARIABLES}'; echo >&3\n"
    _bash().stdin.write(request.encode())
    while not _answered():
        if _bash().poll() is not None:
            raise RuntimeError(f"A command ended with status {_bash().returncode}.")
    variables = VARIABLES.read_text(encoding="utf-8").split("\0")[:-1]
    os.environ.clear()
    os.environ.update(variable.split("=", 1) for variable in variables)
    os.chdir(os.environ["PWD"])


def _answered():
    # A background job keeps the pipe open after the shell has failed, so a plain read would hang.
    return select.select([_bash().stdout], [], [], 0.05)[0] and _bash().stdout.read(1)


def wait_for_server(port):
    for _ in range(1200):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.05)
    raise RuntimeError("The server did not start.")


def save(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text, encoding="utf-8")


def expect(shown):
    """Check that these lines were printed, in order, since the last check."""
    global _checked
    sys.stdout.flush()
    printed = LOG.read_text(encoding="utf-8")
    for line in filter(str.strip, shown.splitlines()):
        pieces = (r"\s+".join(map(re.escape, piece.split())) for piece in VARIES.split(line))
        found = re.compile(".*?".join(pieces)).search(printed, _checked)
        assert found, f"The page shows a line that was not printed: {line}"
        _checked = found.end()
