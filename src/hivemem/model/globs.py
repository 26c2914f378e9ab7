"""Patterns for the paths of files. Either kind of slash separates, and `./` means nothing."""

import re
import sys
from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import pairwise, takewhile

_PIECE = re.compile(r"\[!?+\]?+[^\]]*\]|.", re.DOTALL)  # A character, a wildcard or a [set].


class Glob:
    """`*`, `?` and `[abc]` stay within one name, and `**` stands for any number of folders.

    A lone name with a wildcard, as `*.py`, matches in any folder,
    and `src/` matches all that is under it.
    """

    def __init__(self, pattern: str) -> None:
        self._parts = _names(pattern)
        if pattern.endswith(("/", "\\")) or self._parts[-1:] == ["**"]:
            self._parts += ["**", "*"]
        elif self._parts == [pattern] and any(sign in pattern for sign in "*?["):
            self._parts.insert(0, "**")

    def matches(self, path: str) -> bool:
        names = _names(path)
        reached = {0}  # How many names the parts so far can have used up.
        for part in self._parts:
            if part == "**":
                reached = set(range(min(reached), len(names) + 1))
            else:
                # A name such as `[id].tsx` also matches itself.
                reached = {
                    at + 1
                    for at in reached
                    if at < len(names) and (names[at] == part or fnmatchcase(names[at], part))
                }
            if not reached:
                return False
        return len(names) in reached

    def overlaps(self, other: "Glob") -> bool:
        """Whether any path could match both."""
        return _can_agree(self._parts, other._parts, "**", _names_can_agree)  # noqa: SLF001


def _can_agree(
    one: Sequence[str], other: Sequence[str], star: str, agree: Callable[[str, str], bool]
) -> bool:
    """Whether two patterns match a common sequence, where `star` stands for any run of items."""
    if star not in one:
        one, other = other, one
    if star not in one:
        return len(one) == len(other) and all(map(agree, one, other))
    # The ends must agree, up to the nearest star on either side.
    for ends in (zip(one, other, strict=False), zip(one[::-1], other[::-1], strict=False)):
        if not all(agree(*pair) for pair in takewhile(lambda pair: star not in pair, ends)):
            return False
    if star in other:  # Each side's stars can take up the middle of the other.
        return True
    # Place each run between two stars as early as it fits.
    stars = [at for at, item in enumerate(one) if item == star]
    at, end = stars[0], len(other) - (len(one) - stars[-1] - 1)
    for left, right in pairwise(stars):
        run = one[left + 1 : right]
        while at <= end and not all(map(agree, run, other[at : at + len(run)])):
            at += 1
        at += len(run)
    return at <= end


def _names_can_agree(one: str, other: str) -> bool:
    if one == other or not any(sign in one or sign in other for sign in "*?["):
        return one == other
    return _can_agree(_PIECE.findall(one), _PIECE.findall(other), "*", _pieces_can_agree)


@lru_cache(maxsize=4096)
def _pieces_can_agree(one: str, other: str) -> bool:
    if len(one) == len(other) == 1:
        return one == other or "?" in (one, other)
    # If two sets share a character, they share one at the edge of a range, or next to it.
    edges = {ord(sign) + step for sign in one + other for step in (-1, 0, 1)}
    signs = (chr(code) for code in edges if 0 <= code <= sys.maxunicode)
    return any(fnmatchcase(sign, one) and fnmatchcase(sign, other) for sign in signs)


def _names(path: str) -> list[str]:
    """An absolute path starts with the name "/"."""
    path = path.replace("\\", "/")
    names = [name for name in path.split("/") if name not in ("", ".")]
    return ["/", *names] if path.startswith("/") else names
