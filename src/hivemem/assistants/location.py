"""Where a repository keeps its memory: in git's common folder.

Every worktree shares that folder, and git never checks anything out into it, so a repository
that someone clones cannot arrive with a memory that its author planted.
"""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hivemem.errors import HivememError, NotFoundError, PermissionDeniedError
from hivemem.flows.work_tree import WorkTree

DATABASE = Path("hivemem", "memory.hive")
COLLECTIVE = "default"


def database_of(tree: WorkTree) -> Path:
    """The path of the repository's database, which may not exist yet."""
    git = tree.root / ".git"
    # As git does, distrust a repository that another user has put above one's folder.
    if hasattr(os, "geteuid") and os.geteuid() not in (0, git.lstat().st_uid):
        raise PermissionDeniedError(f"{git} belongs to another user, so its memory is not trusted")
    if not ((common := tree.git_folder()) / "HEAD").is_file():
        raise NotFoundError(f"{git} does not lead to a git repository")
    return common / DATABASE


def tree_for(db: str | Path, folder: str | Path = ".") -> WorkTree | None:
    """The checkout whose files the database's memories are about.

    That is the one around `folder`, unless `init` made the database for another repository.
    """
    here, file = WorkTree.around(folder), Path(db)
    if file.parts[-2:] != DATABASE.parts:
        return here
    file = file.expanduser().resolve()
    for tree in (here, WorkTree.around(file.parent)):
        with suppress(HivememError):
            if tree and database_of(tree) == file:
                return replace(tree, owns_database=True)
    return here


def name_in(tree: WorkTree, file: Path) -> str | None:
    """A file's path from the root of this checkout, or of another worktree that it is in."""
    nearest = WorkTree.around(file.parent)
    with suppress(HivememError):
        if nearest and nearest.root != tree.root and database_of(nearest) == database_of(tree):
            return nearest.relative(file)
    return tree.relative(file)


def tree_here() -> WorkTree:
    if tree := WorkTree.around():
        return tree
    raise NotFoundError("this folder is not in a git repository: go to one, or run `git init`")


def database_here() -> str | None:
    """The database that `hivemem init` made for the repository around the current folder."""
    tree = WorkTree.around()
    return str(database) if tree and (database := database_of(tree)).exists() else None
