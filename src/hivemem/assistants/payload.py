"""What a host gives a hook on standard input, under any host's field names."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

MOST_FILES = 100  # Of one edit. It bounds the work for a sweeping patch.
_PATCHED = re.compile(r"^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$", re.M)


class Payload:
    """A field that is missing, or is not text, is empty."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self._fields = fields
        self.event = _text(fields, "hook_event_name", "hookEventName")
        self.transcript = _text(fields, "transcript_path")
        session = _text(fields, "conversation_id", "session_id", "sessionId")
        self.conversation = session or self.transcript
        self.subagent = _text(fields, "agent_id")
        self.source = _text(fields, "source")
        self.prompt = _text(fields, "prompt")
        self.outcome = _text(fields, "last_assistant_message", "prompt_response", "text")
        self.tool = _text(fields, "tool_name")

    @property
    def folder(self) -> Path:
        """Where the assistant is working."""
        match self._fields:
            case {"cwd": str(folder)} | {"workspace_roots": [str(folder), *_]} if folder:
                return Path(folder).absolute()
        return Path.cwd()

    @property
    def files(self) -> list[Path]:
        """The files that the tool call edits."""
        names = dict.fromkeys(filter(None, _file_names(self._fields.get("tool_input"))))
        return [self.folder / name for name in list(names)[:MOST_FILES]]


def _file_names(arguments: object) -> Iterator[str]:
    match arguments:
        case {"replacements": list(several)} | {"files": list(several)}:
            for one in several:
                yield from [one] if isinstance(one, str) else _file_names(one)
        case dict():
            yield _text(arguments, "file_path", "filePath", "notebook_path", "path")
            yield from map(str.strip, _PATCHED.findall(_text(arguments, "command", "input")))


def _text(fields: Mapping[str, Any], *names: str) -> str:
    """The first of these fields that is text, without the NULs and lone surrogates of JSON."""
    text = next((one for one in map(fields.get, names) if isinstance(one, str)), "")
    return text.encode(errors="replace").decode().replace("\0", " ")
