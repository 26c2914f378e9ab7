"""Which files in a folder git would ignore."""

import codecs
from collections.abc import Callable
from io import BytesIO
from pathlib import Path

from dulwich.errors import NotGitRepository
from dulwich.ignore import IgnoreFilter, IgnoreFilterManager, read_ignore_patterns
from dulwich.repo import Repo

from hivemem.errors import ValidationError


class _Rules(IgnoreFilterManager):
    """Takes a .gitignore with a byte order mark or any line ends. dulwich would miss its rules."""

    def _load_path(self, path: str) -> IgnoreFilter | None:
        is_new = path not in self._path_filters
        found = super()._load_path(path)
        if is_new and found:
            file = Path(self._top_path, path, ".gitignore")
            data = file.read_bytes().removeprefix(codecs.BOM_UTF8)
            if b"\0" in data:
                raise ValidationError(f"{file}: its rules cannot be read; save it as UTF-8")
            patterns = read_ignore_patterns(BytesIO(data.replace(b"\r", b"\n")))
            found = self._path_filters[path] = IgnoreFilter(patterns, self._ignorecase)
        return found


def ignored_in(folder: Path) -> Callable[[str], bool | None]:
    """A test for paths within the folder. The path of a subfolder must end with a slash.

    It follows the folder's .gitignore files and, in a repository, all of that repository's rules.
    """
    own_rules = _Rules(str(folder), [], False).is_ignored
    try:
        with Repo.discover(folder) as repo:
            rules = _Rules.from_repo(repo)
            top = Path(repo.path).resolve()
    except NotGitRepository:
        return own_rules
    except Exception as error:  # dulwich's errors have no common base.
        problem = f"the ignore rules of its git repository cannot be read ({error!r})"
        raise ValidationError(f"{folder}: {problem}") from error
    above = "".join(f"{part}/" for part in folder.relative_to(top).parts)
    # A folder that is ignored as a whole was still asked for by name.
    if above and rules.is_ignored(above):
        return own_rules
    return lambda name: rules.is_ignored(above + name)
