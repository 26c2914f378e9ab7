"""Helpers for records that refer to experiences, and must not reveal hidden ones."""

from collections.abc import Sequence

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.record_type import EVERYONE, OWNER_ONLY, Edit
from hivemem.kernel.view import View
from hivemem.sql.clause import Clause


def required(view: View, ids: Sequence[bytes]) -> list[ExperienceRow]:
    """These experiences in this order, all of which the view must be able to read."""
    found = {row.id: row for row in view.select(EXPERIENCES, Clause("e.id = ANY(?)", list(ids)))}
    for id in ids:
        if id not in found:
            raise view.missing(EXPERIENCES.entity, id)
    return [found[id] for id in ids]


def common_audience(view: View, ids: Sequence[bytes]) -> str | None:
    """The audience that may see the changes of all these experiences."""
    rows = view.stored_by_id(EXPERIENCES, ids)
    if len(rows) < len(set(ids)):
        return OWNER_ONLY
    narrow = {visibility.audience(view, row) for row in rows} - {EVERYONE}
    return OWNER_ONLY if len(narrow) > 1 else next(iter(narrow), EVERYONE)


def redacted(edits: Sequence[Edit[ExperienceRow]]) -> list[bytes]:
    """The ids of the experiences whose content these edits erase.

    Redacting again changes only `vector_stamp`. It counts too, to erase what was attached since.
    """
    return [
        new.id
        for old, new in edits
        if old and new and new.content == REDACTED
        if (old.content, old.vector_stamp) != (new.content, new.vector_stamp)
    ]
