"""Reads the present state of records, for a peer or a dump."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from hivemem.flows.replication.parcel import Record
from hivemem.index import indexes
from hivemem.kernel import log
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.noun import REDACTION, Noun, Stamps
from hivemem.kernel.view import View
from hivemem.records.versions import VERSIONS
from hivemem.sql.clause import TRUE, Clause

PARCEL_BYTES = 4 << 20
Wanted: TypeAlias = dict[Noun[Any], list[bytes]]


def column(view: View, noun: Noun[Any], what: str, where: Clause, tail: str = "") -> list[Any]:
    rows = view.tx.rows(
        f"SELECT {what} FROM {noun.name} {noun.alias}"
        f" WHERE {noun.alias}.cid = ? AND {where.sql} {tail}",
        (view.cid, *where.args),
    )
    return [value for (value,) in rows]


def with_ids(noun: Noun[Any], ids: Iterable[bytes], field: str = "id") -> Clause:
    return Clause(f'{noun.alias}."{field}" = ANY(?)', list(ids))


def page(view: View, noun: Noun[Any], after: bytes, limit: int) -> list[tuple[bytes, bytes]]:
    """The ids of the next records, each with the place from which to go on after it."""
    if noun is EXPERIENCES:  # By number, which settles the order of those made at one time.
        nums = view.head.numbers
        sql = "SELECT id, num FROM experiences WHERE cid = ? AND num > ? AND num < ?"
        start = min(nums.start + int.from_bytes(after), nums.stop)
        rows = view.tx.rows(f"{sql} ORDER BY num LIMIT ?", (view.cid, start, nums.stop, limit))
        return [(id, (num - nums.start).to_bytes(4)) for id, num in rows]
    later = Clause(f"{noun.alias}.id > ?", after)
    return [(id, id) for id in column(view, noun, "id", later, f"ORDER BY id LIMIT {limit:d}")]


def weight(view: View, wanted: Wanted) -> int:
    """About how many bytes these records hold, found without reading them into memory."""
    total = len(wanted.get(EXPERIENCES, ())) * 4 * (view.head.dimension or 0)
    for noun, ids in wanted.items():
        sizes = " + ".join(
            f'coalesce(octet_length("{c.name}"), 0)' for c in noun.columns if c.type in (str, bytes)
        )
        total += column(view, noun, f"coalesce(sum({sizes}), 0)", with_ids(noun, ids))[0]
    return total


def with_leaders(view: View, wanted: Wanted, sent: int) -> Wanted:
    """Add the records that these follow, if they changed after the log number `sent`."""
    wanted = dict(wanted)
    for noun in reversed(catalog().nouns.values()):
        for field, leader in noun.follows.items() if wanted.get(noun) else ():
            followed = set(column(view, noun, f'"{field}"', with_ids(noun, wanted[noun]))) - {None}
            newer = with_ids(leader, followed) & Clause("seq > ?", sent)
            if found := column(view, leader, "id", newer):
                wanted[leader] = list(dict.fromkeys([*wanted.get(leader, ()), *found]))
    return wanted


def stored(view: View, noun: Noun[Any], ids: Sequence[bytes], where: Clause = TRUE) -> list[Record]:
    """Records without their vectors."""
    where = with_ids(noun, ids) & where
    rows = view.tx.rows(
        f"SELECT stamp, clocks, seq, salt, {noun.fields_sql} FROM {noun.name} {noun.alias}"
        f" WHERE {noun.alias}.cid = ? AND {where.sql}",
        (view.cid, *where.args),
    )
    make = noun.row._make
    return [Record(make(row[4:]), Stamps(row[0], row[1]), None, row[2:4]) for row in rows]


def records(view: View, noun: Noun[Any], ids: Sequence[bytes], where: Clause) -> list[Record]:
    found = stored(view, noun, ids, where)
    found.sort(key=lambda record: record.row.num if noun is EXPERIENCES else record.row.id)
    if noun is EXPERIENCES and view.head.dimension and found:
        vectors = indexes(view).vectors.fetch(view, [record.row.num for record in found])
        return [Record(row, stamps, vectors.get(row.num), seal) for row, stamps, _, seal in found]
    if noun is VERSIONS and (marks := redactions(view, {one.row.experience for one in found})):
        return [_marked(record, marks.get(record.row.experience, 0)) for record in found]
    return found


def redactions(view: View, experiences: Iterable[bytes]) -> dict[bytes, int]:
    """When those that have been redacted last were."""
    rows = view.tx.rows(
        "SELECT id, clocks FROM experiences WHERE cid = ? AND id = ANY(?) AND clocks LIKE ?",
        (view.cid, list(experiences), f'%"{REDACTION}"%'),
    )
    return {id: Stamps(0, clocks).by_field()[REDACTION] for id, clocks in rows}


def _marked(version: Record, redacted: int) -> Record:
    """A version says which redaction its sender knew of: history from before one is refused."""
    clocks = {**version.stamps.by_field(), REDACTION: redacted}
    return version._replace(stamps=Stamps.of(version.stamps.stamp, clocks))


def as_stored(noun: Noun[Any], record: Record) -> Record:
    """Without the mark that a version travels with."""
    if noun is not VERSIONS or record.stamps.clocks is None:
        return record
    clocks = {**record.stamps.by_field(), REDACTION: 0}
    return record._replace(stamps=Stamps.of(record.stamps.stamp, clocks))


def tombstones(view: View, noun: Noun[Any], ids: Iterable[bytes]) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id = ANY(?)", noun.entity, list(ids))
    return {row.id: row.stamp for row in view.stored(log.TOMBSTONES, where)}


def tombstone_page(view: View, noun: Noun[Any], after: bytes, limit: int) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id > ?", noun.entity, after)
    return {r.id: r.stamp for r in view.stored(log.TOMBSTONES, where, order="r.id", limit=limit)}
