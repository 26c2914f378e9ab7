"""A fold records that a dream soft-deleted one memory, the copy, as a duplicate of the keeper.

If the keeper is later removed, or changed so that it no longer says the same, the copy is restored.
The exception is when whoever did that could have removed the copy too. The same rule repairs
conflicts between replicas, such as each one folding the other's keeper.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.dream import foldable
from hivemem.records.experiences import permissions, versions
from hivemem.records.graph.relations import RELATIONS
from hivemem.records.replication import peers
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import Index

_TO_DELETE = permissions.TO_CHANGE["deleted_at"]


class FoldRow(NamedTuple):
    id: bytes
    experience: bytes
    """The copy."""
    keeper: bytes
    deleted_at: int
    """The copy's `deleted_at`. If that has changed, the copy was restored or deleted again."""
    waived: int = 0
    """The keeper was taken away by someone who could have removed the copy too."""


FOLDS = RecordType(
    "fold",
    "folds",
    FoldRow,
    indexes=[Index(("experience",)), Index(("keeper",))],
    readable=lambda view: visibility.experience_at("experience", visibility.known(view)),
    quiet=True,
    cascade={"experience": EXPERIENCES},
    editable=("waived",),
)
_STILL_DELETED = visibility.experience_at(
    "experience", Clause("e.deleted_at = r.deleted_at AND e.content <> ?", REDACTED)
)
_IN_FORCE = Clause("r.waived = 0") & _STILL_DELETED


def authorize(write: Write, edits: Sequence[Edit[FoldRow]]) -> None:
    """A fold decides whether its copy stays deleted, so it takes the right to delete that."""
    copies = [row.experience for edit in edits for row in edit if row]
    visibility.require(write, _TO_DELETE, write.stored_by_id(EXPERIENCES, copies))


def fold(write: Write, pairs: Sequence[tuple[ExperienceRow, bytes]]) -> None:
    """Soft-delete each copy, which is paired with its keeper's id."""
    write.insert(FOLDS, [FoldRow(write.new_id(), c.id, keeper, write.now) for c, keeper in pairs])
    _set_deleted_at(write, [copy for copy, _ in pairs], write.now)


def restore_copies(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger, for keepers that are removed or changed here. `repair` covers what arrives."""
    keepers = [old.id for old, new in edits if old and (not new or _role(old) != _role(new))]
    while keepers and not write.arriving:
        folds = write.stored(FOLDS, Clause("r.keeper = ANY(?)", keepers) & _STILL_DELETED)
        broken = _unjustified(write, folds)
        copies = {one.experience for one in broken if not one.waived}
        waived = _deletable(write, list(copies))
        _restore(write, copies - waived)
        # Either change decides whether these copies stand in for copies of their own.
        keepers = _set_waived(write, [one for one in broken if one.experience in waived], 1)
        keepers += _set_waived(write, list(set(folds).difference(broken)), 0)


def restore_copies_of(write: Write, keepers: set[bytes]) -> None:
    """Restore the copies of keepers that are about to be erased only because a source was."""
    folds = _in_force(write, Clause("r.keeper = ANY(?)", list(keepers)))
    _restore(write, {one.experience for one in folds} - keepers)


def restorable_copies(view: View, keepers: set[bytes]) -> list[ExperienceRow]:
    """The copies that are folded into these memories, or into their copies."""
    copies = set[bytes]()
    while keepers:
        found = _in_force(view, Clause("r.keeper = ANY(?)", list(keepers)))
        keepers = {one.experience for one in found} - copies
        copies |= keepers
    allowed = Clause("e.id = ANY(?)", list(_allowed_here(view, copies)))
    return view.stored(EXPERIENCES, allowed & visibility.reachable(view)) if copies else []


def unfold(write: Write, copies: set[bytes]) -> None:
    """Restore copies that a dream needs. Unlike those a person restores, they may fold again."""
    if _restore(write, copies):
        marks = Clause("r.source = ANY(?) AND r.type = ?", list(copies), foldable.DUPLICATE_OF)
        rows = write.stored(RELATIONS, marks)
        write.remove(RELATIONS, [row for row in rows if write.agent in (None, row.agent)])


def repair(write: Write, since: int) -> bool:
    """Restore the copies that merges after this log number left with no keeper, and say if any."""
    if not write.stored(FOLDS, limit=1):
        return False
    wheres = _touched(write, since) if since >= write.collective.floor else [TRUE]
    touched = {one for where in wheres for one in write.stored(FOLDS, where & _STILL_DELETED)}
    broken = _unjustified(write, list(touched))
    _set_waived(write, list(touched.difference(broken)), 0)
    in_cycles = _one_of_each_cycle(write, {one.experience for one in touched})
    return _restore(write, {one.experience for one in broken if not one.waived} | in_cycles)


def _touched(view: View, since: int) -> Iterator[Clause]:
    """Conditions for the folds that the changes after a log number bear on."""
    changed = Clause(
        "IN (SELECT c.id FROM changes c WHERE c.cid = ? AND c.seq > ?)", view.cid, since
    )
    for column in ("id", "experience", "keeper"):
        yield Clause(f"r.{column} {changed.sql}", *changed.args)
    for table, column in foldable.REFERENCES:
        named = f"SELECT x.{column} FROM {table.name} x WHERE x.cid = ? AND x.id {changed.sql}"
        yield Clause(f"r.experience IN ({named})", view.cid, *changed.args)


def _role(row: ExperienceRow) -> tuple[object, ...]:
    """All that decides whether an experience can stand in for a copy."""
    says = row.content, row.tier, row.kind, row.details, row.metadata, row.tags, row.files
    return says, row.deleted_at, _lasts(row), foldable.readers_of(row)


def _lasts(row: ExperienceRow) -> bool:
    return not row.archived and row.quarantine_reason is None and row.expires_at is None


def _set_waived(write: Write, folds: list[FoldRow], waived: int) -> list[bytes]:
    """Returns the ids of the copies whose folds it changed."""
    folds = [one for one in folds if one.waived != waived]
    allowed = _allowed_here(write, {one.experience for one in folds})
    edits = [(one, one._replace(waived=waived)) for one in folds if one.experience in allowed]
    write.update_many(FOLDS, sorted(edits))
    return list(allowed)


def _in_force(view: View, where: Clause) -> list[FoldRow]:
    return view.stored(FOLDS, where & _IN_FORCE)


def _keepers_of(view: View, copies: set[bytes]) -> dict[bytes, bytes]:
    """For each of these experiences that is folded, its keeper."""
    found = _in_force(view, Clause("r.experience = ANY(?)", list(copies)))
    return {one.experience: one.keeper for one in sorted(found)}


def _unjustified(view: View, folds: list[FoldRow]) -> list[FoldRow]:
    """The folds whose keeper no longer covers the copy. A keeper may itself be folded."""
    if not folds:
        return []
    ids = {id for one in folds for id in (one.experience, one.keeper)}
    rows = {row.id: row for row in view.stored_by_id(EXPERIENCES, list(ids))}
    folded = _keepers_of(view, {one.keeper for one in folds})
    copies = Clause("e.id = ANY(?)", [one.experience for one in folds])
    needed = set(view.column(EXPERIENCES, "e.id", copies & foldable.anchored(view.as_agent(None))))

    def stands_in(keeper: ExperienceRow | None, copy: ExperienceRow) -> bool:
        return (
            keeper is not None
            and (keeper.deleted_at is None or keeper.id in folded)
            and _lasts(keeper)
            and copy.id not in needed
            and foldable.covered_by(copy, keeper)
        )

    return [one for one in folds if not stands_in(rows.get(one.keeper), rows[one.experience])]


def _one_of_each_cycle(view: View, copies: set[bytes]) -> set[bytes]:
    """The greatest id of each cycle that these copies lead into, so that replicas pick the same."""
    keeper_of = found = _keepers_of(view, copies)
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


def _allowed_here(view: View, copies: set[bytes]) -> set[bytes]:
    return _deletable(peers.as_hub_allows(view), list(copies)) if copies else set()


def _restore(write: Write, copies: set[bytes]) -> bool:
    if allowed := _allowed_here(write, copies):
        _set_deleted_at(write, write.stored_by_id(EXPERIENCES, sorted(allowed)), None)
    return bool(allowed)


def _set_deleted_at(write: Write, rows: list[ExperienceRow], time: int | None) -> None:
    """If someone deletes or restores the same memory on another replica, their choice holds."""
    if edits := [(row, row._replace(deleted_at=time)) for row in rows]:
        type = "restored" if time is None else "deleted"
        versions.save_revisions(write, edits, type, yielding="deleted_at")
