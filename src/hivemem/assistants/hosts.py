"""All that differs between hosts: their files, the names of their events, and their replies."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

HOOK_SECONDS = 15  # How long a host waits. A hook gives up sooner by itself.


class Moment(Enum):
    """What a host's event means to hivemem."""

    START = auto()
    PROMPT = auto()
    EDIT = auto()
    """The event around an edit at which the model can be told something."""
    APPROVAL = auto()
    """An event before an edit at which only the person can be told something."""
    COMPACTING = auto()
    """The host is about to compact the conversation, and will send no event afterwards."""
    TURN_END = auto()


class Event(NamedTuple):
    moment: Moment
    matcher: str | None = None


class Host(NamedTuple):
    name: str
    """The value of `--host`, and the name of the agent that the host acts as."""
    program: str
    folder: str
    """If the home folder or the repository has this folder, the host is taken to be in use."""
    servers_file: str
    hooks_file: str
    events: Mapping[str, Event]
    edit_tools: str
    """The names of the host's tools that edit files, separated by `|`."""
    next_step: str
    servers_key: str = "mcpServers"
    server_fields: Mapping[str, Any] = {}
    hooks_file_fields: Mapping[str, Any] = {}
    groups_hooks: bool = True
    """Whether a hook goes inside `{"matcher": ..., "hooks": [...]}`, or stands alone."""
    timeout: int = HOOK_SECONDS
    tells_before_edit: bool = True
    """If not, the model hears of a claim after the edit, so it is also told at each prompt."""
    off_switch: tuple[str, tuple[str, ...], bool] | None = None
    """The file, the keys and the value of a setting that turns all hooks off."""


_CLAUDE_EDITS = "Edit|Write|MultiEdit|NotebookEdit"
CLAUDE = Host(
    "claude",
    program="claude",
    folder=".claude",
    servers_file=".mcp.json",
    hooks_file=".claude/settings.json",
    events={
        "SessionStart": Event(Moment.START),
        "UserPromptSubmit": Event(Moment.PROMPT),
        "PreToolUse": Event(Moment.EDIT, _CLAUDE_EDITS),
        "Stop": Event(Moment.TURN_END),
    },
    edit_tools=_CLAUDE_EDITS,
    next_step="Start Claude Code here, and approve the hivemem server when it asks.",
    off_switch=(".claude/settings.json", ("disableAllHooks",), True),
)

_CODEX_EDITS = "apply_patch|Edit|Write"
CODEX = Host(
    "codex",
    program="codex",
    folder=".codex",
    servers_file=".codex/config.toml",
    servers_key="mcp_servers",
    hooks_file=".codex/hooks.json",
    events={**CLAUDE.events, "PreToolUse": Event(Moment.EDIT, _CODEX_EDITS)},
    edit_tools=_CODEX_EDITS,
    next_step="Start Codex here, trust the project, and approve the hooks under /hooks.",
    off_switch=(".codex/config.toml", ("features", "hooks"), False),
)

_GEMINI_EDITS = "write_file|replace"
GEMINI = Host(
    "gemini",
    program="gemini",
    folder=".gemini",
    servers_file=".gemini/settings.json",
    hooks_file=".gemini/settings.json",
    events={
        "SessionStart": Event(Moment.START),
        "BeforeAgent": Event(Moment.PROMPT),
        "BeforeTool": Event(Moment.APPROVAL, _GEMINI_EDITS),
        "AfterTool": Event(Moment.EDIT, _GEMINI_EDITS),
        # Its "auto" trigger fires at every turn, whether or not anything is compressed.
        "PreCompress": Event(Moment.COMPACTING, "manual"),
        "AfterAgent": Event(Moment.TURN_END),
    },
    edit_tools=_GEMINI_EDITS,
    timeout=HOOK_SECONDS * 1000,
    tells_before_edit=False,
    next_step="Start Gemini CLI here, and trust the folder.",
    off_switch=(".gemini/settings.json", ("hooksConfig", "enabled"), False),
)

_CURSOR_EDITS = "Write|Delete"
CURSOR = Host(
    "cursor",
    program="cursor",
    folder=".cursor",
    servers_file=".cursor/mcp.json",
    server_fields={"type": "stdio"},
    hooks_file=".cursor/hooks.json",
    hooks_file_fields={"version": 1},
    groups_hooks=False,
    # Cursor's `preToolUse` blocks the edit if a reply is malformed, so the hook runs afterwards.
    # Cursor resends the opening briefing with every request, so compaction needs no hook.
    events={
        "sessionStart": Event(Moment.START),
        "beforeSubmitPrompt": Event(Moment.PROMPT),
        "postToolUse": Event(Moment.EDIT, _CURSOR_EDITS),
        "afterAgentResponse": Event(Moment.TURN_END),
    },
    edit_tools=_CURSOR_EDITS,
    tells_before_edit=False,
    next_step="Open this folder in Cursor, trust it, and enable the hivemem server.",
)

VSCODE = Host(
    "vscode",
    program="code",
    folder=".vscode",
    servers_file=".vscode/mcp.json",
    servers_key="servers",
    server_fields={"type": "stdio"},
    hooks_file=".github/hooks/hivemem.json",
    groups_hooks=False,
    events={
        **CLAUDE.events,
        "PreToolUse": Event(Moment.EDIT),  # It ignores matchers, and calls for every tool.
        "PreCompact": Event(Moment.COMPACTING),
    },
    edit_tools="create_file|replace_string_in_file|multi_replace_string_in_file"
    "|insert_edit_into_file|edit_notebook_file|apply_patch|editFiles",
    next_step="Open this folder in VS Code, trust it, and start the hivemem server.",
)

HOSTS = {host.name: host for host in (CLAUDE, CODEX, GEMINI, CURSOR, VSCODE)}


def caller(named: str, payload: Mapping[str, Any]) -> Host:
    """The host that is running a hook. Cursor also runs those in Claude Code's settings."""
    return CURSOR if "cursor_version" in payload else HOSTS[named]


def reply(host: Host, event: str, for_model: str = "", for_person: str = "") -> dict[str, Any]:
    """What to print. It never refuses anything, nor approves what the host would ask about."""
    if host is CURSOR:
        gates: dict[str, dict[str, Any]] = {
            "beforeSubmitPrompt": {"continue": True},
            "preToolUse": {"permission": "allow"},  # Cursor has no reply for "no opinion".
        }
        return gates.get(event, {}) | ({"additional_context": for_model} if for_model else {})
    said: dict[str, Any] = {"systemMessage": for_person} if for_person else {}
    if for_model:
        said["hookSpecificOutput"] = {"hookEventName": event, "additionalContext": for_model}
    return said
