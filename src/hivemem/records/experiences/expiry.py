"""Sweeping expired experiences, without defeating a replica that extended one in time.

A purge's tombstone is final. A sweep's is not: it holds the clock of the `expires_at` that was
swept, and a state whose `expires_at` was set later brings the experience back. Its stamp is
negative, which tells the two apart and lets any purge replace it.
"""

from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import EXPIRY, Stamps
from hivemem.kernel.write import Write
from hivemem.records.replication import peers
from hivemem.sql.clause import Clause
from hivemem.sql.engine import Tx

LOWEST_STAMP = -(1 << 62)
"""A sweep's stamp is this plus a clock. No clock is large enough to make the sum positive."""


def is_sweep(tombstone: int) -> bool:
    return tombstone < 0


def was_extended(stamps: Stamps, tombstone: int) -> bool:
    """Whether an experience's `expires_at` is newer than the one that the tombstone swept."""
    return is_sweep(tombstone) and _sweep_stamp(stamps) > tombstone


def collectives_to_sweep(tx: Tx, now: int) -> set[int]:
    rows = tx.rows("SELECT DISTINCT cid FROM experiences WHERE expires_at <= ?", (now,))
    return {cid for (cid,) in rows}


def sweep(write: Write, limit: int) -> int:
    """Erase up to `limit` expired experiences, which no read has shown since they expired."""
    rows = write.stored(EXPERIENCES, Clause("e.expires_at <= ?", write.now), limit=limit)
    sweep_rows(write, rows)
    return len(rows)


def sweep_rows(write: Write, rows: list[ExperienceRow]) -> None:
    """Erase experiences that have expired, or memories whose source was swept."""
    sent, tombstones = peers.sent_to_all(write), {}
    for row, (seq, stamps) in zip(rows, write.seqs_and_stamps(EXPERIENCES, rows), strict=True):
        if _goes_for_good(row, stamps, seq > sent):
            tombstones[row.id] = stamps.latest()
        elif row.expires_at is not None and row.expires_at <= write.now:
            tombstones[row.id] = _sweep_stamp(stamps)
        else:  # Any replica that still has its source may send it back.
            tombstones[row.id] = LOWEST_STAMP
    write.remove(EXPERIENCES, rows, EXPIRY, tombstones)


def _goes_for_good(row: ExperienceRow, stamps: Stamps, unsent: bool) -> bool:
    """Whether a replica that brought it back could undo a redaction, or the hiding of it."""
    made_private = row.scope == "private" and "scope" in stamps.by_field()
    hidden = made_private or row.deleted_at is not None or row.quarantine_reason is not None
    return bool(stamps.redacted_at()) or (hidden and unsent)


def _sweep_stamp(stamps: Stamps) -> int:
    return LOWEST_STAMP + stamps.of_field("expires_at")
