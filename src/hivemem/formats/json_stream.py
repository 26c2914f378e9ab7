"""Walks JSON of any size, holding one row at a time and knowing the line that it starts on."""

import json
import re
from collections.abc import Collection, Iterator
from contextlib import closing, contextmanager
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats.source import CHUNK_CHARS, MAX_ROW_CHARS, Source, oversized

MAX_DEPTH = 64  # Deeper than real data, and far below Python's recursion limit.
_MAX_MEMBERS = 10_000  # Bounds an outline's memory. An export's outer object has a handful.

# Python and pandas write NaN where a value is missing.
DECODER = json.JSONDecoder(parse_constant=lambda name: None if name == "NaN" else float(name))

_TOKEN = re.compile(r"[^ \t\n\ufeff]")  # Files joined with `cat` have byte order marks inside.
_COMMENT_STARTS = ("```", "//", "#")  # Markdown fences and comments.
_CUT_TOKEN = 16  # An error this near the buffer's end may only be a token that was cut in two.


class Cursor:
    """Steps through the outer arrays and objects, and leaves each row to the standard decoder."""

    def __init__(self, source: Source, chunks: Iterator[str]) -> None:
        self._source = source
        self._chunks = chunks
        self._buffer = ""
        self._offset = 0
        self._line = 1

    @property
    def location(self) -> str:
        """Where the next value starts."""
        self.peek()
        return self._source.location(self._line)

    def peek(self) -> str:
        """The next character that is not white space, or nothing at the end of the file."""
        while not (token := _TOKEN.search(self._buffer, self._offset)):
            self._advance(len(self._buffer))
            if not self._fill():
                return ""
        self._advance(token.start())
        return token.group()

    def peek_top_level(self) -> str:
        """Like `peek`, between top-level values: it also skips commas, comments and fences."""
        while char := self.peek():
            if char == ",":
                self._offset += 1
            elif self._buffer.startswith(_COMMENT_STARTS, self._offset):
                self._skip_line()
            else:
                break
        return char

    def value(self) -> Any:
        self.peek()
        value, end = self._decode()
        brackets = sum(self._buffer.count(bracket, self._offset, end) for bracket in "[{")
        if brackets > MAX_DEPTH and too_deep(value):
            raise self._nested()
        self._advance(end)
        return value

    def elements(self) -> Iterator[int]:
        """Stops before each element of an array, numbered from 1, for the caller to consume."""
        return self._entries("[", "]")

    def members(self) -> Iterator[str]:
        """Stops before each value of an object, giving its name, for the caller to consume."""
        for _ in self._entries("{", "}"):
            if self.peek() != '"':
                raise self._invalid("expecting a name in double quotes")
            name = self.value()
            self._take(":")
            yield name

    def preview(self) -> Any:
        """Consume a value and return it. Of an array, only the first element is kept."""
        if self.peek() != "[":
            return self.value()
        first = []
        for number in self.elements():
            element = self.value()
            if number == 1:
                first.append(element)
        return first

    def outline(self) -> dict[str, Any]:
        """A preview of each member of the object that comes next, if an object does."""
        if self.peek() != "{":
            return {}
        start, members = self.location, {}
        for name in self.members():
            members[name] = self.preview()
            if len(members) > _MAX_MEMBERS:
                raise ValidationError(f"{start}: an object has more than {_MAX_MEMBERS:,} members")
        return members

    def _entries(self, opener: str, closer: str) -> Iterator[int]:
        self._take(opener)
        number = 0
        while self.peek() != closer:
            number += 1
            yield number
            if self.peek() != closer:
                self._take(",")
        self._take(closer)

    def _skip_line(self) -> None:
        while (end := self._buffer.find("\n", self._offset)) < 0:
            self._offset = len(self._buffer)
            if not self._fill():
                return
        self._offset = end

    def _take(self, char: str) -> None:
        if (found := self.peek()) != char:
            raise self._invalid(f"expecting {char!r}" if found else "the file ends too early")
        self._offset += 1

    def _decode(self) -> tuple[Any, int]:
        while True:
            edge = len(self._buffer) - _CUT_TOKEN
            try:
                value, end = DECODER.raw_decode(self._buffer, self._offset)
            except json.JSONDecodeError as error:
                cut_short = error.pos > edge or error.msg.startswith("Unterminated string")
                problem = error.msg.removesuffix(" at").removesuffix(" starting")
                before = self._buffer[max(self._offset, error.pos - CHUNK_CHARS) : error.pos]
                closes = self._buffer.startswith(("}", "]"), error.pos)
                # Python names this cause itself only from 3.13.
                if "trailing comma" in problem or (closes and before.rstrip().endswith(",")):
                    problem = "remove the comma before the closing bracket"
                lines_in = self._buffer.count("\n", self._offset, error.pos)
                if not (cut_short and self._fill()):
                    where = f" on line {self._line + lines_in}" if lines_in else ""
                    raise self._invalid(problem[0].lower() + problem[1:] + where) from None
            except RecursionError:
                raise self._nested() from None
            except ValueError:
                raise self._invalid("a number has too many digits") from None
            else:
                if end <= edge or not self._fill():
                    return value, end

    def _fill(self) -> bool:
        """Doubles the unread text, so that the retries on a long row take linear time in all."""
        unread = len(self._buffer) - self._offset
        if unread > MAX_ROW_CHARS:
            raise oversized(self._source.location(self._line))
        wanted = min(max(unread, CHUNK_CHARS), MAX_ROW_CHARS - unread)
        more = []
        for chunk in self._chunks:
            more.append(chunk)
            if (wanted := wanted - len(chunk)) < 0:
                break
        if more:
            self._buffer, self._offset = "".join([self._buffer[self._offset :], *more]), 0
        return bool(more)

    def _advance(self, offset: int) -> None:
        self._line += self._buffer.count("\n", self._offset, offset)
        self._offset = offset

    def _invalid(self, problem: str) -> ValidationError:
        return ValidationError(f"{self._source.location(self._line)}: not valid JSON: {problem}")

    def _nested(self) -> ValidationError:
        return self.error(f"the row is nested more than {MAX_DEPTH} levels deep")

    def error(self, problem: str) -> ValidationError:
        return ValidationError(f"{self.location}: {problem}")


@contextmanager
def walk(source: Source) -> Iterator[Cursor]:
    with closing(source.chunks()) as chunks:
        cursor = Cursor(source, chunks)
        cursor.peek_top_level()
        yield cursor


def too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_DEPTH):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    return any(isinstance(child, dict | list) for child in level)


def outline(source: Source) -> dict[str, Any]:
    with walk(source.without_progress()) as cursor:
        return cursor.outline()


def outlines(source: Source) -> Iterator[dict[str, Any]]:
    """The outline of each of the objects with which the file starts, one after another."""
    with walk(source.without_progress()) as cursor:
        while cursor.peek_top_level() == "{":
            yield cursor.outline()


def rows(source: Source, wrappers: Collection[str] = ()) -> Iterator[tuple[str, Any]]:
    """Each row with its location: the file's values, one after another or in arrays.

    With `wrappers`, the file's objects are not rows: they hold arrays of rows under these names.
    """
    with walk(source) as cursor:
        while char := cursor.peek_top_level():
            if char == "[":
                yield from _array(cursor)
            elif not wrappers:
                yield cursor.location, cursor.value()
            else:
                yield from _wrapped(cursor, wrappers)


def _array(cursor: Cursor) -> Iterator[tuple[str, Any]]:
    for number in cursor.elements():
        yield f"{cursor.location}, item {number}", cursor.value()


def _wrapped(cursor: Cursor, wrappers: Collection[str]) -> Iterator[tuple[str, Any]]:
    location, found = cursor.location, False
    for name in cursor.members():
        if name in wrappers and cursor.peek() == "[":
            found = True
            yield from _array(cursor)
        else:
            cursor.preview()
    if not found:
        names = " or ".join(map(repr, sorted(wrappers)))
        raise ValidationError(f"{location}: expected a list under {names}")
