"""Folds: the soft deletes that a dream makes because another memory, the keeper, says the same.

A fold is justified only while its keeper stands in for the copy. Once it does not, the copy is
restored, unless whoever removed the keeper could have removed the copy too. That also mends what
replicas do apart, such as each folding the other's keeper.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.ranking import statements
from hivemem.records.experiences import permissions, versions
from hivemem.records.replication import peers
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index

_TO_DELETE = permissions.TO_CHANGE["deleted_at"]


class FoldRow(NamedTuple):
    id: bytes
    experience: bytes
    """The copy."""
    keeper: bytes
    deleted_at: int
    """The copy's. If that differs now, the copy was restored or deleted by other means."""


FOLDS = RecordType(
    "fold",
    "folds",
    FoldRow,
    indexes=[Index(("experience",)), Index(("keeper",))],
    readable=lambda view: visibility.experience_at("experience", visibility.known(view)),
    quiet=True,
    cascade={"experience": EXPERIENCES},
)
_IN_FORCE = visibility.experience_at(
    "experience", Clause("e.deleted_at = r.deleted_at AND e.content <> ?", REDACTED)
)


def authorize(write: Write, edits: Sequence[Edit[FoldRow]]) -> None:
    """A fold decides whether its copy stays deleted, so it takes the right to delete that."""
    copies = [row.experience for edit in edits for row in edit if row]
    visibility.require(write, _TO_DELETE, write.stored_by_id(EXPERIENCES, copies))


def audience_of(row: ExperienceRow) -> tuple[str | None, ...]:
    """Memories fold only where the same readers see them, and "I" means the same person."""
    return row.scope, row.agent if row.scope == "private" else None, row.user, row.speaker


def fold(write: Write, pairs: Sequence[tuple[ExperienceRow, bytes]]) -> None:
    """Soft-delete each copy, which is paired with its keeper's id."""
    write.insert(FOLDS, [FoldRow(write.new_id(), c.id, keeper, write.now) for c, keeper in pairs])
    _set_deleted_at(write, [copy for copy, _ in pairs], write.now)


def restore_copies(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger, for keepers that are removed or changed here. `repair` covers what arrives."""
    keepers = [old.id for old, new in edits if old and (not new or _role(old) != _role(new))]
    while keepers and not write.arriving:
        broken = _unjustified(write, _in_force(write, Clause("r.keeper = ANY(?)", keepers)))
        removed = _deletable(write, [one.experience for one in broken])
        # These are now plain deletes, and so no longer stand in for copies of their own.
        write.remove(FOLDS, [one for one in broken if one.experience in removed])
        _restore(write, {one.experience for one in broken} - removed)
        keepers = list(removed)


def repair(write: Write, since: int) -> bool:
    """Restore the copies that merges after this log number left with no keeper, and say if any."""
    if not write.stored(FOLDS, limit=1):
        return False
    if since < write.collective.floor:
        touched = write.stored(FOLDS, _IN_FORCE)
    else:
        changed = "IN (SELECT c.id FROM changes c WHERE c.cid = ? AND c.seq > ?)"
        touched = [
            row
            for column in ("id", "experience", "keeper")
            for row in _in_force(write, Clause(f"r.{column} {changed}", write.cid, since))
        ]
    copies = {one.experience for one in _unjustified(write, touched)}
    return _restore(write, copies | _one_of_each_cycle(write, touched))


def _role(row: ExperienceRow) -> tuple[object, ...]:
    """All that decides whether an experience can stand in for a copy."""
    return row.content, row.deleted_at, _lasts(row), audience_of(row)


def _lasts(row: ExperienceRow) -> bool:
    return not row.archived and row.quarantine_reason is None and row.expires_at is None


def _in_force(view: View, where: Clause) -> list[FoldRow]:
    return view.stored(FOLDS, where & _IN_FORCE)


def _keepers_of(view: View, copies: set[bytes]) -> dict[bytes, bytes]:
    """For each of these experiences that is folded, its keeper."""
    found = _in_force(view, Clause("r.experience = ANY(?)", list(copies)))
    return {one.experience: one.keeper for one in sorted(found)}


def _unjustified(view: View, folds: list[FoldRow]) -> list[FoldRow]:
    """Those whose keeper no longer stands in. A keeper that was folded in turn still does."""
    if not folds:
        return []
    ids = {id for one in folds for id in (one.experience, one.keeper)}
    rows = {row.id: row for row in view.stored_by_id(EXPERIENCES, list(ids))}
    folded = _keepers_of(view, {one.keeper for one in folds})

    def stands_in(keeper: ExperienceRow | None, copy: ExperienceRow) -> bool:
        return (
            keeper is not None
            and (keeper.deleted_at is None or keeper.id in folded)
            and _lasts(keeper)
            and not copy.pinned
            and copy.key is None
            and audience_of(keeper) == audience_of(copy)
            and statements.alike(*map(statements.words_of, (keeper.content, copy.content)))
        )

    return [one for one in folds if not stands_in(rows.get(one.keeper), rows[one.experience])]


def _one_of_each_cycle(view: View, folds: list[FoldRow]) -> set[bytes]:
    """The greatest id of each cycle that these folds lead into, so that replicas pick the same."""
    keeper_of = found = {one.experience: one.keeper for one in folds}
    while unknown := set(found.values()) - keeper_of.keys():
        found = _keepers_of(view, unknown)
        keeper_of = keeper_of | found
    picked = set()
    while keeper_of:
        id, path = next(iter(keeper_of)), []
        while id in keeper_of:
            path.append(id)
            id = keeper_of.pop(id)
        if id in path:
            picked.add(max(path[path.index(id) :]))
    return picked


def _deletable(view: View, ids: list[bytes]) -> set[bytes]:
    allowed = Clause("e.id = ANY(?)", ids) & visibility.may(view, _TO_DELETE)
    return set(view.column(EXPERIENCES, "e.id", allowed)) if ids else set()


def _restore(write: Write, copies: set[bytes]) -> bool:
    if allowed := copies and _deletable(peers.as_hub_allows(write), list(copies)):
        _set_deleted_at(write, write.stored_by_id(EXPERIENCES, sorted(allowed)), None)
    return bool(allowed)


def _set_deleted_at(write: Write, rows: list[ExperienceRow], time: int | None) -> None:
    """If someone deletes or restores the same memory on another replica, their choice holds."""
    if edits := [(row, row._replace(deleted_at=time)) for row in rows]:
        type = "restored" if time is None else "deleted"
        versions.save_revisions(write, edits, type, yielding="deleted_at")
