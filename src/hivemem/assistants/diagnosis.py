"""Finds what is wrong with a set-up, and says how to mend it. It changes nothing."""

import os
import shlex
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from hivemem._extras import how_to_install
from hivemem.api.collective import Collective
from hivemem.api.database import open
from hivemem.assistants.hosts import HOSTS, Host
from hivemem.assistants.location import database_of
from hivemem.assistants.registration import Registration, may_be_set_up
from hivemem.assistants.state import HookState
from hivemem.errors import EmbeddingError, HivememError, ValidationError
from hivemem.flows.work_tree import WorkTree

RECENT = timedelta(days=1)  # An older failure of a hook has probably been mended.
INIT = "Run `hivemem init`."


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    what: str
    fix: str = ""


def findings(tree: WorkTree | None, db: str | None, collective: str) -> Iterator[Finding]:
    """Checks the database `db`, or else the repository's own, and then the hosts' settings."""
    own = tree and database_of(tree)
    if db is None and own is None:
        fix = "Go to a repository and run `hivemem init`, or give --db."
        yield Finding("problem", "This folder is not in a git repository.", fix)
        return
    if db is None and own and not own.exists():
        yield Finding("problem", f"This repository has no database at {own}.", INIT)
    else:
        yield from _database(db or str(own), collective)
    if tree and own and (db is None or own.exists()):
        if db and Path(db).resolve() != own:
            what = f"--db or HIVEMEM_DB names another database than this repository's, {own}."
            fix = "Assistants use the repository's, unless portable settings get HIVEMEM_DB too."
            yield Finding("note", what, fix)
        yield from _hosts(tree.root, own)


def model_failure(project: Collective) -> str | None:
    """Why the collective cannot embed a text, if it cannot."""
    try:
        project.search("hivemem", k=1)
    except EmbeddingError as error:
        return str(error)
    return None


def missing_extra() -> Finding | None:
    if find_spec("mcp"):
        return None
    fix = how_to_install("mcp")
    return Finding("problem", "The MCP server cannot start without the mcp extra.", fix)


def _database(db: str, name: str) -> Iterator[Finding]:
    try:
        with open(db, read_only=True) as database:
            report = database.check()
            for problem in report.problems:
                yield Finding("problem", problem, "Restore the database from a backup.")
            yield from (Finding("note", note) for note in report.notes)
            if (project := database.collectives.get(name)) is None:
                others = ", ".join(repr(info.name) for info in database.collectives.list()[:10])
                fix = f"Give --collective one of {others}." if others else INIT
                yield Finding("problem", f"The database has no collective named {name!r}.", fix)
            elif report.ok:
                yield Finding("ok", f"The database is sound. Memories: {project.count():,}.")
                yield from _collective(project)
    except HivememError as error:
        fix = "Check --db. If the file is damaged, restore a backup, or move it away and run init."
        yield Finding("problem", f"The database cannot be read: {error}.", fix)
    if "://" not in db and Path(db).exists() and not os.access(db, os.W_OK):
        yield Finding("problem", f"{db} is read-only.", "Give yourself permission to write it.")


def _collective(project: Collective) -> Iterator[Finding]:
    if cause := model_failure(project):
        fix = "Run `hivemem init` with a network, which fetches it."
        yield Finding("problem", f"The model cannot run, so nothing can be saved: {cause}.", fix)
    guard = project.guard.settings()
    if not (guard and guard.secrets):
        fix = "Run `hivemem quarantine enable --secrets --no-screen`."
        yield Finding("note", "Secrets are not masked.", fix)


def _hosts(root: Path, database: Path) -> Iterator[Finding]:
    hosts = [host for host in HOSTS.values() if may_be_set_up(root, host)]
    found = [finding for host in hosts for finding in _host(root, host, database)]
    fix = "Run `hivemem init --host NAME` here. Each worktree has its own settings."
    yield from found or [Finding("problem", "No assistant is set up in this folder.", fix)]
    if extra := missing_extra():
        yield extra
    state = HookState(database)
    if not state.captures:
        fix = "To save them, run `hivemem init --capture`, and unset HIVEMEM_CAPTURE."
        yield Finding("note", "Turns are not saved as hand-offs.", fix)
    if cause := state.failure_within(RECENT):
        yield Finding("note", f"Within the last day, a hook gave up: {cause}.")


def _host(root: Path, host: Host, database: Path) -> Iterator[Finding]:
    again = f"Run `hivemem init --host {host.name}`."
    try:
        registration = Registration(root, host)
    except ValidationError as error:
        yield Finding("problem", f"{host.name}: {error}.", f"Mend that file. {again}")
        return
    server, hooks = registration.server_command(), registration.hook_commands()
    if server is None and not hooks:
        return
    faults = {}
    if server is None:
        faults[f"{host.servers_file} has no hivemem server"] = again
    if missing := [event for event in host.events if event not in hooks]:
        faults[f"{host.hooks_file} has no hook for {', '.join(missing)}"] = again
    for words in filter(None, [server, *map(_words, hooks.values())]):
        if not shutil.which(words[0]):
            faults[f"there is no program {words[0]}"] = again
        named = words[words.index("--db") + 1 :][:1] if "--db" in words else []
        if named and Path(named[0]).resolve() != database:
            faults["its commands name another database than this repository's"] = again
    if host.off_switch:
        file, keys, off = host.off_switch
        if _at(registration.files[file].settings, keys) is off:
            faults["its hooks are switched off"] = f"Remove {'.'.join(keys)} from {file}."
    for fault, fix in faults.items():
        yield Finding("problem", f"{host.name}: {fault}.", fix)
    if not faults:
        yield Finding("ok", f"{host.name}: the server and the hooks are registered.")


def _words(command: str) -> list[str]:
    try:
        return [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError:  # A quote is not closed.
        return [command]


def _at(settings: Any, keys: tuple[str, ...]) -> object:
    for key in keys:
        settings = settings.get(key) if isinstance(settings, dict) else None
    return settings
