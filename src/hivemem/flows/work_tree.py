"""The checkout of a git repository that a command runs in."""

# Unlike `Path.exists`, the tests in `os.path` take any text, such as a task's, without raising.
# ruff: noqa: PTH110, PTH112

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Self

_ORIGIN = re.compile(r'\[remote "origin"\][^[]*?\burl *= *"?([^"\r\n]+)')


@dataclass(frozen=True)
class WorkTree:
    """Claims and memories name files from its root, so that they hold in every other checkout."""

    root: Path
    owns_database: bool = False
    """Whether the database in use is this repository's own, and not one that others may share."""

    @classmethod
    def around(cls, folder: str | os.PathLike[str] = ".") -> Self | None:
        """The work tree that contains a folder, if any."""
        try:
            start = Path(folder).resolve()
        except FileNotFoundError:  # The current folder has been removed.
            return None
        roots = (one for one in (start, *start.parents) if os.path.exists(one / ".git"))
        return next(map(cls, roots), None)

    def git_folder(self) -> Path:
        """Git's common folder, which all the worktrees of a repository share."""
        git = self.root / ".git"
        if git.is_file():  # A worktree's or a submodule's, which names the real folder.
            git = self.root / _text_in(git).removeprefix("gitdir: ")
        if (git / "commondir").is_file():
            git /= _text_in(git / "commondir")
        return git.resolve()

    def repository_name(self) -> str:
        """The last part of the origin's URL, or else the folder's name. Clones share it."""
        try:
            git = self.git_folder()
            origin = _ORIGIN.search(_text_in(git / "config"))
        except OSError:  # It may be another user's.
            git, origin = self.root, None
        address = (origin[1] if origin else str(git)).rstrip("/\\").removesuffix(".git")
        return re.split(r"[/\\:]", address.rstrip("/\\"))[-1].casefold()

    @property
    def here(self) -> Path:
        """The folder from which typed paths start: the current one, if it is in this tree."""
        here = self.around()
        return Path.cwd() if here and here.root == self.root else self.root

    def relative(self, path: str | os.PathLike[str]) -> str | None:
        """A path that is absolute or starts at the root, as git writes it. None if it leads out."""
        whole = Path(os.path.realpath(self.root / os.fspath(path).replace("\\", "/")))
        return whole.relative_to(self.root).as_posix() if whole.is_relative_to(self.root) else None

    def file_name(self, name: str, start: Path | None = None) -> str:
        """The name under which a memory keeps a file that was typed in the folder `start`.

        It is renamed only in the repository's own database, and only if it exists or is to be made
        in a folder that the name gives and that exists.
        """
        if not self.owns_database or "\0" in name:
            return name
        path = (start or self.root) / name
        is_real = os.path.exists(path) or (Path(name).parent.name and os.path.isdir(path.parent))
        inside = self.relative(path) if is_real else None
        return f"{inside}{'/' if name.endswith('/') else ''}" if inside else name

    def claim_name(self, name: str, start: Path | None = None) -> str:
        """The name under which to claim a path that was typed in the folder `start`, or the root.

        A task, and a relative path that leads nowhere from there, stay as they are.
        """
        start, parts = start or self.root, Path(name).parts
        is_new_file = re.fullmatch(r"[\w.-]+\.\w+", name) and not os.path.exists(self.root / name)
        leads_somewhere = name and (is_new_file or os.path.exists(Path(start, *parts[:1])))
        inside = self.relative(start / name) if leads_somewhere and "\0" not in name else None
        if inside is None:
            return name
        is_folder = name.endswith(("/", "\\")) or os.path.isdir(start / name)
        return f"./{inside}{'/' if is_folder else ''}"


def _text_in(file: Path) -> str:
    return os.fsdecode(file.read_bytes()).strip()
