"""Reading the change log from a cursor, as one agent may see it."""

import re
from collections import defaultdict

from hivemem.errors import ConflictError
from hivemem.kernel import log
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.filters import matching
from hivemem.kernel.record_type import EVERYONE, NOBODY
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import validate
from hivemem.model.filter import Filter, has_conditions
from hivemem.model.ids import to_uuid
from hivemem.model.results import Change
from hivemem.model.times import to_datetime
from hivemem.sql.clause import Clause

BATCH = 1000
"""Entries read at once, which bounds memory and the length of a transaction."""
ERASURES = ("redacted", "purged", "expired")


def cursor_of(seq: int, mark: int) -> str:
    """Fixed widths make cursors sort, as text, in the order of their changes."""
    return f"{seq:012x}-{mark:08x}"


def latest(view: View) -> str:
    return cursor_of(view.collective.seq, log.mark_of(view.collective.hash))


def cursor_before(view: View, known: int, time: int) -> str:
    """The cursor of the last change made before a time, and no earlier than entry `known`."""
    found = view.tx.value(
        "SELECT seq FROM changes WHERE cid = ? AND seq > ? AND at < ? ORDER BY seq DESC LIMIT 1",
        (view.cid, known, time),
    )
    seq = max(found or known, view.collective.floor)
    hash = hash_at(view, seq)
    return cursor_of(seq, log.mark_of(hash)) if hash else latest(view)


def hash_at(view: View, seq: int) -> bytes | None:
    """The chain's hash after an entry, or None if there is no such entry."""
    if seq == 0:
        return bytes(32)
    return next(iter(view.column(log.AUDIT, "hash", Clause("seq = ?", seq))), None)


def position(view: View, cursor: object) -> int:
    """The log number of a cursor, if the log can be resumed from it with no gap."""
    if not isinstance(cursor, str) or not re.fullmatch(r"[0-9a-f]{12}-[0-9a-f]{8}", cursor):
        raise validate.refusal("after", "must be the cursor of a change", cursor)
    seq = int(cursor[:12], 16)
    hash = view.collective.hash if seq == view.collective.seq else hash_at(view, seq)
    if hash is None or cursor != cursor_of(seq, log.mark_of(hash)):
        raise ConflictError(
            f"the cursor {cursor} is not in the log of {view.collective.name!r}: it comes from"
            " another collective, or the database was restored to an earlier state"
        )
    if seq < view.collective.floor:
        raise ConflictError(
            f"the cursor {cursor} is older than the trimmed log of {view.collective.name!r}:"
            " read the current state, and follow the changes from there"
        )
    return seq


def read(view: View, after: str | None, limit: int, where: Filter) -> tuple[list[Change], str]:
    """Up to `limit` changes, and the cursor to go on from, which may lie past unseen entries."""
    changes: list[Change] = []
    while len(changes) < limit and after != latest(view):
        found, after = step(view, after, where)
        changes += found
    if len(changes) >= limit:
        return changes[:limit], changes[limit - 1].cursor
    return changes, latest(view)


def step(view: View, after: str | None, where: Filter) -> tuple[list[Change], str]:
    """The changes among the next batch of entries, perhaps none, and the cursor past the batch."""
    seq = view.collective.floor if after is None else position(view, after)
    if seq == view.collective.seq:
        return [], latest(view)
    rows = view.stored(log.CHANGES, Clause("r.seq > ?", seq), order="r.seq", limit=BATCH)
    changes = [_to_change(row) for row in _visible(view, rows, where)]
    return changes, cursor_of(rows[-1].seq, rows[-1].mark) if len(rows) == BATCH else latest(view)


def trim(write: Write, up_to: int) -> None:
    if up_to > write.collective.floor:
        write.tx.execute("DELETE FROM changes WHERE cid = ? AND seq <= ?", (write.cid, up_to))
        write.amend(floor=up_to)


def _to_change(row: log.ChangeRow) -> Change:
    cursor, time = cursor_of(row.seq, row.mark), to_datetime(row.at)
    return Change(cursor, row.type, row.entity, to_uuid(row.id), row.agent, time)


def _visible(view: View, rows: list[log.ChangeRow], where: Filter) -> list[log.ChangeRow]:
    rows = [row for row in rows if row.audience != NOBODY]
    if has_conditions(where):
        rows = _matching(view, [row for row in rows if row.entity == EXPERIENCES.entity], where)
    if view.agent is None:
        return rows
    ids_by_entity = defaultdict(list)
    for row in rows:
        ids_by_entity[row.entity].append(row.id)
    # For a record that exists, today's permissions decide. For one that is gone, its audience.
    known = {
        entity: _test_each(view, entity, ids, rule(view))
        for entity, ids in ids_by_entity.items()
        if (rule := view.catalog.record_types[entity].known)
    }
    return [
        row
        for row in rows
        if known.get(row.entity, {}).get(row.id, row.audience in (EVERYONE, view.agent))
    ]


def _matching(view: View, rows: list[log.ChangeRow], where: Filter) -> list[log.ChangeRow]:
    """An erased experience cannot be tested, so its erasure is shown if it might have matched."""
    test = matching(view, where).test
    matches = _test_each(view, EXPERIENCES.entity, [row.id for row in rows], test)
    named = None if where.ids is None else set(where.ids)
    return [
        row
        for row in rows
        if matches.get(row.id)
        or (row.type in ERASURES and (named is None or to_uuid(row.id) in named))
    ]


def _test_each(view: View, entity: str, ids: list[bytes], test: Clause) -> dict[bytes, bool]:
    table = view.catalog.record_types[entity]
    alias = table.alias
    return dict(
        view.tx.rows(
            f"SELECT {alias}.id, ({test.sql}) IS TRUE FROM {table.name} {alias}"
            f" WHERE {alias}.cid = ? AND {alias}.id = ANY(?)",
            (*test.args, view.cid, ids),
        )
    )
