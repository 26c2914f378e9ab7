"""Recording and editing experiences."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from hivemem.errors import ConflictError, PermissionDeniedError
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import kinds, times
from hivemem.model.ids import to_uuid
from hivemem.model.patch import Patch
from hivemem.records import settings
from hivemem.records.experiences import passages, permissions, versions
from hivemem.records.guard import screening
from hivemem.sql.clause import Clause

WORKING_TTL = 3600 * times.SECOND
"""How long the working tier lasts unless an expiry is given, as the manual promises."""


class Drafts(NamedTuple):
    """Experiences ready to store: their checked fields, and their vectors if any are kept."""

    patches: list[Patch]
    vectors: Floats | None
    supplied: list[bool]
    """The vector is the caller's own, not the embedder's."""
    splits: Mapping[int, passages.Split] = {}
    """The passages of the long ones, by offset."""

    def picked(self, offsets: Sequence[int]) -> "Drafts":
        if len(offsets) == len(self.patches):
            return self
        return Drafts(
            [self.patches[at] for at in offsets],
            None if self.vectors is None else self.vectors[list(offsets)],
            [self.supplied[at] for at in offsets],
            {new: self.splits[at] for new, at in enumerate(offsets) if at in self.splits},
        )


def record(write: Write, drafts: Drafts) -> list[ExperienceRow]:
    """Add each draft or, where the writer can see one with its key, update and unarchive that."""
    rows: dict[int, ExperienceRow] = {}
    for offsets in _runs_without_repeats(drafts.patches):
        holders = key_holders(write, [k for at in offsets if (k := drafts.patches[at].get("key"))])
        known = {
            at: _holder_to_update(write, holders[patch["key"]], patch)
            for at in offsets
            if (patch := drafts.patches[at]).get("key") in holders
        }
        new = [at for at in offsets if at not in known]
        rows.update(zip(new, create(write, drafts.picked(new)), strict=True))
        edited = revise(write, list(known.values()), drafts.picked(list(known)))
        rows.update(zip(known, _unarchived(write, edited), strict=True))
    return [rows[at] for at in range(len(rows))]


def update(write: Write, id: bytes, drafts: Drafts, expected_version: int | None) -> ExperienceRow:
    row = write.require(EXPERIENCES, id)
    permissions.authorize(write, [(row, row)])  # Before a conflict can be reported.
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
    vectors = drafts.vectors
    other_vectors = _given_other_vectors(write, rows, drafts)
    edits, with_new_vector = {}, []
    patched = [
        old._replace(**_columns(write, patch, old))
        for old, patch in zip(rows, drafts.patches, strict=True)
    ]
    screened = screening.screened(write, rows, patched, vectors)
    pairs = list(zip(rows, screened, strict=True))
    permissions.authorize(write, pairs)
    for at, (old, new) in enumerate(pairs):
        if vectors is not None and (new.content != old.content or at in other_vectors):
            new = new._replace(vector_stamp=max(write.stamp, old.vector_stamp + 1))
            with_new_vector.append(at)
        if new != old:
            edits[at] = (old, new)
    with settings.kept_cached(write):
        saved = versions.save_revisions(write, list(edits.values()), "updated")
    revised = dict(zip(edits, saved, strict=True))
    _add_vectors(write, [revised[at] for at in with_new_vector], drafts.picked(with_new_vector))
    return [revised.get(at, row) for at, row in enumerate(rows)]


def _given_other_vectors(view: View, rows: list[ExperienceRow], drafts: Drafts) -> set[int]:
    """The offsets at which the caller supplied a vector that differs from the stored one."""
    nums = {at: row.num for at, row in enumerate(rows) if drafts.supplied[at]}
    if not nums or (vectors := drafts.vectors) is None:
        return set()
    stored = indexes(view).vectors.fetch(view, list(nums.values()))
    return {at for at, num in nums.items() if bytes(vectors[at]) != stored.get(num)}


def by_key(view: View, key: str) -> ExperienceRow | None:
    holders = key_holders(view, [key])
    return _preferred(holders[key], view.agent) if holders else None


def key_holders(view: View, keys: list[str]) -> dict[str | None, list[ExperienceRow]]:
    """The readable experiences with each key.

    A hidden one reserves no key, or a conflict would reveal that it exists.
    """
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


def _holder_to_update(write: Write, holders: list[ExperienceRow], patch: Patch) -> ExperienceRow:
    row = _preferred(holders, write.agent or patch.get("agent"))
    # Otherwise an agent could take a key, grant write on it, and read others' private writes.
    if patch.get("scope") == "private" and write.agent not in (None, row.agent):
        raise PermissionDeniedError(
            f"{write.agent!r} cannot record in private under the key {row.key!r}, which belongs"
            f" to experience {to_uuid(row.id)} of another agent"
        )
    if row.user is not None and patch.get("user") not in (None, row.user):
        warnings.warn(
            f"recording under the key {row.key!r} replaces another user's experience: keys are"
            " shared within a collective, so give each user a collective, or keys, of their own",
            stacklevel=2,
        )
    return row


def _preferred(holders: list[ExperienceRow], agent: str | None) -> ExperienceRow:
    """The agent's own, else a collective one, else the private one of the only other agent."""
    best = min(holders, key=lambda row: (row.agent != agent, row.scope != "collective", row.id))
    if best.scope == "private" and best.agent != agent:
        authors = {row.agent for row in holders}
        if len(authors) > 1:
            raise ConflictError(
                f"{len(authors)} agents each have a private experience with the key {best.key!r}:"
                " choose one by its id, or as its agent"
            )
    return best


def _runs_without_repeats(patches: list[Patch]) -> Iterator[range]:
    """Split where a key repeats, so that the later draft updates what the earlier one stored."""
    start = 0
    seen: set[str | None] = set()
    for at, patch in enumerate(patches):
        key = patch.get("key")
        if key and key in seen:
            yield range(start, at)
            start, seen = at, set()
        seen.add(key)
    yield range(start, len(patches))


def create(write: Write, drafts: Drafts) -> list[ExperienceRow]:
    """Add each draft. The caller has seen to it that their keys are free."""
    nums = write.new_numbers(len(drafts.patches))
    rows = []
    for num, patch in zip(nums, drafts.patches, strict=True):
        columns = {"created_at": write.now, **_columns(write, patch, _BLANK)}
        columns["agent"] = visibility.acting_name(write, patch.get("agent"))
        rows.append(ExperienceRow(num, write.new_id(), updated_at=write.edit_stamp, **columns))
    with settings.kept_cached(write):
        rows = screening.screened(write, None, rows, drafts.vectors)
        write.insert(EXPERIENCES, rows)
    _add_vectors(write, rows, drafts)
    return rows


def _add_vectors(write: Write, rows: list[ExperienceRow], drafts: Drafts) -> None:
    if rows and drafts.vectors is not None:
        texts = {row.num: row.content for row in rows}
        passages.add_new(write, texts, drafts.vectors, drafts.splits)


_BLANK = ExperienceRow(0, b"", 0, 0)
_NOT_PLAIN_COLUMNS = frozenset({"ttl", "tier", "kind", "details"})


def _columns(write: Write, patch: Patch, old: ExperienceRow) -> dict[str, Any]:
    """The column values that a patch gives a row."""
    if _NOT_PLAIN_COLUMNS.isdisjoint(patch):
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
