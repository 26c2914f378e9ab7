"""Writes records that came from elsewhere, with their own stamps and vectors."""

from collections.abc import Sequence
from typing import Any

from hivemem.flows.transfer import conflicts
from hivemem.flows.transfer.parcel import Record
from hivemem.kernel.collective_row import LARGEST_DRIFT
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED
from hivemem.kernel.record_type import REDACTION, RecordType
from hivemem.kernel.write import Write
from hivemem.records.experiences import passages, versions


def insert(write: Write, table: RecordType[Any], records: Sequence[Record], origin: bytes) -> None:
    if not records:
        return
    rows = [one.row for one in records]
    stamps = [one.stamps for one in records]
    if table is EXPERIENCES:
        nums = write.new_numbers(len(rows))
        rows = [table.row(num, *row[1:]) for num, row in zip(nums, rows, strict=True)]
        write.insert(table, rows, stamps=stamps, origin=origin)
        _add_vectors(write, nums, records)
    else:
        write.insert(table, rows, stamps=stamps, origin=origin)
    _advance_clock(write, records)


def update(
    write: Write,
    table: RecordType[Any],
    edits: Sequence[tuple[Record, Record]],
    type: str,
    origin: bytes | None,
) -> None:
    results = [new for _, new in edits]
    rows = [(old.row, new.row) for old, new in edits]
    stamps = [new.stamps for new in results]
    if type == REDACTION and any(new.content != REDACTED for _, new in rows):
        # It was rewritten since. Blank it first, so that triggers erase what quotes it.
        blanked = [(old, new._replace(content=REDACTED)) for old, new in rows]
        write.update_many(table, blanked, type, stamps, origin)
        rows = [(blank, new.row) for (_, blank), new in zip(blanked, results, strict=True)]
        write.update_many(table, rows, "updated", stamps, origin)
    else:
        write.update_many(table, rows, type, stamps, origin)
    stale = [new for old, new in edits if conflicts.needs_new_vector(table, old.row, new.row)]
    if stale and write.collective.dimension:
        passages.drop(write, [one.row.num for one in stale])
        _add_vectors(write, [one.row.num for one in stale], stale)
    if type == REDACTION:
        versions.erase(write, [new.row.id for new in results])
    _advance_clock(write, results)


def _advance_clock(write: Write, records: Sequence[Record]) -> None:
    """Move the clock past these records, so that what is written next sorts after them."""
    latest = min(max(one.stamps.latest() for one in records), write.now + LARGEST_DRIFT)
    write.amend(clock=max(write.collective.clock, latest))


def _add_vectors(write: Write, nums: Sequence[int], records: Sequence[Record]) -> None:
    vectors = {num: one.vector for num, one in zip(nums, records, strict=True) if one.vector}
    if vectors:
        import numpy as np

        matrix = np.frombuffer(b"".join(vectors.values()), "<f4").reshape(len(vectors), -1)
        splits = {num: one.split for num, one in zip(nums, records, strict=True) if one.split}
        passages.add(write, list(vectors), matrix, splits)
