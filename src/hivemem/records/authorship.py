"""The permission rule that most record types share."""

from collections.abc import Sequence
from typing import Any

from hivemem.kernel.access import visibility
from hivemem.kernel.record_type import Edit, RecordType, Rule
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid


def author_only(table: RecordType[Any]) -> Rule[Any]:
    """Any agent may add such a record. Only its author or the owner may change or remove it."""

    def authorize(write: Write, edits: Sequence[Edit[Any]]) -> None:
        for old, _ in edits:
            if old:
                visibility.require_author(write, old.agent, f"{table.entity} {to_uuid(old.id)}")

    return authorize
