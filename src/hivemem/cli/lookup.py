"""Finds the memory that a word on the command line names."""

from contextlib import suppress
from typing import Any

from hivemem.api.collective import Collective
from hivemem.errors import NotFoundError, ValidationError
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter


def named(project: Collective, id_or_key: str, *, include_deleted: bool = False) -> Experience:
    """Tries it as an id and then as a key. A live memory is preferred to a deleted one."""
    with suppress(ValidationError):
        if found := _latest(project, include_deleted, ids=[id_or_key]):
            return found
    if found := project.get_by_key(id_or_key) or _latest(
        project, include_deleted, keys=[id_or_key]
    ):
        return found
    raise NotFoundError(f"there is no memory with the id or key {id_or_key!r} in {project.name!r}")


def _latest(project: Collective, include_deleted: bool, **which: Any) -> Experience | None:
    where = Filter(
        **which, include_archived=True, include_superseded=True, include_deleted=include_deleted
    )
    return max(project.list(where), key=lambda found: found.updated_at, default=None)
