"""The rules that most record types share: by who made the record."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import Edit, RecordType, Rule
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import Clause, having
from hivemem.sql.table import R


def own(view: View) -> Clause:
    """A `readable` for an agent's own rows or, for the owner, all."""
    return having(agent=view.agent)


def author_only(table: RecordType[Any], *, anyone_edits: bool = False) -> Rule[Any]:
    """Any agent may add such a record. Only its author or the owner may change or remove it."""

    def authorize(write: Write, edits: Sequence[Edit[Any]]) -> None:
        for old, new in edits:
            if old and not (new and anyone_edits):
                visibility.require_author(write, old.agent, f"{table.entity} {to_uuid(old.id)}")

    return authorize


def removable(write: Write, rows: Sequence[R], rule: Rule[R]) -> list[R]:
    """The rows that the writer may remove. If there are none, the rule's refusal is raised."""
    allowed = []
    for row in rows:
        with suppress(PermissionDeniedError):
            rule(write, [(row, None)])
            allowed.append(row)
    if not allowed:
        rule(write, [(row, None) for row in rows])
    return allowed
