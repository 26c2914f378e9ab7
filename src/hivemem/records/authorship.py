"""The rules that most record types share: by who made the record."""

from collections.abc import Sequence
from typing import Any

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import Edit, RecordType, Rule
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.sql.clause import Clause, having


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
