"""A three-way merge of one checkpoint into a branch. It never changes an experience."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar
from uuid import UUID

from hivemem.errors import NotFoundError
from hivemem.flows.checkpoints import replay
from hivemem.flows.checkpoints.diff import fingerprint
from hivemem.flows.checkpoints.replay import Snapshot
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.checkpoint import STATE_BYTES, MergeConflict, MergeResult
from hivemem.model.ids import to_uuid
from hivemem.records import checkpoints
from hivemem.records.checkpoints import ABSENT, CheckpointRow

K = TypeVar("K")


class Merger:
    """Carries out one merge, and collects its conflicts.

    `sides` always means the common ancestor (the base), the source and the target, in that order.
    """

    def __init__(self, write: Write, prefer: str | None) -> None:
        self.write = write
        self.prefer = prefer
        self.conflicts: list[MergeConflict] = []

    def merge(
        self,
        source: CheckpointRow,
        into: str,
        keys: list[str] | None,
        ids: list[bytes] | None,
        label: str | None,
    ) -> MergeResult:
        """Merge the given state `keys` and experience `ids` or, with neither, everything."""
        write, whole = self.write, keys is None and ids is None
        target = checkpoints.head(write, source.thread, source.agent, into)
        if target is None:
            raise NotFoundError(f"the thread {source.thread!r} has no branch {into!r}")
        base = checkpoints.common_ancestor(write, source, target)
        if whole and base == source:
            return MergeResult(checkpoints.to_models(write, [target])[0], ())
        sides = (base, source, target)
        state = self._state(sides, None if whole else keys or [])
        memory = self._memory(
            [Snapshot.of(write, row) for row in sides], None if whole else ids or []
        )
        if self.conflicts and not self.prefer:
            return MergeResult(None, tuple(self.conflicts))
        merged = target._replace(
            parent=target.id,
            # A partial merge does not make the source an ancestor, or the next would skip the rest.
            merged_from=source.id if whole else None,
            as_of=memory.as_of,
            label=label,
            state=validate.json_object("the merged state", state, STATE_BYTES),
        )
        [saved] = checkpoints.to_models(write, [checkpoints.add(write, merged, memory.pins)])
        return MergeResult(saved, tuple(self.conflicts))

    def _state(
        self, rows: Sequence[CheckpointRow | None], keys: list[str] | None
    ) -> dict[str, Any]:
        sides: list[dict[str, Any]] = [json.loads(row.state) if row else {} for row in rows]
        known = dict.fromkeys(key for side in sides for key in side)
        for key in keys or ():
            if key not in known:
                raise NotFoundError(f"neither side of the merge has the state key {key!r}")
        return self._three_way(sides, known if keys is None else keys, str)

    def _memory(self, sides: Sequence[Snapshot], ids: list[bytes] | None) -> Snapshot:
        base, source, target = sides
        as_of = target.as_of
        if ids is None and source.as_of != base.as_of:
            # All branches share one history, so the later snapshot includes the earlier one.
            changed = [side.as_of for side in (source, target) if side.as_of != base.as_of]
            as_of = max(filter(None, changed), default=None)
        wanted = {id for side in sides for id in side.pins} if ids is None else set(ids)
        pins = dict(target.pins)
        for rows in replay.batches_by_id(self.write, wanted, visibility.readable(self.write)):
            versions = [replay.version_numbers(self.write, side, rows) for side in sides]
            merged = self._three_way(versions, [row.id for row in rows], to_uuid)
            pins |= {row.id: merged.get(row.id, ABSENT) for row in rows}
            wanted -= {row.id for row in rows}
        if ids and wanted:
            raise self.write.missing(EXPERIENCES.entity, min(wanted))
        if as_of is None:  # The snapshot then holds only what it pins, so ABSENT is implied.
            pins = {id: version for id, version in pins.items() if version != ABSENT}
        return Snapshot(as_of, pins)

    def _three_way(
        self, sides: Sequence[Mapping[K, Any]], keys: Iterable[K], name: Callable[[K], str | UUID]
    ) -> dict[K, Any]:
        _, theirs, ours = sides
        merged = dict(ours)
        for key in dict.fromkeys(keys):
            base, source, target = (fingerprint(side, key) for side in sides)
            if source in (base, target):
                continue
            if target != base:
                self.conflicts.append(MergeConflict(name(key), *(side.get(key) for side in sides)))
                if self.prefer != "source":
                    continue
            if source is None:
                del merged[key]
            else:
                merged[key] = theirs[key]
        return merged
