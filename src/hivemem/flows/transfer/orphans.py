"""Sorts arriving records by what has become, here, of the records that they depend on."""

from typing import Any, NamedTuple

from hivemem.flows.transfer import gather
from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.records.experiences import expiry
from hivemem.records.graph.relations import RELATIONS
from hivemem.records.sessions.messages import MESSAGES


class Sorted(NamedTuple):
    """A record whose parent expired and was swept is in no list, since the parent may return."""

    kept: list[Record]
    erased: list[Record]
    """A parent was erased, or the words that it quotes were. Other replicas must erase it too."""
    missing: list[tuple[Record, str]]
    """A parent, in this role, never arrived."""


def sort(view: View, table: RecordType[Any], records: list[Record], present: set[bytes]) -> Sorted:
    """`present` has the ids of those that are stored already."""
    result = Sorted(records, [], [])
    for role, parent, ids_of in gather.parents(table):
        named = [ids_of(one.row) for one in result.kept]
        absent = set[bytes]().union(*named)
        absent -= set(view.column(parent, "id", gather.with_ids(parent, absent)))
        if absent:
            tombstones = gather.tombstones(view, parent, absent)
            result = _by_parents(result, named, role, {id: tombstones.get(id) for id in absent})
    if table is MESSAGES:
        return _by_turns(view, result)
    return _by_redactions(view, table, result, present) if table in gather.QUOTING else result


def _by_parents(
    so_far: Sorted, named: list[list[bytes]], role: str, absent: dict[bytes, int | None]
) -> Sorted:
    """`absent` has the tombstone's stamp, if any, of each parent that is not here."""
    kept = []
    for record, ids in zip(so_far.kept, named, strict=True):
        stamps = [absent[id] for id in ids if id in absent]
        if not stamps:
            kept.append(record)
        elif any(stamp is not None and not expiry.is_sweep(stamp) for stamp in stamps):
            so_far.erased.append(record)
        elif None in stamps:
            so_far.missing.append((record, role))
    return so_far._replace(kept=kept)


def _by_turns(view: View, so_far: Sorted) -> Sorted:
    """A message may arrive before its turn, but does not outlive it."""
    named = [[one.row.turn] if one.row.turn else [] for one in so_far.kept]
    turns = set[bytes]().union(*named)
    if not turns:
        return so_far
    erased = gather.tombstones(view, EXPERIENCES, turns) | gather.redactions(view, turns)
    return _by_parents(so_far, named, "turn", dict(erased))


def _by_redactions(
    view: View, table: RecordType[Any], so_far: Sorted, present: set[bytes]
) -> Sorted:
    kept = []
    redactions = gather.last_redactions(view, table, so_far.kept)
    for sent, redacted_at in zip(so_far.kept, redactions, strict=True):
        record = gather.as_stored(table, sent)
        if sent.stamps.redacted_at() >= redacted_at:
            kept.append(record)
        elif table is RELATIONS:  # The link stays, as it does in a redaction here.
            kept.append(record._replace(row=record.row._replace(metadata=None)))
        else:
            (kept if record.row.id in present else so_far.erased).append(record)
    return so_far._replace(kept=kept)
