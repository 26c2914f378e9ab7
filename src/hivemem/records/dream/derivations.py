"""What each dreamt memory was made from. It is erased, or quarantined, with any of its sources.

A source is a remembered turn, a message, a session's `erasure_id`, or a memory that it quotes.
Unlike an experience's fields and relations, the list is written only by the dream, so nobody can
add to it or get out of it.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from hivemem.errors import PermissionDeniedError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EVER_REDACTED, EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.ids import split_ids
from hivemem.records.dream import folds
from hivemem.records.experiences import dependents, expiry, permissions, versions
from hivemem.records.replication import peers
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index, Table

INHERITED = "derived from a quarantined experience"
"""The `quarantine_reason` of a memory that is held because a source is."""


class DerivationRow(NamedTuple):
    id: bytes
    """The id of the dreamt memory."""
    sources: bytes
    """The ids of its sources, concatenated."""


class SourceRow(NamedTuple):
    """An index of the derivations, with a row for each source."""

    experience: bytes
    source: bytes


DERIVATIONS = RecordType(
    "derivation",
    "derivations",
    DerivationRow,
    readable=lambda view: visibility.experience_at("id", visibility.known(view)),
    quiet=True,
    cascade={"id": EXPERIENCES},
)
SOURCES = Table(
    "derivation_sources",
    SourceRow,
    key=("experience", "source"),
    indexes=[Index(("source",))],
    narrow=True,
)
_TOMBSTONE = (
    "EXISTS (SELECT 1 FROM tombstones t WHERE t.cid = r.cid AND t.id = r.source"
    " AND t.entity IN ('experience', 'derivation') AND t.stamp {} 0)"
)
_SWEPT = Clause(_TOMBSTONE.format("<"))
_ERASED = Clause(_TOMBSTONE.format(">=")) | visibility.experience_at("source", EVER_REDACTED)
_QUARANTINED = visibility.experience_at("source", Clause("e.quarantine_reason IS NOT NULL"))


def authorize(write: Write, edits: Sequence[Edit[DerivationRow]]) -> None:
    """A derivation can get its memory erased, so adding one needs permission to erase that."""
    if any(old for old, _ in edits):
        raise PermissionDeniedError("a derivation lasts as long as its memory")
    memories = write.stored_by_id(EXPERIENCES, [new.id for _, new in edits if new])
    visibility.require(write, permissions.TO_ERASE, memories)


def add(write: Write, sources: Mapping[bytes, Iterable[bytes]]) -> None:
    """Store the sources of new memories, by each memory's id."""
    rows = [DerivationRow(id, b"".join(sorted({*own} - {id}))) for id, own in sources.items()]
    write.insert(DERIVATIONS, [row for row in rows if row.sources])
    _follow_sources(write, list(sources))


def erase_sources(write: Write, sources: list[bytes]) -> None:
    """Erase what was dreamt of these messages or sessions, here and on every replica.

    Their own tombstones do not say whether dreams are to go too, so each gets one of this type.
    """
    write.add_tombstones(DERIVATIONS, dict.fromkeys(sources, write.edit_stamp))
    _follow_sources(write, _derived_from(write, sources))


def has_quarantined_source(view: View, id: bytes) -> bool:
    return bool(_with_source(view, [id], _QUARANTINED))


def memories_made_of(view: View, sources: list[bytes]) -> dict[bytes, set[bytes]]:
    """Each memory with those of the sources that it, or a copy folded into it, was made from."""
    made: dict[bytes, set[bytes]] = defaultdict(set)
    for row in view.stored(SOURCES, Clause("r.source = ANY(?)", sources)):
        made[row.experience].add(row.source)
    if made:
        for fold in view.stored(folds.FOLDS, Clause("r.experience = ANY(?)", list(made))):
            made[fold.keeper] |= made[fold.experience]
    return made


def index_sources(write: Write, edits: Sequence[Edit[DerivationRow]]) -> None:
    """A trigger that keeps `SOURCES` in step with the derivations."""
    _unindex(write, [old.id for old, _ in edits if old])
    rows = [(write.cid, new.id, one) for _, new in edits if new for one in split_ids(new.sources)]
    if rows:
        write.tx.insert(SOURCES, rows)


def pass_on_changes(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger, for sources that change here. `after_merge` covers what arrives."""
    redacted = dependents.redacted(edits)
    erased = [*redacted, *(old.id for old, new in edits if old and not new)]
    if redacted:  # A blank memory holds nothing of its sources.
        write.remove(DERIVATIONS, write.stored_by_id(DERIVATIONS, redacted))
    _unindex(write, erased)
    held_or_released = [
        old.id
        for old, new in edits
        if old and new and old.quarantine_reason != new.quarantine_reason
    ]
    if (erased or held_or_released) and not write.arriving:
        _follow_sources(write, _derived_from(write, erased + held_or_released))


def after_merge(write: Write, ids: list[bytes]) -> None:
    """Apply what a merge did to sources. `ids` are the experiences and derivations it named."""
    if ids and write.stored(SOURCES, limit=1):
        _follow_sources(write, ids + _derived_from(write, ids))


def _follow_sources(write: Write, memories: list[bytes]) -> None:
    """Erase, quarantine or release these memories, as their sources now require."""
    if not memories:
        return
    memories = list(_with_descendants(write, set(memories)))
    erased = _with_descendants(write, _with_source(write, memories, _ERASED))
    swept = _with_descendants(write, _with_source(write, memories, _SWEPT)) - erased
    if erased or swept:
        folds.restore_copies_of(write, erased | swept)  # Those have sources of their own.
        write.remove(EXPERIENCES, write.stored_by_id(EXPERIENCES, list(erased)), "purged")
        expiry.sweep_rows(write, write.stored_by_id(EXPERIENCES, list(swept)))
    # One of these that is held only for its sources may be about to be released.
    undecided = Clause("e.quarantine_reason = ? AND e.id = ANY(?)", INHERITED, memories)
    decided = _QUARANTINED & ~visibility.experience_at("source", undecided)
    held = _with_descendants(write, _with_source(write, memories, decided))
    holding = Clause("e.id = ANY(?) AND e.quarantine_reason IS NULL", list(held))
    releasing = Clause(
        "e.id = ANY(?) AND e.quarantine_reason = ?", list(set(memories) - held), INHERITED
    )
    allowed = visibility.may(peers.as_hub_allows(write), permissions.TO_EDIT)
    for type, where, reason in (("quarantined", holding, INHERITED), ("released", releasing, None)):
        if rows := write.stored(EXPERIENCES, where & allowed):
            edits = [(row, row._replace(quarantine_reason=reason)) for row in rows]
            versions.save_revisions(write, edits, type)


def _derived_from(view: View, sources: list[bytes]) -> list[bytes]:
    return list(set(view.column(SOURCES, "experience", Clause("r.source = ANY(?)", sources))))


def _with_descendants(view: View, memories: set[bytes]) -> set[bytes]:
    """Adds all that derives from them. Left to triggers, a long chain would nest too deep."""
    found, new = set(memories), memories
    while new:
        new = set(_derived_from(view, list(new))) - found
        found |= new
    return found


def _with_source(view: View, memories: list[bytes], condition: Clause) -> set[bytes]:
    among = Clause("r.experience = ANY(?)", memories)
    return set(view.column(SOURCES, "experience", among & condition))


def _unindex(write: Write, memories: list[bytes]) -> None:
    if memories:
        sql = "DELETE FROM derivation_sources WHERE cid = ? AND experience = ANY(?)"
        write.tx.execute_many(sql, [(write.cid, memories)])
