"""Which permission each change to an experience takes."""

import json
from collections import defaultdict
from collections.abc import Sequence

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import resolver, visibility
from hivemem.kernel.experience_row import REDACTED, ExperienceRow
from hivemem.kernel.record_type import Edit
from hivemem.kernel.write import Write
from hivemem.model.ids import to_uuid
from hivemem.records.guard import screening

TO_EDIT = "write"
TO_ERASE = "delete"
TO_CHANGE = {"scope": "share", "expires_at": "delete", "deleted_at": "delete"}
"""These fields decide who sees an experience and for how long, so they take more than an edit."""


def authorize(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """Anyone may record an experience. Changing one takes a permission on it."""
    if write.agent is None:
        return
    needed = defaultdict(list)
    for old, new in edits:
        if new and new.quarantine_reason is not None and not screening.is_on(write):
            visibility.require_owner(write.agent, "quarantine an experience")
        if old and new:
            needed[TO_EDIT].append(old)
            for field, permission in TO_CHANGE.items():
                if getattr(old, field) != getattr(new, field):
                    needed[permission].append(old)
            if new.content == REDACTED != old.content:  # That erases all that was derived.
                needed[TO_ERASE].append(old)
        elif old:
            needed[TO_ERASE].append(old)
    for permission, rows in needed.items():
        visibility.require(write, permission, rows)
    for old, new in edits:
        if old and new:
            _require_same_holders(write, old, new)


def _require_same_holders(write: Write, old: ExperienceRow, new: ExperienceRow) -> None:
    """Another agent, or a tag that a delegation names, would give others rights over it."""
    if new.agent != old.agent:
        visibility.require_owner(write.agent, "change an experience's agent")
    if new.tags != old.tags and write.agent != old.agent:
        added = set(json.loads(new.tags or "[]")).difference(json.loads(old.tags or "[]"))
        if resolver.has_delegated_tag(write, sorted(added)):
            raise PermissionDeniedError(
                f"{write.agent!r} cannot add a delegated tag to experience {to_uuid(old.id)}:"
                " only its own agent and the owner may"
            )
