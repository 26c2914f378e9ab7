"""A claim, and the rules for the names that can be claimed."""

import posixpath
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache

from hivemem.model import validate
from hivemem.model.globs import Glob

DEFAULT_TTL = 1800.0  # Seconds: the 30 minutes that the manual states.
PATTERN_CHARS = 256  # Ample for a real one. Comparing two can take the square of this.
_WILDCARD = re.compile(r"[*?[]")
_LABELLED = re.compile(r"\w{2,}:")  # As in "task:42". One letter would be a Windows drive.
_PATH_SIGNS = re.compile(r"[/\\]|\S\.\w+$")
_CHOICES = re.compile(r"\{([^{}]*,[^{}]*)\}")
_glob = lru_cache(maxsize=4096)(Glob)


@dataclass(frozen=True, slots=True)
class Claim:
    """A task or a path that someone has reserved. Calls accept it in place of its name.

    Attributes:
        name: The task, path or glob, in its normalised spelling.
        agent: The agent that holds it, or None for the owner.
        window: Which running copy of the agent holds it, if it gave a name.
        acquired_at: When it was taken.
        expires_at: When it ends, unless it is renewed.
    """

    name: str
    agent: str | None
    window: str | None
    acquired_at: datetime
    expires_at: datetime


def checked_names(field: str, value: object) -> list[str]:
    """One name or several, each in its normal form. `*.{js,ts}` becomes two."""
    waiting = validate.labels(field, [value] if isinstance(value, Claim) else value, _name_of)[::-1]
    names: list[str] = []
    while waiting:
        name = unicodedata.normalize("NFC", waiting.pop().strip())
        if _is_task(name):
            names.append(" ".join(name.split()))
        elif found := _CHOICES.search(name):
            start, end = name[: found.start()], name[found.end() :]
            waiting += [start + choice + end for choice in reversed(found[1].split(","))]
        elif name:
            names.append(path := _normal_path(name))
            if len(path) > PATTERN_CHARS and _WILDCARD.search(path):
                rule = f"holds a glob over the limit of {PATTERN_CHARS} characters"
                raise validate.refusal(field, rule, path)
        if len(names) + len(waiting) > validate.LABELS:
            raise validate.refusal(field, f"is over the limit of {validate.LABELS} names", value)
    if not names:
        raise validate.refusal(field, "must name a task or a path", value)
    return list({key_of(name): name for name in names}.values())


def _name_of(field: str, value: object) -> str:
    return value.name if isinstance(value, Claim) else validate.file_name(field, value)


@lru_cache(maxsize=4096)
def key_of(name: str) -> str:
    """What two spellings of one name have in common."""
    could_be_task = _is_task(name) or " " in name or not _PATH_SIGNS.search(name)
    return " ".join(name.casefold().replace(":", ": ").split()) if could_be_task else name


def overlap_with(names: list[str]) -> Callable[[str], bool]:
    """A test of whether a name overlaps any of these. It remembers its answers."""
    return cache(lambda name: any(_overlap(name, other) for other in names))


def _overlap(one: str, other: str) -> bool:
    """Whether two names in normal form are the same task, or can mean the same file."""
    if key_of(one) == key_of(other) or _leads_to(one, other) or _leads_to(other, one):
        return True
    if _is_task(one) or _is_task(other) or not _WILDCARD.search(one + other):
        return False
    return (
        _glob(one).overlaps(_glob(other))
        or _may_reach_into(one, other)
        or _may_reach_into(other, one)
    )


def _leads_to(folder: str, path: str) -> bool:
    """A name with no slash at its end is still a folder, if the other one goes on from it."""
    ends_in_wildcard = any(sign in folder.rpartition("/")[2] for sign in "*?")
    start = f"{folder.removeprefix('./').rstrip('/')}/"
    return not ends_in_wildcard and path.startswith(start)


def _may_reach_into(glob: str, path: str) -> bool:
    """A path with no extension is probably a folder, as `src/api` is to `src/**/*.py`.

    A glob for every folder is left out, or `*.py` would overlap `Makefile` and the task `deploy`.
    """
    if _WILDCARD.search(path) or posixpath.splitext(path)[1] or glob.startswith("**"):
        return False
    return "/" in glob and _glob(glob).overlaps(_glob(f"{path}/"))


@lru_cache(maxsize=4096)
def _is_task(name: str) -> bool:
    """A single word, or several with a file's name, could be either. It is stored as a path."""
    return bool(_LABELLED.match(name)) or (len(name.split()) > 1 and not _PATH_SIGNS.search(name))


def _normal_path(given: str) -> str:
    given = given.replace("\\", "/")
    path = posixpath.normpath(given)
    if path == ".":
        return "**"
    if given.endswith("/"):
        path = f"{path.rstrip('/')}/"
    # Without its "./", it would be read as a task, or as a pattern for every folder.
    changes_meaning = _is_task(path) or ("/" not in path and _WILDCARD.search(path))
    return f"./{path}" if changes_meaning and "/" in given else path
