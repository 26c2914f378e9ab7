"""Adds hivemem's server and hooks to a host's settings, and takes them out again.

hivemem's entries are known by their commands, so no list of them is kept anywhere.
"""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline
from typing import Any, NamedTuple, TypeVar

from hivemem.assistants.hosts import HOSTS, Event, Host
from hivemem.assistants.location import DATABASE
from hivemem.assistants.settings_files import SettingsFile, may_contain
from hivemem.errors import ValidationError

SERVER = "hivemem"
_OUR_HOOK = re.compile(r"""\bhivemem(?:\.exe)?['"]? hook --host """)
C = TypeVar("C", dict[str, Any], list[Any])


class Launch(NamedTuple):
    """How a host runs hivemem."""

    program: tuple[str, ...] = ("hivemem",)
    options: tuple[str, ...] = ()

    @classmethod
    def by_full_paths(cls, database: Path) -> "Launch":
        """Needs nothing of the host's PATH or folder. `-P` keeps the repository off sys.path."""
        return cls((sys.executable, "-P", "-m", "hivemem"), ("--db", str(database)))

    def server(self, host: Host) -> dict[str, Any]:
        words = [*self.program, "mcp", "--agent", host.name, *self.options]
        return {**host.server_fields, "command": words[0], "args": words[1:]}

    def hook(self, host: Host) -> str:
        words = [*self.program, "hook", "--host", host.name, *self.options]
        # Some hosts refuse the prompt or the edit if a hook fails, as it would once uninstalled.
        return list2cmdline(words) if os.name == "nt" else f"{shlex.join(words)} || true"


def installed_hosts(root: Path) -> list[Host]:
    """The hosts on the PATH, and those with settings in the repository or the home folder."""
    return [
        host
        for host in HOSTS.values()
        if shutil.which(host.program)
        or any((place / host.folder).is_dir() for place in (root, Path.home()))
    ]


def may_be_set_up(root: Path, host: Host) -> bool:
    """False if its settings never name hivemem. It then does not matter whether they parse."""
    return any(may_contain(root / name, SERVER) for name in (host.servers_file, host.hooks_file))


class Registration:
    """One host's settings in one working tree. Raises `ValidationError` if they are unreadable."""

    def __init__(self, root: Path, host: Host) -> None:
        self.host = host
        self.files = {
            name: SettingsFile(root, name) for name in (host.servers_file, host.hooks_file)
        }
        self._servers_file = self.files[host.servers_file]
        self._hooks_file = self.files[host.hooks_file]
        self._servers = _part(self._servers_file, self._servers_file.settings, host.servers_key, {})
        self._hooks = _part(self._hooks_file, self._hooks_file.settings, "hooks", {})

    def server_command(self) -> list[str] | None:
        """The command line of the MCP server named hivemem, whoever registered it."""
        server = self._servers.get(SERVER)
        if server is None:
            return None
        match server:
            case {"command": str(command), "args": list(arguments)}:
                return [command, *map(str, arguments)]
        return []

    def is_portable(self) -> bool:
        """Whether the server's command leaves hivemem to find the database."""
        return "--db" not in (self.server_command() or [])

    def hook_commands(self) -> dict[str, str]:
        """The commands of hivemem's hooks, by event."""
        return {
            event: hook["command"]
            for event, entries in self._hooks.items()
            for hook in _hooks_in(entries)
            if _is_ours(hook)
        }

    def add(self, launch: Launch) -> None:
        host = self.host
        if self.server_command() is not None and not self.has_our_server():
            raise self._servers_file.refusal(
                f"its {SERVER!r} server was set up by hand, maybe for another database."
                " Rename or remove that entry"
            )
        self._servers[SERVER] = self._servers.get(SERVER, {}) | launch.server(host)
        self._servers_file.settings[host.servers_key] = self._servers
        self._remove_hooks(but=set(host.events))
        for name, event in host.events.items():
            entries = _part(self._hooks_file, self._hooks, name, [])
            self._hooks[name] = _replaced(entries, self._entry(event, launch))
        for name, value in host.hooks_file_fields.items():
            self._hooks_file.settings.setdefault(name, value)
        self._hooks_file.settings["hooks"] = self._hooks

    def remove(self) -> None:
        if self.has_our_server():
            del self._servers[SERVER]
            if not self._servers:
                del self._servers_file.settings[self.host.servers_key]
        if self.hook_commands():
            self._remove_hooks(but=set())
            if not self._hooks:
                del self._hooks_file.settings["hooks"]
            if self._hooks_file.settings == self.host.hooks_file_fields:
                self._hooks_file.settings.clear()

    def has_our_server(self) -> bool:
        words = self.server_command() or []
        match words[words.index("mcp") :] if "mcp" in words else []:
            case ["mcp", "--agent", self.host.name]:
                return True
            case ["mcp", "--agent", self.host.name, "--db", database]:
                return Path(database).parts[-2:] == DATABASE.parts
        return False

    def _remove_hooks(self, but: set[str]) -> None:
        for event in self.hook_commands().keys() - but:
            self._hooks[event] = _replaced(self._hooks[event], None)
            if not self._hooks[event]:
                del self._hooks[event]

    def _entry(self, event: Event, launch: Launch) -> dict[str, Any]:
        hook = {"type": "command", "command": launch.hook(self.host), "timeout": self.host.timeout}
        matcher = {"matcher": event.matcher} if event.matcher else {}
        return {**matcher, "hooks": [hook]} if self.host.groups_hooks else {**hook, **matcher}


def registered(root: Path) -> list[Registration]:
    """The hosts that `init` has set up here, leaving out any whose settings cannot be read."""
    found = []
    for host in HOSTS.values():
        with suppress(ValidationError):
            if (registration := Registration(root, host)).has_our_server():
                found.append(registration)
    return found


def _part(file: SettingsFile, parent: dict[str, Any], key: str, empty: C) -> C:
    found = parent.get(key, empty)
    if not isinstance(found, type(empty)):
        raise file.refusal(f"its {key!r} is not {'a list' if empty == [] else 'an object'}")
    return found


def _hooks_in(entries: object) -> Iterator[Any]:
    """The hooks in an event's list, whether or not they are in groups."""
    for entry in entries if isinstance(entries, list) else ():
        match entry:
            case {"hooks": list(hooks)}:
                yield from hooks
            case _:
                yield entry


def _is_ours(hook: object) -> bool:
    return isinstance(hook, dict) and bool(_OUR_HOOK.search(str(hook.get("command"))))


def _replaced(entries: list[Any], ours: dict[str, Any] | None) -> list[Any]:
    """An event's hooks, with `ours` replacing hivemem's entry, or appended if there was none."""
    kept, waiting = [], [ours] if ours else []
    for entry in entries:
        hooks = list(_hooks_in([entry]))
        others = [hook for hook in hooks if not _is_ours(hook)]
        if others == hooks:
            kept.append(entry)
        elif others:
            kept.append({**entry, "hooks": others})
        elif waiting:
            kept.append(waiting.pop())
    return kept + waiting
