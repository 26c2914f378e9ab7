"""What differs between two checkpoints."""

import json
from collections.abc import Iterator, Mapping
from typing import Any
from uuid import UUID

from hivemem.flows.checkpoints import replay
from hivemem.flows.checkpoints.replay import Snapshot
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import ExperienceRow
from hivemem.kernel.view import View
from hivemem.model import times
from hivemem.model.checkpoint import CheckpointDiff, Difference
from hivemem.model.ids import to_uuid
from hivemem.records.checkpoints import CheckpointRow
from hivemem.sql.clause import Clause


def diff(view: View, old: CheckpointRow, new: CheckpointRow | None) -> CheckpointDiff:
    """Compare two checkpoints or, without `new`, what `old` refers to with its state today."""
    before = Snapshot.of(view, old)
    after = Snapshot.of(view, new) if new else Snapshot(times.LATEST, {})
    states = json.loads(old.state), json.loads((new or old).state)
    state = [_difference(key, key, *states) for key in dict.fromkeys([*states[0], *states[1]])]
    experiences = []
    for rows in _candidates(view, before, after if new or before.as_of else before):
        versions = [replay.version_numbers(view, memory, rows) for memory in (before, after)]
        for row in rows:
            found = _difference(to_uuid(row.id), row.id, *versions)
            # An experience that is deleted now is reported only as a removal.
            if found and (row.deleted_at is None or found.type == "removed"):
                experiences.append(found)
    experiences.sort(key=lambda found: found.item)
    return CheckpointDiff(tuple(filter(None, state)), tuple(experiences))


def fingerprint(items: Mapping[Any, Any], key: object) -> str | None:
    """A value as JSON, for comparing: unlike `==`, this tells true from 1 and null from absent."""
    return json.dumps(items[key], sort_keys=True) if key in items else None


def _difference(
    item: str | UUID, key: object, before: Mapping[Any, Any], after: Mapping[Any, Any]
) -> Difference | None:
    if fingerprint(before, key) == fingerprint(after, key):
        return None
    if key in before and key in after:
        return Difference(item, "changed", before[key], after[key])
    return Difference(item, "added" if key in after else "removed", before.get(key), after.get(key))


def _candidates(view: View, one: Snapshot, other: Snapshot) -> Iterator[list[ExperienceRow]]:
    """Today's rows of all the experiences that may differ, each once."""
    reachable = visibility.reachable(view)
    pinned = {*one.pins, *other.pins}
    yield from replay.batches_by_id(view, pinned, reachable)
    if one.as_of != other.as_of:
        if one.as_of is not None and other.as_of is not None:
            reachable &= Clause("e.updated_at > ?", min(one.as_of, other.as_of))
        for rows in replay.batches(view, reachable):
            yield [row for row in rows if row.id not in pinned]
