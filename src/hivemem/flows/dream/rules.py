"""What can be learned from a conversation without a model."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from hivemem.model.messages import calls_of, reasoning_of, results_of, text_of
from hivemem.model.session import Message

FAILURES = 2
LONG_REASONING = 600
LONGEST_SEQUENCE = 12
_FAILURE = re.compile(
    r"\W*(?:tool )?(?:[\w.]*(?:error|exception)\b|traceback|failed|failure|fatal|timed out"
    r"|permission denied|an error occurred)(?!\"\s*:\s*(?:null|false|0|\"\"))",
    re.IGNORECASE,
)


class Finding(NamedTuple):
    rule: str
    kind: str
    text: str
    confidence: float
    offsets: Sequence[int]
    """The positions of the messages that it is based on."""


class _Use(NamedTuple):
    """A tool's answer to a call."""

    offset: int
    request: int | None
    """The offset of the user's message that led to it."""
    tool: str
    text: str
    failed: bool


def findings(messages: Sequence[Message], start: int) -> list[Finding]:
    """The findings that involve a message from `start` on. Earlier messages are only context."""
    uses = list(_uses(messages))
    found = [*_failures(uses), *_sequences(messages, uses), *_reasoning(messages, start)]
    return [finding for finding in found if max(finding.offsets) >= start]


def excerpt(text: str, size: int) -> str:
    """One line of about `size` characters, with the middle left out if need be."""
    half = size // 2
    kept = text if len(text) <= size else f"{text[:half]} … {text[-half:]}"
    return " ".join(kept.split())


def _uses(messages: Sequence[Message]) -> Iterator[_Use]:
    tools: dict[str, str] = {}
    request, last = None, ""
    for offset, message in enumerate(messages):
        for call in calls_of(message):
            tools[call.id] = last = call.tool
        for result in results_of(message):
            if tool := result.tool or (tools.get(result.call) if result.call else last):
                failed = result.failed
                if failed is None:
                    failed = bool(_FAILURE.match(result.text[:200]))
                yield _Use(offset, request, excerpt(tool, 100), result.text, failed)
        if message.get("role") == "user" and text_of(message.get("content")).strip():
            request = offset


def _failures(uses: list[_Use]) -> Iterator[Finding]:
    by_tool = defaultdict(list)
    for use in uses:
        if use.failed:
            by_tool[use.tool].append(use)
    for tool, failures in by_tool.items():
        if len(failures) >= FAILURES:
            error = excerpt(failures[-1].text, 300) or "it gave no reason"
            yield Finding(
                "tool_failure",
                "error_pattern",
                f"The tool {tool} failed repeatedly: {error}",
                min(4 + len(failures), 9) / 10,
                [*_request(failures[-1]), *(use.offset for use in failures)],
            )


def _sequences(messages: Sequence[Message], uses: list[_Use]) -> Iterator[Finding]:
    for request, group in groupby(uses, lambda use: use.request):
        run: list[_Use] = []
        for use in group:
            if use.failed:
                run.clear()
            else:
                run.append(use)
        tools = [tool for tool, _ in groupby(use.tool for use in run)]
        if 2 <= len(tools) <= LONGEST_SEQUENCE:
            text = f"These tools succeeded in order: {' -> '.join(tools)}."
            if request is not None:
                text += f" The task: {excerpt(text_of(messages[request].get('content')), 200)}"
            offsets = [*_request(run[0]), *(use.offset for use in run)]
            yield Finding("tool_sequence", "success_pattern", text, 0.6, offsets)


def _reasoning(messages: Sequence[Message], start: int) -> Iterator[Finding]:
    thoughts = {
        offset: f"{reasoning_of(message)}\n{text_of(message.get('content'))}".strip()
        for offset, message in enumerate(messages[start:], start)
        if message.get("role") == "assistant" or message.get("type") == "reasoning"
    }
    offset = max(thoughts, key=lambda offset: len(thoughts[offset]), default=None)
    if offset is not None and len(thoughts[offset]) >= LONG_REASONING:
        text = f"Reasoned at length: {excerpt(thoughts[offset], LONG_REASONING)}"
        yield Finding("long_reasoning", "generic", text, 0.4, [offset])


def _request(use: _Use) -> list[int]:
    return [] if use.request is None else [use.request]
