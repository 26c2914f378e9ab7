"""The sessions that a dream could not read. They wait behind the others, so that none is blocked.

This only orders the work, so it is neither audited nor replicated.
"""

from collections.abc import Mapping
from typing import NamedTuple

from hivemem.kernel.write import Write
from hivemem.sql.table import Table


class FailureRow(NamedTuple):
    thread: bytes
    """The id of the session's row."""
    updated_at: int
    """The session's `updated_at`. Once the session changes, the failure no longer counts."""
    failed_at: int


FAILURES = Table("dream_failures", FailureRow, key=("thread",), narrow=True)
_COUNTS = "{0}.cid = s.cid AND {0}.thread = s.id AND {0}.updated_at = s.updated_at"
LAST_FAILED = f"coalesce((SELECT f.failed_at FROM dream_failures f WHERE {_COUNTS.format('f')}), 0)"
"""SQL for when the session with the alias `s` last failed, or 0."""


def note(write: Write, failed: Mapping[bytes, int]) -> None:
    """Note these sessions, each an id and `updated_at`. Drop the failures that no longer count."""
    write.tx.execute(
        "DELETE FROM dream_failures WHERE cid = ? AND (thread = ANY(?) OR NOT EXISTS"
        f" (SELECT 1 FROM sessions s WHERE s.cid = ? AND {_COUNTS.format('dream_failures')}))",
        (write.cid, list(failed), write.cid),
    )
    write.tx.insert(FAILURES, [(write.cid, *session, write.now) for session in failed.items()])
