"""Finds the memory or the message that a word names, for the commands and the MCP tools."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any
from uuid import UUID

from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.errors import NotFoundError, ValidationError
from hivemem.flows import short_ids
from hivemem.model import ids
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter
from hivemem.model.inbox import InboxMessage

MATCHES_NAMED = 3  # More than two share a short id only if their ids were chosen to.


def named(project: Collective, id_or_key: str, *, include_deleted: bool = False) -> Experience:
    """Tries it as an id, a key and a short id. A live memory is preferred to a deleted one."""
    with suppress(ValidationError):
        if found := _latest(project, include_deleted, ids=[id_or_key]):
            return found
    if found := project.get_by_key(id_or_key) or _latest(
        project, include_deleted, keys=[id_or_key]
    ):
        return found
    if ids.is_short(id_or_key):
        ending = short_ids.memories(actor_of(project), id_or_key, include_deleted=include_deleted)
        matches = unambiguous(id_or_key, ending)
        if matches and (found := _latest(project, include_deleted, ids=matches)):
            return found
    raise NotFoundError(f"there is no memory with the id or key {id_or_key!r} in {project.name!r}")


def id_of(project: Collective, id_or_key: str, *, include_deleted: bool = False) -> str:
    """A whole id is passed on unchecked, for the call that it is meant for to judge."""
    if ids.spelled_by(id_or_key):
        return id_or_key
    return str(named(project, id_or_key, include_deleted=include_deleted).id)


def message(project: Collective, id: str) -> InboxMessage:
    """By its id or its short id."""
    whole = unambiguous(id, short_ids.messages(actor_of(project), id)) if ids.is_short(id) else [id]
    if whole and (found := project.inbox.get(whole[0])):
        return found
    raise NotFoundError(f"there is no message {id} in {project.name!r}")


def unambiguous(short: str, matches: Sequence[UUID]) -> Sequence[UUID]:
    if len(matches) > 1:
        whole = " or ".join(sorted(map(str, matches))[:MATCHES_NAMED])
        raise ValidationError(f"the short id {short} is ambiguous: give all of it, as in {whole}")
    return matches


def _latest(project: Collective, include_deleted: bool, **which: Any) -> Experience | None:
    where = Filter(
        **which, include_archived=True, include_superseded=True, include_deleted=include_deleted
    )
    return max(project.list(where), key=lambda found: found.updated_at, default=None)
