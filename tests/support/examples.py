"""Runs the examples of one page of the manual from the top, as a reader would.

| A block marked        | Is                                                                |
|-----------------------|-------------------------------------------------------------------|
| `python`              | Run. A page's blocks are one script.                              |
| `sh`                  | Run between them, in one bash. A command that fails is a failure. |
| `text title="Output"` | Compared with what was printed. `...`, ids and dates may differ.  |
| `ANY title="a.py"`    | Saved as that file.                                               |
| anything else         | Only shown: `console` for commands that cannot run here, `py`.    |

A page starts in an empty folder with an empty home, and its shell finds only `PROGRAMS`. The
manual's PostgreSQL URL and ports are replaced by the test's own.
"""

import os
import re
import shlex
import shutil
import signal
import subprocess
import sys
import textwrap
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from huggingface_hub.constants import HF_HOME

from tests.support.postgres import free_port

ROOT = Path(__file__).parents[2]
FENCE = re.compile(
    r"^ *(?P<ticks>`{3,})(?P<info>[^\n`]*)\n(?P<code>.*?)^ *(?P=ticks) *$", re.M | re.S
)
POSTGRES_URL = "postgresql://agents@db.example.com/memory"
SERVERS = {r"hivemem serve\b": "8766", r"hivemem mcp\b(?=.*--http)": "8765"}  # Default ports.
PROGRAMS = ["bash", "cat", "chmod", "cp", "curl", "cut", "diff", "env", "git", "grep", "head"]
PROGRAMS += ["ls", "mkdir", "mv", "rm", "sed", "sh", "sleep", "sort", "tail", "tee", "touch", "wc"]
# The reader's own settings, of which a page must see and change none.
PERSONAL = re.compile(r"HIVEMEM_(?!MODEL_DIR)|GIT_|XDG_|PG|.*_API_KEY$|(VISUAL|EDITOR|BASH_ENV)$")
ADDRESS = re.compile(r"\w+://[^\s\"')]*|--host[ =]\d\S*")
OWN_ADDRESS = re.compile(
    rf"{re.escape(POSTGRES_URL)}|(http|ws)://127\.0\.0\.1:876[56]\b|--host[ =]127\.0\.0\.1"
)


class Block(NamedTuple):
    language: str
    title: str | None
    line: int
    code: str


def blocks(page):
    """The page's blocks that are run, saved or compared."""
    text = (ROOT / page).read_text(encoding="utf-8")
    found = []
    for fence in FENCE.finditer(text):
        language, title = re.match(r' *(\S*)(?: title="(.+?)")?', fence["info"]).groups()
        if title or language in ("python", "sh"):
            line = text.count("\n", 0, fence.start("code"))
            found.append(Block(language, title, line, textwrap.dedent(fence["code"])))
    return found


def code(page):
    return "".join(block.code for block in blocks(page) if block.title != "Output")


def run(page, folder, postgres_url=None):
    _refuse_other_hosts(page)
    script, log = folder / f"{Path(page).stem}_md.py", folder / "log"
    script.write_text(_script(page, postgres_url), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("terminal.py"), folder / "_terminal.py")
    (folder / "empty").mkdir()
    with log.open("ab") as output:
        reader = subprocess.Popen(
            [sys.executable, script],
            cwd=folder / "empty",
            env=_variables(folder),
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        status = reader.wait(timeout=300)
    finally:
        with suppress(ProcessLookupError):
            os.killpg(reader.pid, signal.SIGKILL)  # Whatever the page left in the background.
    assert status == 0, f"Line numbers are those of {page}.\n{log.read_text(encoding='utf-8')}"


def _refuse_other_hosts(page):
    for block in blocks(page):
        if block.language == "sh":
            addresses = ADDRESS.findall(block.code)
        else:  # In Python, a web address is usually part of a memory's text.
            addresses = re.findall(r"postgres(?:ql)?://[^\s\"')]+", block.code)
        others = [address for address in addresses if not OWN_ADDRESS.match(address)]
        assert not others, f"{page}:{block.line} names {others}, so mark it `console` or `py`."


def _script(page, postgres_url):
    """The page as one Python script, each block at the line that it has in the page."""
    ports = {default: str(free_port()) for default in SERVERS.values()}
    script = "import _terminal"
    for block in blocks(page):
        text = re.sub(r"\b876[56]\b", lambda port: ports[port[0]], block.code)
        if postgres_url:
            joined = postgres_url + ("&" if "?" in postgres_url else "?")
            text = text.replace(f"{POSTGRES_URL}?", joined).replace(POSTGRES_URL, postgres_url)
        script += "\n" * (block.line - script.count("\n"))
        if block.title == "Output":
            script += f"_terminal.expect({text!r})"
        elif block.title:
            script += f"_terminal.save({block.title!r}, {text!r})"
        elif block.language == "sh":
            script += "; ".join(_shell_calls(text, ports))
        else:
            script += text
    return script


def _shell_calls(commands, ports):
    """Calls that run the commands, and wait for each server as a reader would."""
    pending = ""
    for line in commands.replace("\\\n", " ").splitlines(keepends=True):
        for server, default in SERVERS.items():
            if re.match(server, line):
                port = ports[default]
                pending += re.sub(server, rf"\g<0> --port {port}", line, count=1)
                yield f"_terminal.run({pending!r}); _terminal.wait_for_server({port})"
                pending = line = ""
        pending += line
    yield f"_terminal.run({pending!r})"


def _variables(folder):
    home, programs = folder / "home", folder / "bin"
    home.mkdir()
    programs.mkdir()
    (home / ".gitconfig").write_text("[user]\nname = Reader\nemail = reader@example.com\n")
    search = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    for name in ["python", "hivemem", *PROGRAMS]:
        if program := shutil.which(name, path=search):
            # A link would not do: Python finds its virtual environment from the path it is run by.
            (programs / name).write_text(f'#!/bin/sh\nexec {shlex.quote(program)} "$@"\n')
            (programs / name).chmod(0o755)
    return {
        **{name: value for name, value in os.environ.items() if not PERSONAL.match(name)},
        "HOME": str(home),
        "PATH": str(programs),
        "HF_HOME": HF_HOME,  # The models that are already downloaded.
        "GIT_CONFIG_NOSYSTEM": "1",
        "GIT_CEILING_DIRECTORIES": str(folder),
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
    }
