"""Reads the present state of records, for a peer or a dump."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from hivemem.flows.transfer.parcel import Record
from hivemem.index import indexes
from hivemem.kernel import log
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences.versions import VERSIONS
from hivemem.sql.clause import TRUE, Clause

PARCEL_BYTES = 4 << 20
Wanted: TypeAlias = dict[RecordType[Any], list[bytes]]


def column(
    view: View, record_type: RecordType[Any], what: str, where: Clause, tail: str = ""
) -> list[Any]:
    rows = view.tx.rows(
        f"SELECT {what} FROM {record_type.name} {record_type.alias}"
        f" WHERE {record_type.alias}.cid = ? AND {where.sql} {tail}",
        (view.cid, *where.args),
    )
    return [value for (value,) in rows]


def with_ids(record_type: RecordType[Any], ids: Iterable[bytes], field: str = "id") -> Clause:
    return Clause(f'{record_type.alias}."{field}" = ANY(?)', list(ids))


def page(
    view: View, record_type: RecordType[Any], after: bytes, limit: int
) -> list[tuple[bytes, bytes]]:
    """The ids of the next records, each with the place from which to go on after it."""
    if record_type is EXPERIENCES:  # By number, which settles the order of those made at one time.
        nums = view.collective.numbers
        sql = "SELECT id, num FROM experiences WHERE cid = ? AND num > ? AND num < ?"
        start = min(nums.start + int.from_bytes(after), nums.stop)
        rows = view.tx.rows(f"{sql} ORDER BY num LIMIT ?", (view.cid, start, nums.stop, limit))
        return [(id, (num - nums.start).to_bytes(4)) for id, num in rows]
    later = Clause(f"{record_type.alias}.id > ?", after)
    return [
        (id, id) for id in column(view, record_type, "id", later, f"ORDER BY id LIMIT {limit:d}")
    ]


def weight(view: View, wanted: Wanted) -> int:
    """About how many bytes these records hold, found without reading them into memory."""
    total = len(wanted.get(EXPERIENCES, ())) * 4 * (view.collective.dimension or 0)
    for record_type, ids in wanted.items():
        sizes = " + ".join(
            f'coalesce(octet_length("{c.name}"), 0)'
            for c in record_type.columns
            if c.type in (str, bytes)
        )
        total += column(
            view, record_type, f"coalesce(sum({sizes}), 0)", with_ids(record_type, ids)
        )[0]
    return total


def with_parents(view: View, wanted: Wanted, sent: int) -> Wanted:
    """Add the records that these follow, if they changed after the log number `sent`."""
    wanted = dict(wanted)
    for record_type in reversed(CATALOG.record_types.values()):
        for field, parent in record_type.cascade.items() if wanted.get(record_type) else ():
            followed = set(
                column(view, record_type, f'"{field}"', with_ids(record_type, wanted[record_type]))
            ) - {None}
            newer = with_ids(parent, followed) & Clause("seq > ?", sent)
            if found := column(view, parent, "id", newer):
                wanted[parent] = list(dict.fromkeys([*wanted.get(parent, ()), *found]))
    return wanted


def stored(
    view: View, record_type: RecordType[Any], ids: Sequence[bytes], where: Clause = TRUE
) -> list[Record]:
    """Records without their vectors."""
    where = with_ids(record_type, ids) & where
    rows = view.tx.rows(
        f"SELECT stamp, clocks, seq, salt, {record_type.fields_sql} FROM {record_type.name}"
        f" {record_type.alias} WHERE {record_type.alias}.cid = ? AND {where.sql}",
        (view.cid, *where.args),
    )
    make = record_type.row._make
    return [Record(make(row[4:]), Stamps(row[0], row[1]), None, row[2:4]) for row in rows]


def records(
    view: View, record_type: RecordType[Any], ids: Sequence[bytes], where: Clause
) -> list[Record]:
    found = stored(view, record_type, ids, where)
    found.sort(key=lambda record: record.row.num if record_type is EXPERIENCES else record.row.id)
    if record_type is EXPERIENCES and view.collective.dimension and found:
        vectors = indexes(view).vectors.fetch(view, [record.row.num for record in found])
        return [Record(row, stamps, vectors.get(row.num), seal) for row, stamps, _, seal in found]
    if record_type is VERSIONS and (
        marks := redactions(view, {one.row.experience for one in found})
    ):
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


def as_stored(record_type: RecordType[Any], record: Record) -> Record:
    """Without the mark that a version travels with."""
    if record_type is not VERSIONS or record.stamps.clocks is None:
        return record
    clocks = {**record.stamps.by_field(), REDACTION: 0}
    return record._replace(stamps=Stamps.of(record.stamps.stamp, clocks))


def tombstones(view: View, record_type: RecordType[Any], ids: Iterable[bytes]) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id = ANY(?)", record_type.entity, list(ids))
    return {row.id: row.stamp for row in view.stored(log.TOMBSTONES, where)}


def tombstone_page(
    view: View, record_type: RecordType[Any], after: bytes, limit: int
) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id > ?", record_type.entity, after)
    return {r.id: r.stamp for r in view.stored(log.TOMBSTONES, where, order="r.id", limit=limit)}
