"""Resolves a key that two databases each gave to an experience of their own."""

from hivemem.flows.spool import batched
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.experiences import versions
from hivemem.sql.clause import Clause

BATCH = 200
"""Keys whose experiences are in memory at once."""


def _clash(one: ExperienceRow, other: ExperienceRow) -> bool:
    same_reach = one.scope == other.scope == "collective" or one.agent == other.agent
    return one.id != other.id and one.key == other.key and same_reach


def _holders(view: View, keys: list[str]) -> list[ExperienceRow]:
    return view.as_agent(None).select(
        EXPERIENCES, Clause("e.key = ANY(?)", keys), order="e.id DESC"
    )


def displaced_by(
    view: View, old: ExperienceRow | None, new: ExperienceRow
) -> list[Edit[ExperienceRow]]:
    """The soft deletes that `resolve` may make because of this edit."""
    held_before = old and (old.key, old.scope, old.deleted_at) == (new.key, new.scope, None)
    if held_before or not new.key or new.deleted_at is not None:
        return []
    rivals = [row for row in _holders(view, [new.key]) if _clash(row, new)]
    return [(row, row._replace(deleted_at=view.now)) for row in rivals]


def resolve(write: Write, since: int) -> None:
    """Soft-delete all but the last made. Every replica picks the same one, since ids never change.

    Only the keys of experiences that changed after the log number `since` are looked at.
    """
    where = Clause('e."key" IS NOT NULL')
    if since >= write.collective.floor:
        where = Clause(
            "e.key IN (SELECT x.key FROM changes c CROSS JOIN experiences x WHERE c.cid = ?"
            " AND c.seq > ? AND c.num IS NOT NULL AND x.cid = c.cid AND x.num = c.num)",
            *(write.cid, since),
        )
    repeated = write.tx.rows(
        f"SELECT e.key FROM experiences e WHERE e.cid = ? AND {where.sql}"
        " GROUP BY e.key HAVING count(*) > 1",
        (write.cid, *where.args),
    )
    for batch in batched((key for (key,) in repeated), BATCH):
        kept: dict[str | None, list[ExperienceRow]] = {}
        losers: list[ExperienceRow] = []
        for row in _holders(write, batch):
            rivals = kept.setdefault(row.key, [])
            (losers if any(_clash(row, rival) for rival in rivals) else rivals).append(row)
        edits = [(row, row._replace(deleted_at=write.now)) for row in losers]
        versions.save_revisions(write, edits, "deleted")
