"""Which files in a folder git would ignore.

dulwich parses and matches each pattern. The files of rules are read here, because dulwich misses
the rules of one that has a byte order mark, or carriage returns for line ends.
"""

import codecs
import os
from collections.abc import Callable, Sequence
from io import BytesIO
from pathlib import Path, PurePosixPath

from dulwich.errors import NotGitRepository
from dulwich.ignore import (
    IgnoreFilter,
    Pattern,
    default_user_ignore_filter_path,
    read_ignore_patterns,
)
from dulwich.repo import Repo

from hivemem.errors import ValidationError

_Rule = tuple[PurePosixPath, Pattern]
"""A pattern, after the folder that it is relative to."""


class _Rules:
    """The ignore rules under `top`. `excludes` are the files whose rules apply to all of it."""

    def __init__(self, top: Path, excludes: Sequence[Path] = (), ignore_case: bool = False) -> None:
        self._top, self._ignore_case = top, ignore_case
        self._excludes = [rule for file in excludes for rule in self._read(file, PurePosixPath())]
        self._by_folder: dict[PurePosixPath, list[_Rule]] = {}

    def ignores(self, path: PurePosixPath, is_folder: bool) -> bool:
        """The last rule that matches decides. The folders above the path are not tested."""
        for folder, pattern in reversed(self._in_force(path.parent)):
            if pattern.matches(os.fsencode(path.relative_to(folder)), is_folder):
                return pattern.is_exclude
        return False

    def _in_force(self, folder: PurePosixPath) -> list[_Rule]:
        if folder not in self._by_folder:
            above = self._in_force(folder.parent) if folder.parts else self._excludes
            file = self._top / folder / ".gitignore"
            own = [] if file.is_symlink() else self._read(file, folder)  # As in git.
            self._by_folder[folder] = above + own
        return self._by_folder[folder]

    def _read(self, file: Path, folder: PurePosixPath) -> list[_Rule]:
        if not os.path.isfile(file):  # noqa: PTH113 - Path's raises if a home folder is closed to us.
            return []
        data = file.read_bytes().removeprefix(codecs.BOM_UTF8)
        if b"\0" in data:
            raise ValidationError(f"{file}: its rules cannot be read; save it as UTF-8")
        lines = read_ignore_patterns(BytesIO(data.replace(b"\r", b"\n")))
        patterns = IgnoreFilter(lines, self._ignore_case, str(file)).patterns
        return [(folder, pattern) for pattern in patterns]


def ignored_in(folder: Path) -> Callable[[str, bool], bool]:
    """A test of a path within the folder, given whether it is a subfolder.

    It follows the folder's .gitignore files and, in a repository, all of that repository's rules.
    The caller must not enter a subfolder that is ignored.
    """
    rules, start = _of_repository(folder) or (_Rules(folder), PurePosixPath())
    return lambda name, is_folder: rules.ignores(start / name, is_folder)


def _of_repository(folder: Path) -> tuple[_Rules, PurePosixPath] | None:
    """The repository's rules, and the folder's path in it.

    None outside a repository, and for an ignored folder, since the caller asked for it by name.
    """
    try:
        with Repo.discover(folder) as repo:
            top, config = Path(repo.path).resolve(), repo.get_config_stack()
            users = Path(default_user_ignore_filter_path(config)).expanduser()
            excludes = [top / users, Path(repo.commondir(), "info", "exclude")]
            rules = _Rules(top, excludes, config.get_boolean(b"core", b"ignorecase", False))
        start = PurePosixPath(*folder.relative_to(top).parts)
        ignored = any(rules.ignores(path, True) for path in (start, *start.parents) if path.parts)
    except NotGitRepository:
        return None
    except ValidationError:
        raise
    except Exception as error:  # dulwich's errors have no common base.
        problem = f"the ignore rules of its git repository cannot be read ({error!r})"
        raise ValidationError(f"{folder}: {problem}") from error
    return None if ignored else (rules, start)
