"""Cuts a conversation into the windows that a model reads, one to a prompt.

A window is short enough for a small model. It is also short in time, so that what is learned from
it can be dated without asking the model when each thing was said.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from hivemem.flows.dream.rules import excerpt
from hivemem.model import times
from hivemem.model.messages import calls_of, results_of, text_of
from hivemem.model.session import Message

WINDOW_CHARS = 8000  # About 2,000 tokens of English: half of a small model's context.
WINDOW_SPAN = 12 * 3600 * times.SECOND  # A judgement: one sitting, even if it runs past midnight.
LINE_CHARS = 1000
"""Longer speech goes on in the next line. A longer tool call or result loses its middle."""
NAME_CHARS = 100
_PIECE = re.compile(rf"\S.{{0,{LINE_CHARS - 1}}}(?= |$)|\S{{{LINE_CHARS}}}")


class Line(NamedTuple):
    offset: int
    """The position of its message in the conversation."""
    time: int
    speaker: str
    """A role, with the speaker's name if there is one, or "call", "result" or "failure"."""
    text: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.text}"


class Window(NamedTuple):
    lines: list[Line]
    time: int
    """The time of its latest message."""

    @property
    def offsets(self) -> list[int]:
        return list(dict.fromkeys(line.offset for line in self.lines))

    @property
    def text(self) -> str:
        return "\n".join(map(str, self.lines))


def windows_of(messages: Iterable[tuple[int, int, Message]]) -> list[Window]:
    """Each item of `messages` is an offset, a time and a message."""
    lines = (Line(at, time, *said) for at, time, message in messages for said in _said(message))
    windows: list[Window] = []
    before: list[Line] = []
    for own in _runs(lines):
        time = _latest(own)
        if before and time == _latest(before):  # One append gave both a time, but this came later.
            time = min(windows[-1].time + 1, times.LATEST)
        # A reply such as "Lisbon" means nothing without the question.
        question = [line for line in before[-1:] if line.speaker.startswith("assistant")]
        windows.append(Window([*question, *own], time))
        before = own
    return windows


def _latest(lines: list[Line]) -> int:
    return max(line.time for line in lines)


def _runs(lines: Iterable[Line]) -> Iterator[list[Line]]:
    run: list[Line] = []
    size = 0
    for line in lines:
        length = len(str(line)) + 1
        if run and (size + length > WINDOW_CHARS or abs(line.time - run[0].time) > WINDOW_SPAN):
            yield run
            run, size = [], 0
        run.append(line)
        size += length
    if run:
        yield run


def _said(message: Message) -> Iterator[tuple[str, str]]:
    """Each line's speaker and text. No text holds a line break, so none can forge a speaker."""
    role, name = message.get("role"), message.get("name")
    if role in ("user", "assistant"):
        speaker = f"{role} {excerpt(name, NAME_CHARS)}" if isinstance(name, str) else role
        for piece in _PIECE.findall(" ".join(text_of(message.get("content")).split())):
            yield speaker, piece
    for call in calls_of(message):
        yield "call", excerpt(f"{call.tool} {call.arguments}", LINE_CHARS)
    for result in results_of(message):
        yield "failure" if result.failed else "result", excerpt(result.text, LINE_CHARS)
