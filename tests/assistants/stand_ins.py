"""Stand-ins for the hosts: where each reads its settings, what it sends, and what it accepts.

This follows the vendors' documents, and shares nothing with `hivemem.assistants.hosts`.
"""

import json
import re
import subprocess
import tomllib
import uuid
from typing import NamedTuple

SETTINGS = {
    "claude": (".mcp.json", "mcpServers", ".claude/settings.json"),
    "codex": (".codex/config.toml", "mcp_servers", ".codex/hooks.json"),
    "gemini": (".gemini/settings.json", "mcpServers", ".gemini/settings.json"),
    "cursor": (".cursor/mcp.json", "mcpServers", ".cursor/hooks.json"),
    "vscode": (".vscode/mcp.json", "servers", ".github/hooks/hivemem.json"),
}
USUAL = ("SessionStart", "UserPromptSubmit", "PreToolUse", "PostToolUse", "Stop")
EVENTS = {
    "claude": USUAL,
    "codex": USUAL,
    "gemini": ("SessionStart", "BeforeAgent", "BeforeTool", "AfterTool", "AfterAgent"),
    "cursor": (
        *("sessionStart", "beforeSubmitPrompt", "preToolUse", "postToolUse"),
        "afterAgentResponse",
    ),
    "vscode": USUAL,
}


class Heard(NamedTuple):
    model: str = ""
    person: str = ""


def shell(command, given, folder):
    done = subprocess.run(command, shell=True, input=given, capture_output=True, cwd=folder)
    assert done.returncode == 0
    return done.stdout, done.stderr


class Conversation:
    """Each method sends a host's events to the hooks in its settings."""

    def __init__(self, host, root, folder=None, run=shell):
        self.host, self.root, self.folder, self._run = host, root, folder or root, run
        self.id = str(uuid.uuid4())
        self.complaints = ""

    def start(self, source="startup"):
        fields = {
            "cursor": {"session_id": self.id, "is_background_agent": False},
            "vscode": {"source": "new"},
        }
        return self.send(EVENTS[self.host][0], **fields.get(self.host, {"source": source}))

    def prompt(self, text):
        return self.send(EVENTS[self.host][1], prompt=text)

    def before_edit(self, file, **more):
        return self.send(EVENTS[self.host][2], **self._tool(file), **more)

    def edit(self, file):
        before, after = self.before_edit(file), self.send(EVENTS[self.host][3], **self._tool(file))
        return Heard(before.model + after.model, before.person + after.person)

    def stop(self, outcome):
        fields = {
            "gemini": {"prompt": "", "prompt_response": outcome, "stop_hook_active": False},
            "cursor": {"text": outcome},
            "vscode": {"stop_hook_active": False},
        }
        usual = {"last_assistant_message": outcome, "stop_hook_active": False}
        return self.send(EVENTS[self.host][4], **fields.get(self.host, usual))

    def send(self, event, **fields):
        for command in self._commands(event, fields.get("tool_name") or fields.get("trigger")):
            given = json.dumps({"hook_event_name": event, **self._common(), **fields})
            out, err = self._run(command, given.encode(), self.folder)
            self.complaints += err.decode()
            return self._accept(event, json.loads(out))
        return Heard()

    def _common(self):
        if self.host == "cursor":
            roots = [str(self.root)]
            return {"conversation_id": self.id, "workspace_roots": roots, "cursor_version": "3.20"}
        transcript = None if self.host == "codex" else str(self.root.parent / f"{self.id}.jsonl")
        return {"session_id": self.id, "cwd": str(self.folder), "transcript_path": transcript}

    def _tool(self, file):
        path = str(self.root / file)
        patch = f"*** Begin Patch\n*** Update File: {file}\n@@\n-a\n+b\n*** End Patch\n"
        name, arguments = {
            "claude": ("Edit", {"file_path": path, "old_string": "a", "new_string": "b"}),
            "codex": ("apply_patch", {"command": patch}),
            "gemini": ("replace", {"file_path": path, "old_string": "a", "new_string": "b"}),
            "cursor": ("Write", {"file_path": path, "content": "b"}),
            "vscode": ("replace_string_in_file", {"filePath": path, "newString": "b"}),
        }[self.host]
        return {"tool_name": name, "tool_input": arguments}

    def _commands(self, event, subject):
        for entry in settings(self.root, SETTINGS[self.host][2])["hooks"].get(event, []):
            if subject is None or re.fullmatch(entry.get("matcher", ".*"), subject):
                hooks = [entry] if self.host in ("cursor", "vscode") else entry["hooks"]
                yield from (hook["command"] for hook in hooks)

    def _accept(self, event, reply):
        """Fails on a key that the host does not know, or that would stop or approve anything."""
        if self.host == "cursor":
            model = reply.pop("additional_context", "")
            assert reply == ({"continue": True} if event == "beforeSubmitPrompt" else {})
            return Heard(model)
        person, model = reply.pop("systemMessage", ""), ""
        if event in ("SessionStart", "UserPromptSubmit", "PreToolUse", "BeforeAgent", "AfterTool"):
            specific = reply.pop("hookSpecificOutput", {"hookEventName": event})
            model = specific.pop("additionalContext", "")
            assert specific == {"hookEventName": event}
        assert reply == {}
        assert len(model) <= 10_000
        return Heard(model, person)


def settings(root, name):
    text = (root / name).read_text(encoding="utf-8")
    return tomllib.loads(text) if name.endswith(".toml") else json.loads(text)


def server_command(root, host):
    file, key, _ = SETTINGS[host]
    server = settings(root, file)[key]["hivemem"]
    return [server["command"], *server["args"]]
