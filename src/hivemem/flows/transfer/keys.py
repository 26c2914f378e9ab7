"""Resolves a key that two databases each gave to an experience of their own."""

from hivemem.flows.spool import batched
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.experiences import permissions, versions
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
    """Where experiences share a key, keep the newest by id and soft-delete the others.

    Every replica picks the same one, since ids never change. If the newest one's agent may not
    delete an older one, both stay, and the one that took the key first keeps it.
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
        deleted, unkeyed = [], []
        for row in _holders(write, batch):
            rivals = kept.setdefault(row.key, [])
            newer = next((rival for rival in rivals if _clash(row, rival)), None)
            if newer is None:
                rivals.append(row)
            elif _may_displace(write, newer, row):
                deleted.append((row, row._replace(deleted_at=write.now)))
            else:
                first, second = _in_order_of_claim(write, [row, newer])
                rivals[rivals.index(newer)] = first
                unkeyed.append((second, second._replace(key=None)))
        versions.save_revisions(write, deleted, "deleted")
        versions.save_revisions(write, unkeyed, "updated")


def _may_displace(view: View, newer: ExperienceRow, older: ExperienceRow) -> bool:
    allowed = visibility.may(view.as_agent(newer.agent), permissions.TO_CHANGE["deleted_at"])
    return bool(view.count(EXPERIENCES, Clause("e.id = ?", older.id) & allowed))


def _in_order_of_claim(write: Write, rows: list[ExperienceRow]) -> list[ExperienceRow]:
    clocks = [stamps.of_field("key") for _, stamps in write.seqs_and_stamps(EXPERIENCES, rows)]
    return sorted(rows, key=lambda row: (clocks[rows.index(row)], row.id))
