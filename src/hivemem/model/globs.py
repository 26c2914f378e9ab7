"""Patterns for the paths of files. Either kind of slash separates, and `./` means nothing."""

from fnmatch import fnmatchcase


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


def _names(path: str) -> list[str]:
    """An absolute path starts with the name "/"."""
    path = path.replace("\\", "/")
    names = [name for name in path.split("/") if name not in ("", ".")]
    return ["/", *names] if path.startswith("/") else names
