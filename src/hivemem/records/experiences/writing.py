"""Recording and editing experiences."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hivemem.errors import ConflictError, PermissionDeniedError
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.access import chains, visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import kinds, times
from hivemem.model.ids import to_uuid
from hivemem.model.patch import Patch
from hivemem.records.experiences import versions
from hivemem.records.guard import screening
from hivemem.sql.clause import Clause

WORKING_TTL = 3600 * times.SECOND


class Drafts(NamedTuple):
    """Checked fields, and a vector for each unless there are none."""

    patches: list[Patch]
    vectors: Floats | None
    supplied: list[bool]
    """The vector is the caller's own, not the embedder's."""

    def picked(self, places: Sequence[int]) -> "Drafts":
        if len(places) == len(self.patches):
            return self
        return Drafts(
            [self.patches[at] for at in places],
            None if self.vectors is None else self.vectors[list(places)],
            [self.supplied[at] for at in places],
        )


def record(write: Write, drafts: Drafts) -> list[ExperienceRow]:
    """Add each draft or, where the writer can see one with its key, update and unarchive that."""
    rows: dict[int, ExperienceRow] = {}
    for places in _rounds(drafts.patches):
        holders = key_holders(write, [k for at in places if (k := drafts.patches[at].get("key"))])
        known = {
            at: _overwritten(write, holders[patch["key"]], patch)
            for at in places
            if (patch := drafts.patches[at]).get("key") in holders
        }
        new = [at for at in places if at not in known]
        rows.update(zip(new, _create(write, drafts.picked(new)), strict=True))
        edited = revise(write, list(known.values()), drafts.picked(list(known)))
        rows.update(zip(known, _unarchived(write, edited), strict=True))
    return [rows[at] for at in range(len(rows))]


def update(write: Write, id: bytes, drafts: Drafts, expected_version: int | None) -> ExperienceRow:
    row = write.require(EXPERIENCES, id)
    visibility.require(write, "write", [row])
    if expected_version not in (None, row.version):
        raise ConflictError(
            f"experience {to_uuid(id)} is at version {row.version}, not {expected_version}"
        )
    [patch] = drafts.patches
    if patch.get("key", row.key) != row.key or patch.get("scope", row.scope) != row.scope:
        require_free_key(write, id, patch.get("key", row.key))
    return revise(write, [row], drafts)[0]


def revise(write: Write, rows: list[ExperienceRow], drafts: Drafts) -> list[ExperienceRow]:
    """Apply a draft to each row. One that changes nothing makes no new version."""
    if not rows:
        return []
    visibility.require(write, "write", rows)
    vectors = drafts.vectors
    given = [row.num for row, supplied in zip(rows, drafts.supplied, strict=True) if supplied]
    stored = indexes(write).vectors.fetch(write, given) if given else {}
    edits, revectored = {}, []
    patched = [
        old._replace(**_columns(write, patch, old))
        for old, patch in zip(rows, drafts.patches, strict=True)
    ]
    screened = screening.screened(write, rows, patched, vectors)
    for at, (old, new) in enumerate(zip(rows, screened, strict=True)):
        authorise(write, old, new)
        if vectors is not None and (
            bytes(vectors[at]) != stored.get(old.num)
            if drafts.supplied[at]
            else new.content != old.content
        ):
            new = new._replace(vector_stamp=max(write.stamp, old.vector_stamp + 1))
            revectored.append(at)
        if new != old:
            edits[at] = (old, new)
    with screening.same_guard(write):
        supplanted = versions.save_revisions(write, list(edits.values()), "updated")
    revised = dict(zip(edits, supplanted, strict=True))
    if vectors is not None and revectored:
        indexes(write).vectors.add(write, [rows[at].num for at in revectored], vectors[revectored])
    return [revised.get(at, row) for at, row in enumerate(rows)]


def by_key(view: View, key: str) -> ExperienceRow | None:
    holders = key_holders(view, [key])
    return _preferred(holders[key], view.agent) if holders else None


def key_holders(view: View, keys: list[str]) -> dict[str | None, list[ExperienceRow]]:
    """A key that its writer cannot see is free, or it would reveal the item. So it can repeat."""
    holders: dict[str | None, list[ExperienceRow]] = {}
    for row in view.select(EXPERIENCES, Clause("e.key = ANY(?)", keys)) if keys else ():
        holders.setdefault(row.key, []).append(row)
    return holders


def require_free_key(view: View, id: bytes, key: str | None) -> None:
    for holder in key_holders(view, [key] if key else []).get(key, ()):
        if holder.id != id:
            raise ConflictError(f"the key {key!r} belongs to experience {to_uuid(holder.id)}")


def _unarchived(write: Write, rows: list[ExperienceRow]) -> list[ExperienceRow]:
    edits = [(row, row._replace(archived=0)) for row in rows if row.archived]
    if not edits:
        return rows
    back = {row.id: row for row in versions.save_revisions(write, edits, "unarchived")}
    return [back.get(row.id, row) for row in rows]


def _overwritten(write: Write, holders: list[ExperienceRow], patch: Patch) -> ExperienceRow:
    row = _preferred(holders, write.agent or patch.get("agent"))
    # Or an agent could take a key, grant write on it, and read what others keep there in private.
    if patch.get("scope") == "private" and write.agent not in (None, row.agent):
        raise PermissionDeniedError(
            f"{write.agent!r} cannot record in private under the key {row.key!r}, which belongs"
            f" to experience {to_uuid(row.id)} of another agent"
        )
    return row


def _preferred(holders: list[ExperienceRow], agent: str | None) -> ExperienceRow:
    """The agent's own, else a collective one, else the private one of the only other agent."""
    best = min(holders, key=lambda row: (row.agent != agent, row.scope != "collective", row.id))
    if best.scope == "private" and best.agent != agent:
        keepers = {row.agent for row in holders}
        if len(keepers) > 1:
            raise ConflictError(
                f"{len(keepers)} agents each have a private experience with the key {best.key!r}:"
                " choose one by its id, or as its agent"
            )
    return best


def _rounds(patches: list[Patch]) -> Iterator[range]:
    """Runs in which no key repeats, so that a later draft updates an earlier one."""
    start = 0
    seen: set[str | None] = set()
    for at, patch in enumerate(patches):
        key = patch.get("key")
        if key and key in seen:
            yield range(start, at)
            start, seen = at, set()
        seen.add(key)
    yield range(start, len(patches))


def _create(write: Write, drafts: Drafts) -> list[ExperienceRow]:
    nums = write.new_numbers(len(drafts.patches))
    rows = []
    for num, patch in zip(nums, drafts.patches, strict=True):
        columns = {"created_at": write.now, **_columns(write, patch, _BLANK)}
        columns["agent"] = visibility.acting_name(write, patch.get("agent"))
        rows.append(ExperienceRow(num, write.new_id(), updated_at=write.edit_stamp, **columns))
    with screening.same_guard(write):
        rows = screening.screened(write, None, rows, drafts.vectors)
        write.insert(EXPERIENCES, rows)
    if rows and drafts.vectors is not None:
        indexes(write).vectors.add(write, nums, drafts.vectors)
    return rows


_BLANK = ExperienceRow(0, b"", 0, 0)
_DEPENDENT = frozenset({"ttl", "tier", "kind", "details"})


def _columns(write: Write, patch: Patch, old: ExperienceRow) -> dict[str, Any]:
    """What a patch does to a row."""
    if _DEPENDENT.isdisjoint(patch):
        return patch
    columns = dict(patch)
    if "ttl" in columns:
        columns["expires_at"] = min(write.now + columns.pop("ttl"), times.LATEST)
    if (tier := patch.get("tier", old.tier)) != old.tier and "working" in (tier, old.tier):
        columns.setdefault("expires_at", write.now + WORKING_TTL if tier == "working" else None)
    kind = patch.get("kind", old.kind)
    if patch.get("details") is not None:
        columns["details"] = kinds.details_json(kind, patch["details"])
    elif kind != old.kind:
        columns["details"] = None
    return columns


def authorise(write: Write, old: ExperienceRow, new: ExperienceRow) -> None:
    """Some fields decide who sees an experience and for how long, so they take more than write."""
    if new.agent != old.agent:
        visibility.require_owner(write.agent, "change an experience's agent")
    if new.scope != old.scope:
        visibility.require(write, "share", [old])
    if new.expires_at != old.expires_at:
        visibility.require(write, "delete", [old])
    if new.tags != old.tags and write.agent not in (None, old.agent):
        added = set(json.loads(new.tags or "[]")).difference(json.loads(old.tags or "[]"))
        if chains.reshapes_access(write, sorted(added)):
            raise PermissionDeniedError(
                f"{write.agent!r} cannot add a delegated tag to experience {to_uuid(old.id)}:"
                " only its own agent and the owner may"
            )
