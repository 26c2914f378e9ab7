"""Tells apart the windows of a coding assistant, which all act as one agent.

An MCP server is told nothing of the conversation that it serves, and a hook nothing of the server.
But one process, the host, started both. So a server puts its host in its window's name, and a hook
looks for that host among its own ancestors.
"""

import os
import platform
import re
from functools import cache
from pathlib import PurePath

_LAUNCHERS = {
    *("sh", "bash", "dash", "zsh", "fish", "cmd", "powershell", "pwsh", "env"),
    *("uv", "uvx", "pipx", "poetry", "pdm", "hivemem"),
}
"""These may stand between a host and its server, and are never the host."""


def new_name(*, shared: bool = False) -> str:
    """A name for this process's window. A `shared` server answers hosts that did not start it."""
    unique = os.urandom(4).hex()
    hosts = [] if shared else [pid for pid, launches in _ancestors().items() if not launches]
    return f"{platform.node()}:{hosts[0]}:{unique}" if hosts else unique


def is_mine(window: str | None) -> bool:
    """Whether a window of this process's agent is the one that this process runs in.

    One that names no host belongs to the agent as a whole, and so to each of its windows.
    """
    host, _, _ = (window or "").rpartition(":")
    return not host or host in {f"{platform.node()}:{pid}" for pid in _ancestors()}


def is_open_elsewhere(window: str | None) -> bool:
    """Whether it is another window on this machine, whose host still runs."""
    import psutil

    found = re.fullmatch(rf"{re.escape(platform.node())}:(\d{{1,9}}):\w+", window or "")
    return bool(found and not is_mine(window) and psutil.pid_exists(int(found[1])))


@cache
def _ancestors() -> dict[int, bool]:
    """The ids of the parent processes, nearest first, each with whether it is only a launcher."""
    import psutil

    ancestors = {}
    this = psutil.Process()
    for process in this.parents():
        try:
            name = PurePath(process.name()).stem.lower()
            # On Windows, a virtual environment's Python starts the real one with its own arguments.
            ancestors[process.pid] = name in _LAUNCHERS or (
                process.cmdline()[1:] == this.cmdline()[1:]
            )
        except psutil.Error:  # It has ended, or is another user's.
            ancestors[process.pid] = False
    return ancestors
