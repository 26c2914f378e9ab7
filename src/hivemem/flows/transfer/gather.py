"""Reads the present state of records, for a peer or a dump."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeAlias

from hivemem.flows.transfer.parcel import Record
from hivemem.index import indexes
from hivemem.kernel import log
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences import passages
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.insights import INSIGHTS, sources_of
from hivemem.sql.clause import TRUE, Clause

PARCEL_BYTES = 4 << 20
"""Large enough to spread the cost of a commit, and small enough to hold the lock briefly."""
Wanted: TypeAlias = dict[RecordType[Any], list[bytes]]


def with_ids(table: RecordType[Any], ids: Iterable[bytes], field: str = "id") -> Clause:
    return Clause(f'{table.alias}."{field}" = ANY(?)', list(ids))


def page(view: View, table: RecordType[Any], after: bytes, limit: int) -> list[tuple[bytes, bytes]]:
    """The ids of the next records, each with the cursor that continues after it."""
    if table is EXPERIENCES:  # By number, which settles the order of those made at one time.
        nums = view.collective.numbers
        sql = "SELECT id, num FROM experiences WHERE cid = ? AND num > ? AND num < ?"
        start = min(nums.start + int.from_bytes(after), nums.stop)
        rows = view.tx.rows(f"{sql} ORDER BY num LIMIT ?", (view.cid, start, nums.stop, limit))
        return [(id, (num - nums.start).to_bytes(4)) for id, num in rows]
    later = Clause(f"{table.alias}.id > ?", after)
    return [(id, id) for id in view.column(table, "id", later, f"ORDER BY id LIMIT {limit:d}")]


def size_of(view: View, wanted: Wanted) -> int:
    """About how many bytes these records hold, found without reading them into memory."""
    total = len(wanted.get(EXPERIENCES, ())) * 4 * (view.collective.dimension or 0)
    total += passages.size_of(view, wanted.get(EXPERIENCES, ()))
    for table, ids in wanted.items():
        sizes = " + ".join(
            f'coalesce(octet_length("{c.name}"), 0)'
            for c in table.columns
            if c.type in (str, bytes)
        )
        total += view.column(table, f"coalesce(sum({sizes}), 0)", with_ids(table, ids))[0]
    return total


def parents(
    table: RecordType[Any],
) -> Iterator[tuple[str, RecordType[Any], Callable[[Any], list[bytes]]]]:
    """Each way in which a record needs others: a name for it, their type, and a row's ids."""
    for field, parent in table.cascade.items():
        yield field, parent, partial(_named_by, field)
    if table is INSIGHTS:  # It has several sources, all in one column.
        yield "source", EXPERIENCES, sources_of


def _named_by(field: str, row: Any) -> list[bytes]:
    return [] if (id := getattr(row, field)) is None else [id]


def with_parents(view: View, wanted: Wanted, sent: int) -> Wanted:
    """Add the parents of these records, if they changed after the log number `sent`."""
    wanted = dict(wanted)
    for table in reversed(CATALOG.record_types.values()):
        for field, parent in table.cascade.items() if wanted.get(table) else ():
            named = set(view.column(table, f'"{field}"', with_ids(table, wanted[table]))) - {None}
            newer = with_ids(parent, named) & Clause("seq > ?", sent)
            if found := view.column(parent, "id", newer):
                wanted[parent] = list(dict.fromkeys([*wanted.get(parent, ()), *found]))
    return wanted


def stored(
    view: View, table: RecordType[Any], ids: list[bytes], where: Clause = TRUE
) -> list[Record]:
    """Records without their vectors."""
    where = with_ids(table, ids) & where
    rows = view.tx.rows(
        f"SELECT stamp, clocks, seq, salt, {table.fields_sql} FROM {table.name}"
        f" {table.alias} WHERE {table.alias}.cid = ? AND {where.sql}",
        (view.cid, *where.args),
    )
    make = table.row._make
    return [Record(make(row[4:]), Stamps(row[0], row[1]), None, row[2:4]) for row in rows]


def records(view: View, table: RecordType[Any], ids: list[bytes], where: Clause) -> list[Record]:
    found = stored(view, table, ids, where)
    found.sort(key=lambda record: record.row.num if table is EXPERIENCES else record.row.id)
    if table is EXPERIENCES and view.collective.dimension and found:
        nums = [record.row.num for record in found]
        vectors, splits = indexes(view).vectors.fetch(view, nums), passages.splits_of(view, nums)
        return [
            Record(row, stamps, vectors.get(row.num), audit_ref, splits.get(row.num))
            for row, stamps, _, audit_ref, _ in found
        ]
    if table is VERSIONS and (marks := redactions(view, {one.row.experience for one in found})):
        return [_marked(record, marks.get(record.row.experience, 0)) for record in found]
    return found


def redactions(view: View, experiences: Iterable[bytes]) -> dict[bytes, int]:
    """The time of the last redaction, for each of these experiences that has had one."""
    rows = view.tx.rows(
        "SELECT id, clocks FROM experiences WHERE cid = ? AND id = ANY(?) AND clocks LIKE ?",
        (view.cid, list(experiences), f'%"{REDACTION}"%'),
    )
    return {id: Stamps(0, clocks).redacted_at() for id, clocks in rows}


def _marked(version: Record, redacted: int) -> Record:
    """Note the last redaction that the sender knew of, so that older history can be refused."""
    clocks = {**version.stamps.by_field(), REDACTION: redacted}
    return version._replace(stamps=Stamps.of(version.stamps.stamp, clocks))


def as_stored(table: RecordType[Any], record: Record) -> Record:
    """Without the mark that a version travels with."""
    if table is not VERSIONS or record.stamps.clocks is None:
        return record
    clocks = {**record.stamps.by_field(), REDACTION: 0}
    return record._replace(stamps=Stamps.of(record.stamps.stamp, clocks))


def tombstones(view: View, table: RecordType[Any], ids: Iterable[bytes]) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id = ANY(?)", table.entity, list(ids))
    return {row.id: row.stamp for row in view.stored(log.TOMBSTONES, where)}


def tombstone_page(
    view: View, table: RecordType[Any], after: bytes, limit: int
) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id > ?", table.entity, after)
    return {r.id: r.stamp for r in view.stored(log.TOMBSTONES, where, order="r.id", limit=limit)}
