"""Checks the audit chain, and then every record against its latest entry."""

from collections.abc import Iterator
from typing import Any

from hivemem.kernel import feed, log
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.audit import AuditReport
from hivemem.model.ids import to_uuid
from hivemem.records.catalog import CATALOG
from hivemem.sql.clause import TRUE, Clause

# Rows for each query, a judgement of round trips against memory. Records are the larger rows.
ENTRY_BATCH = 4000
RECORD_BATCH = 500


class BitSet:
    """A set of audit entry numbers, at one bit each, since a chain can have many millions."""

    def __init__(self) -> None:
        self._bits = bytearray()

    def add(self, seq: int) -> None:
        if seq >> 3 >= len(self._bits):
            self._bits += bytes((seq >> 3) + 1024 - len(self._bits))
        self._bits[seq >> 3] |= 1 << (seq & 7)

    def discard(self, seq: int) -> bool:
        """Remove a number, and say whether it was there."""
        if not (0 <= seq >> 3 < len(self._bits) and self._bits[seq >> 3] & 1 << (seq & 7)):
            return False
        self._bits[seq >> 3] ^= 1 << (seq & 7)
        return True

    def lowest(self) -> int | None:
        bits = int.from_bytes(self._bits, "little")
        return (bits & -bits).bit_length() - 1 if bits else None


def verify(view: View, saved: tuple[int, bytes] | None = None) -> AuditReport:
    """Report the earliest fault. `saved` is the number and hash of a head that the caller kept."""
    latest = BitSet()
    chain = _chain(view, latest)
    if not chain.ok:
        return chain
    if saved and (hash := feed.hash_at(view, saved[0])) != saved[1]:
        if hash is None:
            problem = f"the chain ends at entry {chain.entries}, and the saved head is {saved[0]}"
            return AuditReport(chain.entries, f"{problem}: its tail was cut", chain.entries + 1)
        problem = (
            f"entry {saved[0]} is not the saved head: the chain was rewritten at or before it,"
            " or the head is another chain's"
        )
        return AuditReport(chain.entries, problem, saved[0])
    return min(
        _record_faults(view, latest),
        key=lambda fault: fault.seq or chain.entries + 1,
        default=chain,
    )


def _chain(view: View, latest: BitSet) -> AuditReport:
    """Check the hash chain, and collect in `latest` the newest entry of each existing record."""
    count, hash, link = 0, bytes(32), log.link

    def broken(seq: int, fault: str) -> AuditReport:
        return AuditReport(count, f"audit entry {seq} {fault}", seq)

    for row in _in_order(view, log.AUDIT.select_sql, "r.seq", 0, ENTRY_BATCH):
        seq, _, _, _, _, id, _, prior, digest, stored = row
        if seq <= count or count == view.collective.seq:
            return broken(seq, "was inserted: it lies outside the chain")
        if seq > count + 1:
            return broken(count + 1, "was removed")
        hash = link(hash, row[:-1])
        if hash != stored or len(id) != 16:
            return broken(seq, "was edited, inserted or moved: its hash does not follow")
        count = seq
        if prior is not None:
            latest.discard(prior)
        if digest is not None:
            latest.add(seq)
    if count < view.collective.seq:
        return broken(count + 1, "was removed")
    if hash != view.collective.hash:
        return broken(count, "is not the one that the collective recorded as its last")
    return AuditReport(count)


def _record_faults(view: View, latest: BitSet) -> Iterator[AuditReport]:
    """Tick off each record's entry in `latest`. An entry that is left over has lost its record."""

    def fault(entity: str, id: bytes, seq: int | None, what: str) -> AuditReport:
        uuid = to_uuid(id[:16])
        return AuditReport(view.collective.seq, f"{entity} {uuid} {what}", seq, entity, uuid)

    for entity, table in CATALOG.record_types.items():
        for id, seq, intact in _digests(view, table):
            if seq is None or not latest.discard(seq):
                yield fault(entity, id, None, "was inserted, or put back after its removal")
            elif not intact:
                yield fault(entity, id, seq, f"was edited after audit entry {seq}")
    if seq := latest.lowest():
        [entry] = view.stored(log.AUDIT, Clause("r.seq = ?", seq))
        known = CATALOG.record_types.get(entry.entity)
        present = known and view.stored_by_id(known, [entry.id])
        what = "was put back to a state before" if present else "was removed after"
        yield fault(entry.entity, entry.id, seq, f"{what} audit entry {seq}")


def _digests(view: View, table: RecordType[Any]) -> Iterator[tuple[bytes, int | None, bool]]:
    """Each record's id, the number of its audit entry (or None), and whether the digests match."""
    r = table.alias
    select = (
        f"SELECT {table.fields_sql}, {r}.salt, entry.seq, entry.digest"
        f" FROM {table.name} {r} LEFT JOIN audit entry ON entry.cid = {r}.cid"
        f" AND entry.seq = {r}.seq AND entry.id = {r}.id AND entry.entity = '{table.entity}'"
    )
    at = table.row._fields.index("id")
    for row in _in_order(view, select, f"{r}.id", at, RECORD_BATCH):
        yield row[at], row[-2], log.digest_of(table, row, row[-3]) == row[-1]


def _in_order(view: View, select: str, column: str, at: int, batch: int) -> Iterator[Any]:
    """Keyset pagination over a query, by a unique `column` that is at index `at` in each row."""
    alias, after = column.partition(".")[0], TRUE
    while rows := view.tx.rows(
        f"{select} WHERE {alias}.cid = ? AND {after.sql} ORDER BY {column} LIMIT {batch}",
        (view.cid, *after.args),
    ):
        yield from rows
        after = Clause(f"{column} > ?", rows[-1][at])
