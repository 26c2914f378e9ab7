"""Keeps the `access_links` table in step with the grants and delegations.

Permission checks read only that table. It has one row for each holder and target of either.
"""

from collections.abc import Callable, Sequence
from typing import Any

from hivemem.kernel.access.chains import LINKS, LinkRow
from hivemem.kernel.record_type import Edit
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.access import RANKS
from hivemem.sql.clause import Clause
from hivemem.sql.table import R


def links_for(
    row: Any, holder: str, targets: Sequence[bytes], depth: int, tag: str | None
) -> list[LinkRow]:
    """The index rows of `row`, which is a grant or a delegation."""
    until = times.LATEST if row.expires_at is None else row.expires_at
    terms = (row.id, row.agent, RANKS[row.permission], depth, until, tag)
    return [LinkRow(holder, target, *terms) for target in targets]


def update(write: Write, edits: Sequence[Edit[R]], links_of: Callable[[R], list[LinkRow]]) -> None:
    if gone := [(write.cid, *link[:3]) for old, _ in edits if old for link in links_of(old)]:
        write.tx.execute_many(
            "DELETE FROM access_links WHERE cid = ? AND holder = ? AND target = ? AND source = ?",
            gone,
        )
    if added := [(write.cid, *link) for _, new in edits if new for link in links_of(new)]:
        write.tx.insert(LINKS, added)


def unexpired(view: View) -> Clause:
    return Clause("(r.expires_at IS NULL OR r.expires_at > ?)", view.now)
