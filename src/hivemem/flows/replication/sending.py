"""Makes the next batch for a peer: from a snapshot at first, and then from the log.

The log only says which records to send. What is sent is always their present state.
"""

import os
from collections import defaultdict
from itertools import pairwise
from typing import Any, NamedTuple

from hivemem.errors import ConflictError, ValidationError
from hivemem.flows.replication import reveals
from hivemem.flows.replication.messages import Batch, Watermark
from hivemem.flows.transfer import access, gather, withheld
from hivemem.flows.transfer.gather import Wanted
from hivemem.flows.transfer.identity import Identity
from hivemem.flows.transfer.parcel import Parcel
from hivemem.kernel import feed, log
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.records.catalog import CATALOG
from hivemem.records.energy import COUNTERS
from hivemem.sql.clause import Clause

PAGES = 50
"""A batch skips at most this many pages with nothing to send, to keep its transaction short."""


class _Choice(NamedTuple):
    wanted: Wanted
    mark: Watermark


def knows(view: View, mark: Watermark) -> bool:
    """Whether this log holds the entry that a peer last saw. If not, it was restored or copied."""
    if mark.tip == feed.latest(view):
        return True
    try:
        # Trimming does not touch the audit chain, which is what tells one history from another.
        feed.position(View(view.state, view.tx, view.collective._replace(floor=0), None), mark.tip)
    except (ConflictError, ValidationError):
        return False
    return True


def next_batch(
    view: View, alias: bytes, since: Watermark | None, heard: Watermark | None, limit: int
) -> Batch:
    start = since if since and _resumable(view, since) else _snapshot(view, os.urandom(16))
    start = start._replace(resend=bool(since and since.resend))
    echo = heard.link if heard and not start.resend else b""
    while True:
        choose = _from_snapshot if start.step else _from_log
        wanted, mark = choose(view, start, echo, limit)
        wanted = gather.with_derivations(view, gather.with_parents(view, wanted, mark.seq))
        if limit == 1 or gather.size_of(view, wanted) <= gather.PARCEL_BYTES:
            break
        limit = max(1, min(limit, sum(map(len, wanted.values()))) // 2)
    mark = mark._replace(resend=mark.resend and bool(mark.step))
    more = bool(mark.step) or mark.seq < view.collective.seq
    mark = mark._replace(tip=feed.latest(view), clock=view.collective.clock_at(view.now), more=more)
    return Batch(alias, Identity.of(view.collective), since, mark, heard, _parcel(view, wanted))


def rewound(mark: Watermark) -> Watermark:
    """The watermark that asks its sender for a whole snapshot again."""
    return mark._replace(step=next(iter(_steps())), after=b"", more=True, resend=True)


def children_follow(mark: Watermark | None) -> bool:
    """Whether a whole snapshot is under way, and has yet to send anything but experiences."""
    steps = list(_steps())
    return bool(mark and mark.resend and mark.step in steps[: steps.index(EXPERIENCES.entity) + 1])


def _steps() -> dict[str, tuple[RecordType[Any], bool]]:
    record_types = CATALOG.record_types
    return {
        **{f"removed {entity}": (table, True) for entity, table in record_types.items()},
        **{entity: (table, False) for entity, table in record_types.items()},
    }


def _resumable(view: View, mark: Watermark) -> bool:
    in_log = view.collective.floor <= mark.seq <= view.collective.seq
    return in_log and mark.step in (None, *_steps()) and knows(view, mark)


def _snapshot(view: View, link: bytes) -> Watermark:
    return Watermark(link, view.collective.seq, next(iter(_steps())), b"", "", 0, True)


def _from_snapshot(view: View, mark: Watermark, echo: bytes, limit: int) -> _Choice:
    steps = _steps()
    following = dict(pairwise([*steps, None]))
    wanted: Wanted = defaultdict(list)
    room, pages = limit, PAGES + len(steps)
    while mark.step and room and pages:
        table, removed = steps[mark.step]
        if removed:
            page = [(id, id) for id in gather.tombstone_page(view, table, mark.after, room)]
            ids = [id for id, _ in page]
        else:
            page = gather.page(view, table, mark.after, room)
            ids = _unsent(view, table, [id for id, _ in page], echo) if page else []
        if len(page) == room:
            mark = mark._replace(after=page[-1][1])
        else:
            mark = mark._replace(step=following[mark.step], after=b"")
        if ids:
            wanted[table] += ids
        room, pages = room - len(ids), pages - 1
    return _Choice(wanted, mark)


def _unsent(view: View, table: RecordType[Any], ids: list[bytes], echo: bytes) -> list[bytes]:
    """Those that the peer may receive, except any that came from it and have not changed since."""
    sendable = access.receivable(view, table)
    if table is EXPERIENCES and view.agent:
        sendable |= withheld.QUARANTINED_OR_REDACTED
    where = gather.with_ids(table, ids) & sendable
    if echo:
        where &= Clause(
            f"NOT EXISTS (SELECT 1 FROM changes c WHERE c.cid = {table.alias}.cid"
            f" AND c.seq = {table.alias}.seq AND c.origin = ?)",
            echo,
        )
    return view.column(table, "id", where)


def _from_log(view: View, mark: Watermark, echo: bytes, limit: int) -> _Choice:
    # A use changes only an experience's local sums. Its tally is what travels.
    news = Clause(
        "r.seq > ? AND (r.origin IS NULL OR r.origin <> ?) AND NOT (r.type = ANY(?))",
        *(mark.seq, echo, list(COUNTERS)),
    )
    entries = view.stored(log.CHANGES, news, order="r.seq", limit=limit)
    wanted: Wanted = defaultdict(list)
    for entity, id in dict.fromkeys((entry.entity, entry.id) for entry in entries):
        wanted[CATALOG.record_types[entity]].append(id)
    if view.agent and not reveals.add_revealed(view, view.agent, entries, wanted):
        return _Choice({}, _snapshot(view, mark.link))
    seq = entries[-1].seq if len(entries) == limit else view.collective.seq
    return _Choice(wanted, mark._replace(seq=seq))


def _parcel(view: View, wanted: Wanted) -> Parcel:
    parcel = Parcel({}, {})
    for table, ids in wanted.items():
        records = gather.records(view, table, ids, access.receivable(view, table))
        absent = set(ids) - {record.row.id for record in records}
        if table is EXPERIENCES and view.agent:
            records += withheld.stubs(view, list(absent))
        if records:
            parcel.records[table] = records
        if absent and (stamps := gather.tombstones(view, table, absent)):
            parcel.tombstones[table] = stamps
    return parcel
