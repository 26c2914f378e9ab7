"""Reads JSON that may have comments and trailing commas, and edits it in place.

An edit touches only the text of what changes, so a person's comments and layout stay.
"""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple, NoReturn

_STRING = r'"(?:[^"\\\n]|\\.)*+"?'
_COMMENTS = re.compile(rf"{_STRING}|(//[^\r\n]*+|/\*.*?\*/)|/\*.*", re.S)
_TRAILING_COMMAS = re.compile(rf"{_STRING}|[\[{{]\s*+,|(,)(?=\s*+[\]}}])")
_NEXT_TOKEN = re.compile(r"[^\s,:]")


class _Member(NamedTuple):
    """An entry of an object or an array, by its offsets in the text."""

    key: str | int
    value: Any
    start: int
    value_start: int
    end: int


def loads(text: str) -> Any:
    """Raises `ValueError`. A text with no value in it is an empty object."""
    plain = _Document(text).plain
    return json.loads(plain, parse_constant=_refuse) if plain.strip() else {}


def rewritten(text: str, wanted: dict[str, Any]) -> str:
    """The text, edited until it holds `wanted`."""
    document = _Document(text)
    if not document.plain.strip():
        line_break = document.newline if text.strip() and not text.endswith("\n") else ""
        text += f"{line_break}{{}}{document.newline}"
    while loads(text) != wanted:
        document = _Document(text)
        text = document.one_edit_closer(document.plain.index("{"), wanted)
    return text


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text
        # Blanks keep every offset, so the standard parser can say where each value is.
        self.uncommented = _COMMENTS.sub(_blanked, text)
        self.plain = _TRAILING_COMMAS.sub(_blanked, self.uncommented)
        self.newline = "\r\n" if "\r\n" in text else "\n"

    def one_edit_closer(self, at: int, wanted: Any) -> str:
        """Remove, add or replace one thing within the value that starts at this offset."""
        value, end = json.JSONDecoder().raw_decode(self.plain, at)
        if type(value) is not type(wanted) or not isinstance(value, dict | list):
            return self.text[:at] + json.dumps(wanted, ensure_ascii=False) + self.text[end:]
        members = list(self._members(at))
        missing: list[object]
        if isinstance(wanted, dict):
            surplus = [one for one in members if one.key not in wanted]
            missing = [{key: one} for key, one in wanted.items() if key not in value]
        else:
            unwanted = [one for one in members if one.value not in wanted] or members
            surplus = unwanted if len(members) > len(wanted) else []
            missing = [[one] for one in wanted[len(members) :]]
        if surplus:
            return self._without(surplus[-1], members, at, end - 1)
        if missing:
            return self._with(missing[0], members, at, end - 1)
        in_force = {one.key: one for one in members}.values()  # Of a repeated key, the last.
        changed = next(one for one in in_force if one.value != wanted[one.key])
        return self.one_edit_closer(changed.value_start, wanted[changed.key])

    def _members(self, opening: int) -> Iterator[_Member]:
        decode, count, end = json.JSONDecoder().raw_decode, 0, opening + 1
        while self.plain[start := self._token_from(end)] not in "]}":
            key, end = decode(self.plain, start) if self.plain[opening] == "{" else (count, start)
            value, end = decode(self.plain, value_start := self._token_from(end))
            yield _Member(key, value, start, value_start, end)
            count += 1

    def _with(self, addition: object, members: list[_Member], opening: int, closing: int) -> str:
        """Put the one entry of `addition` last, laid out like its neighbours."""
        text, last = self.text, members[-1].end if members else opening + 1
        if members and "\n" not in text[opening:closing]:
            return f"{text[:last]}, {json.dumps(addition, ensure_ascii=False)[1:-1]}{text[last:]}"
        step = found[1] if (found := re.search(r'^([ \t]+)"', self.plain, re.M)) else "  "
        margin = re.split(r"\S", text[text.rfind("\n", 0, opening) + 1 : opening + 1])[0]
        lines = json.dumps(addition, indent=step, ensure_ascii=False).split("\n")[1:-1]
        added = "".join(self.newline + margin + line for line in lines)
        after_comments = len(text[:closing].rstrip())
        if "\n" not in text[after_comments:closing]:
            ending = self.newline + margin + text[closing:]
        else:
            ending = text[after_comments:]
        if "," in self.uncommented[last:closing]:
            return f"{text[:after_comments]}{added},{ending}"
        return f"{text[:last]}{',' if members else ''}{text[last:after_comments]}{added}{ending}"

    def _without(self, member: _Member, members: list[_Member], opening: int, closing: int) -> str:
        text, start, end = self.text, member.start, member.end
        comma = self.uncommented.find(",", end, closing)
        if comma < 0 and len(members) > 1:
            comma = self.uncommented.rfind(",", opening, start)
        before, after = text[:start], text[end:closing]
        if comma >= end:
            after = text[end:comma] + text[comma + 1 : closing]
        elif comma >= 0:
            before = text[:comma] + text[comma + 1 : start]
        # Its line goes with it, unless what follows would then join a comment on the line above.
        on_one_line = "\n" not in text[opening:start]
        if on_one_line or after.lstrip(" \t").startswith(("\r", "\n")):
            before = before.rstrip()
        inside = (before + after)[opening + 1 :]
        return text[: opening + 1] + (inside if inside.strip() else "") + text[closing:]

    def _token_from(self, at: int) -> int:
        return next(_NEXT_TOKEN.finditer(self.plain, at)).start()


def _blanked(found: re.Match[str]) -> str:
    return re.sub(r"[^\r\n]", " ", found[1]) if found[1] else found[0]


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")
