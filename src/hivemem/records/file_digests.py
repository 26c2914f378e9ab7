"""What a memory's files held when it was recorded, so that a later change can be noticed.

A row has its experience's id. It goes when that experience's text or list of files changes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.experiences import dependents, permissions

DIGEST_BYTES = 8  # Enough that no edit keeps a file's digest by chance.


class DigestsRow(NamedTuple):
    id: bytes
    digests: bytes
    """For each file, the digest of its path and then that of its contents. A last pair has
    zeros, and then the digest of the repository's name."""


class Baseline(NamedTuple):
    """What to compare a memory's files with."""

    digests: dict[bytes, bytes]
    """Maps each path's digest to its contents' digest. Empty if recorded outside a work tree."""
    written_at: int


FILE_DIGESTS = RecordType(
    "file_digests",
    "file_digests",
    DigestsRow,
    readable=lambda view: visibility.experience_at("id", visibility.known(view)),
    quiet=True,
    cascade={"id": EXPERIENCES},
    derived_ids=True,
    editable=("digests",),
)


def authorize(write: Write, edits: Sequence[Edit[DigestsRow]]) -> None:
    """Only one who may edit a memory may say that it still holds."""
    ids = list({row.id for edit in edits for row in edit if row})
    visibility.require(write, permissions.TO_EDIT, write.stored_by_id(EXPERIENCES, ids))


def save(write: Write, id: bytes, digests: dict[bytes, bytes]) -> None:
    row = DigestsRow(id, b"".join(path + contents for path, contents in digests.items()))
    authorize(write, [(None, row)])
    if stored := write.stored_by_id(FILE_DIGESTS, [id]):
        write.update(FILE_DIGESTS, stored[0], digests=row.digests)
    else:
        write.insert(FILE_DIGESTS, [row])


def baselines(view: View, ids: list[bytes]) -> dict[bytes, Baseline]:
    digests = {row.id: _by_path(row.digests) for row in view.stored_by_id(FILE_DIGESTS, ids)}
    sql = "SELECT id, created_at, stamp, clocks FROM experiences WHERE cid = ? AND id = ANY(?)"
    found = {}
    for id, created_at, *stamps in view.tx.rows(sql, (view.cid, ids)):
        edited = Stamps(*stamps).by_field()
        written_at = max(created_at, edited.get("content", 0), edited.get("files", 0))
        found[id] = Baseline(digests.get(id, {}), written_at)
    return found


def erase_when_rewritten(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger. It skips rewrites that arrive from a peer, which sends the digests too."""
    rewritten = [
        new.id
        for old, new in ([] if write.arriving else edits)
        if old and new and old.files and (old.content, old.files) != (new.content, new.files)
    ]
    if ids := [*rewritten, *dependents.redacted(edits)]:
        write.remove(FILE_DIGESTS, write.stored_by_id(FILE_DIGESTS, ids))


def _by_path(joined: bytes) -> dict[bytes, bytes]:
    pieces = [joined[at : at + DIGEST_BYTES] for at in range(0, len(joined), DIGEST_BYTES)]
    return dict(zip(pieces[::2], pieces[1::2], strict=False))
