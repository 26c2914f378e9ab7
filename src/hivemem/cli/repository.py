"""The checkout whose files a command's memories and claims are about."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from hivemem.assistants.location import DATABASE, database_of
from hivemem.errors import HivememError
from hivemem.flows.work_tree import WorkTree


def tree_for(db: str) -> WorkTree | None:
    """The one around the current folder, unless the database is another repository's own."""
    here, file = WorkTree.around(), Path(db)
    if file.parts[-2:] != DATABASE.parts:
        return here
    file = file.expanduser().resolve()
    for tree in (here, WorkTree.around(file.parent)):
        with suppress(HivememError):
            if tree and database_of(tree) == file:
                return replace(tree, owns_database=True)
    return here
