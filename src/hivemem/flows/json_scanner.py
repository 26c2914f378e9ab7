"""Reads untrusted JSON piece by piece, so that a wrong shape is refused before it is built.

`json.loads` builds the whole value first, which for `[[],[],...]` takes 28 times the text's size.
Here the caller says what must come next, and only short runs of flat values are parsed at once.
"""

import json
import os
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from hivemem.errors import ValidationError
from hivemem.model.validate import JSON_LEVELS

RUN_BYTES = 64 << 10  # Parsed in one call: long enough to be quick, and at most 2 MiB once built.

_STRING = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_SCALAR = rb"\s*+(%b|[-+.\w]{1,400}+)\s*+" % _STRING  # No number of ours is nearly that long.
_ONE_SCALAR = re.compile(_SCALAR)
_RUN_OF_SCALARS = re.compile(rb"(?:%b,)*" % _SCALAR)
_RUN_OF_PAIRS = re.compile(rb"(?:\s*+\[%b,%b\]\s*+,)*" % (_SCALAR, _SCALAR))
_SPACE = re.compile(rb"\s*+")
_STRING_OR_SEPARATOR = re.compile(_STRING + rb"?|[\[{,]")
_STRING_OR_STRUCTURE = re.compile(_STRING.decode() + r"?|([\[\]{},])")


class JsonScanner:
    """A cursor over `data[start:end]`. Whatever it did not expect raises `ValidationError`."""

    def __init__(self, data: bytes, start: int, end: int) -> None:
        self._data = data
        self._at = start
        self._end = end

    def accept(self, token: bytes) -> bool:
        """Step over `token`, if it comes next."""
        self._skip_space()
        found = self._data.startswith(token, self._at, self._end)
        self._at += len(token) if found else 0
        return found

    def expect(self, token: bytes) -> None:
        if not self.accept(token):
            raise self._unexpected(f"'{token.decode()}'")

    def expect_end(self) -> None:
        self._skip_space()
        if self._at != self._end:
            raise self._unexpected("its end")

    def items(self, opening: bytes = b"[", closing: bytes = b"]") -> Iterator[None]:
        """Yields before each item of an array or object, for the caller to read it."""
        self.expect(opening)
        if not self.accept(closing):
            yield
            while self.accept(b","):
                yield
            self.expect(closing)

    def scalar(self, limit: int = RUN_BYTES) -> Any:
        """A number, a boolean, null, or a string of at most `limit` bytes."""
        found = _ONE_SCALAR.match(self._data, self._at, self._end)
        if not found:
            raise self._unexpected("a single value")
        _require_short(self._data, *found.span(1), limit)
        self._at = found.end()
        return _parse(memoryview(self._data)[found.start(1) : found.end(1)])

    def scalars(self, limit: int = RUN_BYTES) -> Iterator[list[Any]]:
        """An array of scalars, a run at a time."""
        for _ in self.items():
            yield [*self._run(_RUN_OF_SCALARS), self.scalar(limit)]

    def pairs(self) -> Iterator[list[Any]]:
        """An array of two-scalar arrays, a run at a time."""
        for _ in self.items():
            run = self._run(_RUN_OF_PAIRS)
            self.expect(b"[")
            first = self.scalar()
            self.expect(b",")
            run.append([first, self.scalar()])
            self.expect(b"]")
            yield run

    def _run(self, pattern: re.Pattern[bytes]) -> Any:
        """The items that end, each with a comma, within the next `RUN_BYTES`."""
        found = pattern.match(self._data, self._at, min(self._at + RUN_BYTES, self._end))
        assert found is not None  # It also matches nothing.
        self._at = found.end()
        return _parse(b"[%b]" % found[0][:-1])

    def _skip_space(self) -> None:
        if found := _SPACE.match(self._data, self._at, self._end):
            self._at = found.end()

    def _unexpected(self, wanted: str) -> ValidationError:
        return ValidationError(f"its JSON must have {wanted} at byte {self._at:,}")


def require_small(data: bytes, *, values: int, string_bytes: int) -> None:
    """For JSON that another parser will read: refuse too many values, or too long a string."""
    tokens = _STRING_OR_SEPARATOR.finditer(data)
    for token in islice(tokens, values):
        _require_short(data, *token.span(), string_bytes)
    if next(tokens, None):
        raise ValidationError(f"its JSON is over the limit of {values:,} values")


def split(text: str) -> Iterator[tuple[str, int]]:
    """Cuts a long JSON text into short ones, which are all valid only if it is.

    Each cut is after a comma. The brackets that are open there are closed after a dummy item, and
    opened again in the next piece: `[[1,2]]` gives `[[1,0]]` and `[[0,2]]`. Each piece comes with
    the number of characters that were added to it.
    """
    start, prefix, opened = 0, "", list[str]()
    for token in _STRING_OR_STRUCTURE.finditer(text) if len(text) > RUN_BYTES else ():
        if token[1] in ("[", "{"):
            opened.append(token[1])
            if len(opened) > JSON_LEVELS:
                raise ValidationError(f"its JSON is nested past the limit of {JSON_LEVELS} levels")
        elif token[1] in ("]", "}"):
            del opened[-1:]
        elif token[1] and opened and token.end() - start > RUN_BYTES:
            closers = "".join("]" if one == "[" else "}" for one in reversed(opened))
            suffix = f"{_dummy_key(opened[-1])}0{closers}"
            yield prefix + text[start : token.end()] + suffix, len(prefix) + len(suffix)
            start, prefix = token.end(), "".join(one + _dummy_key(one) for one in opened) + "0,"
    yield prefix + text[start:], len(prefix)


def _dummy_key(bracket: str) -> str:
    """Random, since a repeated key would hide a value from whoever checks the piece."""
    return f'"{os.urandom(8).hex()}":' if bracket == "{" else ""


def _require_short(data: bytes, start: int, end: int, limit: int) -> None:
    """Counts an escape as one byte, which is the least that it can stand for."""
    if end - start > limit:
        short = re.compile(rb'"(?:[^"\\]|\\u....|\\.){0,%d}+"' % limit)
        if not short.match(data, start, end):
            raise ValidationError(f"a text in its JSON is over the limit of {limit:,} bytes")


def _parse(text: bytes | memoryview) -> Any:
    try:
        # A lone surrogate is let through, for the check of its field to name.
        return json.loads(str(text, "utf-8", "surrogatepass"))
    except ValueError:
        raise ValidationError("it must be JSON") from None
