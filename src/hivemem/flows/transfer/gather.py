"""Reads the present state of records, for a peer or a dump."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, TypeAlias

from hivemem.flows.transfer.parcel import Record
from hivemem.index import indexes
from hivemem.kernel import log
from hivemem.kernel.experience_row import EVER_REDACTED, EXPERIENCES
from hivemem.kernel.record_type import REDACTION, RecordType, Stamps
from hivemem.kernel.view import View
from hivemem.records.catalog import CATALOG
from hivemem.records.dream.derivations import DERIVATIONS
from hivemem.records.experiences import passages
from hivemem.records.experiences.versions import VERSIONS
from hivemem.records.file_digests import FILE_DIGESTS
from hivemem.records.graph.mentions import MENTIONS
from hivemem.records.graph.relations import RELATIONS
from hivemem.records.insights import INSIGHTS, sources_of
from hivemem.sql.clause import TRUE, Clause

PARCEL_BYTES = 4 << 20
"""Large enough to spread the cost of a commit, and small enough to hold the lock briefly."""
QUOTING = (VERSIONS, INSIGHTS, MENTIONS, RELATIONS, FILE_DIGESTS)
"""These may quote an experience. Each travels marked with the last redaction that its sender knew
of, so that a receiver which knows of a later one can keep the erased words out."""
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
        yield parent.entity if field == "id" else field, parent, partial(_named_by, field)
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


def with_derivations(view: View, wanted: Wanted) -> Wanted:
    """A dreamt memory never travels without its sources, which may have been erased over there."""
    memories = wanted.get(EXPERIENCES)
    if memories and (found := view.column(DERIVATIONS, "id", with_ids(DERIVATIONS, memories))):
        return wanted | {DERIVATIONS: list({*wanted.get(DERIVATIONS, ()), *found})}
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
    if table in QUOTING:
        marks = last_redactions(view, table, found)
        return [_marked(one, mark) for one, mark in zip(found, marks, strict=True)]
    return found


def last_redactions(view: View, table: RecordType[Any], found: list[Record]) -> list[int]:
    """For each record, when an experience that it refers to was last redacted, or else 0."""
    named = [
        [id for _, parent, ids in parents(table) if parent is EXPERIENCES for id in ids(one.row)]
        for one in found
    ]
    times = redactions(view, {id for ids in named for id in ids})
    return [max(times.get(id, 0) for id in ids) for ids in named]


def redactions(view: View, experiences: Iterable[bytes]) -> dict[bytes, int]:
    """The time of the last redaction, for each of these experiences that has had one."""
    found = stored(view, EXPERIENCES, list(experiences), EVER_REDACTED)
    return {one.row.id: one.stamps.redacted_at() for one in found}


def _marked(record: Record, redacted_at: int) -> Record:
    if not (redacted_at or record.stamps.clocks):
        return record
    return record._replace(stamps=record.stamps.with_clock(REDACTION, redacted_at))


def as_stored(table: RecordType[Any], record: Record) -> Record:
    """Without the mark that a record of a `QUOTING` type travels with."""
    return _marked(record, 0) if table in QUOTING else record


def tombstones(view: View, table: RecordType[Any], ids: Iterable[bytes]) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id = ANY(?)", table.entity, list(ids))
    return {row.id: row.stamp for row in view.stored(log.TOMBSTONES, where)}


def tombstone_page(
    view: View, table: RecordType[Any], after: bytes, limit: int
) -> dict[bytes, int]:
    where = Clause("r.entity = ? AND r.id > ?", table.entity, after)
    return {r.id: r.stamp for r in view.stored(log.TOMBSTONES, where, order="r.id", limit=limit)}
