"""Where a repository keeps its memory: in git's common folder.

Every worktree shares that folder, and git never checks anything out into it, so a clone cannot
bring a memory of its own making.
"""

import os
from pathlib import Path

from hivemem.errors import NotFoundError, PermissionDeniedError
from hivemem.flows.work_tree import WorkTree

DATABASE = Path("hivemem", "memory.hive")
COLLECTIVE = "default"


def database_of(tree: WorkTree) -> Path:
    """The file may not exist yet."""
    git = tree.root / ".git"
    # As git does, distrust a repository that another user has put above one's folder.
    if hasattr(os, "geteuid") and os.geteuid() not in (0, git.lstat().st_uid):
        raise PermissionDeniedError(f"{git} belongs to another user: give --db")
    if git.is_file():  # A worktree's or a submodule's, which names the real folder.
        git = tree.root / _line_in(git).removeprefix("gitdir: ")
    if (git / "commondir").is_file():
        git /= _line_in(git / "commondir")
    if not (git / "HEAD").is_file():
        raise NotFoundError(f"{tree.root / '.git'} does not lead to a git repository")
    return git.resolve() / DATABASE


def tree_here() -> WorkTree:
    if tree := WorkTree.around():
        return tree
    raise NotFoundError("this folder is not in a git repository: go to one, or run `git init`")


def database_here() -> str | None:
    """The database that `hivemem init` made for the repository around the current folder."""
    tree = WorkTree.around()
    return str(database) if tree and (database := database_of(tree)).exists() else None


def _line_in(file: Path) -> str:
    return os.fsdecode(file.read_bytes()).strip()
