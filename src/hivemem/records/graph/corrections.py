"""What `supersedes` relations do to the experiences that a reader is shown.

- A link counts only while the reader can read both ends, and the correction is neither archived
  nor redacted. Links that form a cycle do not count.
- A correction that its writer dated in the future does not count until that date. One that only
  comes from a clock that runs ahead counts at once.
- A read `as_of` a time counts only the links between experiences that were created by then. When
  the link itself was made does not matter, since a backlog is linked long after the fact.
- A link is *authorised* if its author may write the target today. Any other link to a pinned or
  private target is only a dispute: both sides are shown.
- Of several corrections, the one linked last wins.
- A correction that fails the reader's filter hides its target only if the link is authorised.
  Otherwise any agent could empty the filtered searches of all others.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.filters import NOT_ARCHIVED
from hivemem.kernel.view import View
from hivemem.records.graph.relations import SUPERSEDES
from hivemem.records.graph.traversal import strong_components
from hivemem.sql.clause import TRUE, Clause


class Link(NamedTuple):
    id: bytes
    source: bytes
    target: bytes
    authorised: bool
    protected: bool
    """Its target is pinned or private."""


class Corrections:
    """Follows chains of corrections for one read, and remembers those that it has followed.

    A correction is shown only if it passes both the SQL condition `test` and the function
    `accepted`, which filters a list of experience numbers. With `authorised_only`, links that are
    not authorised are ignored, whatever their target.
    """

    def __init__(
        self,
        view: View,
        test: Clause,
        accepted: Callable[[list[int]], Collection[int]] = frozenset,
        *,
        as_of: int | None = None,
        authorised_only: bool = False,
    ) -> None:
        self._view, self._test, self._accepted = view, test, accepted
        self._as_of, self._authorised_only = as_of, authorised_only
        self._current: dict[bytes, bytes | None] = {}
        """What to show for each experience seen so far: itself, a correction or nothing."""
        self._showable: set[bytes] = set()

    def of(self, rows: Sequence[ExperienceRow]) -> dict[int, ExperienceRow | None]:
        """For each row that is superseded, by number: what to show in its place, if anything."""
        linked = [row for row in rows if row.superseded]
        if new := [row.id for row in linked if row.id not in self._current]:
            self._follow(new)
        ends = {row.num: end for row in linked if (end := self._current[row.id]) != row.id}
        wanted = list({end for end in ends.values() if end})
        found = self._view.stored_by_id(EXPERIENCES, wanted) if wanted else []
        by_id = {row.id: row for row in found}
        return {num: by_id[end] if end else None for num, end in ends.items()}

    def _follow(self, starts: list[bytes]) -> None:
        links: dict[bytes, list[Link]] = {id: [] for id in self._reached_from(starts)}
        to_these = Clause("r.target = ANY(?)", list(links))
        for link in reversed(_links(self._view, to_these, self._as_of)):
            if link.authorised or not (link.protected or self._authorised_only):
                links[link.target].append(link)
        self._showable |= self._passing(list(links))
        sources = {
            id: [link.source for link in some if link.source in links] for id, some in links.items()
        }
        for cycle in strong_components(sources):  # Corrections come before what they correct.
            for id in cycle:
                outward = [link for link in links[id] if link.source not in cycle]
                self._current[id] = self._standing_for(id, outward)

    def _standing_for(self, id: bytes, latest_first: list[Link]) -> bytes | None:
        for link in latest_first:
            if (end := self._current[link.source]) in self._showable:
                return end
            if link.authorised:
                return None
        return id

    def _reached_from(self, starts: list[bytes]) -> list[bytes]:
        """These experiences and their direct and indirect corrections, except those seen before."""
        view = self._view
        new = ~view.tx.dialect.in_set("r.source", list(self._current))
        rows = view.tx.rows(
            "WITH RECURSIVE chain (id) AS (SELECT id FROM experiences WHERE cid = ? AND id = ANY(?)"
            " UNION SELECT r.source FROM chain CROSS JOIN relations r"
            f" WHERE r.cid = ? AND r.target = chain.id AND r.type = ? AND {new.sql})"
            " SELECT id FROM chain",
            (view.cid, starts, view.cid, SUPERSEDES, *new.args),
        )
        return [id for (id,) in rows]

    def _passing(self, ids: list[bytes]) -> set[bytes]:
        rows = self._view.tx.rows(
            "SELECT e.num, e.id FROM experiences e"
            f" WHERE e.cid = ? AND e.id = ANY(?) AND ({self._test.sql}) IS TRUE",
            (self._view.cid, ids, *self._test.args),
        )
        accepted = self._accepted([num for num, _ in rows])
        return {id for num, id in rows if num in accepted}


def disputes(
    view: View, shown: list[bytes], include_superseded: bool, as_of: int | None
) -> list[Link]:
    """The unauthorised links, to or from the experiences shown, that did not hide their targets."""
    if not view.collective.corrected:
        return []
    at = "SELECT id FROM relations WHERE cid = ? AND type = ? AND {} = ANY(?)".format
    touching = view.tx.rows(
        f"{at('source')} UNION ALL {at('target')}", (view.cid, SUPERSEDES, shown) * 2
    )
    if not touching:
        return []
    kept = set() if include_superseded else set(shown)
    return [
        link
        for link in _links(view, Clause("r.id = ANY(?)", [id for (id,) in touching]), as_of)
        if not link.authorised and (link.protected or link.target in kept)
    ]


def _links(view: View, where: Clause, as_of: int | None) -> list[Link]:
    """The `supersedes` links that match and that count for this reader, oldest first."""
    readable = visibility.readable(view)
    if as_of is None:
        # `updated_at` is from the writer's clock, so a date no later than it had already come.
        begun = Clause("(e.created_at + 0 <= ? OR e.created_at <= e.updated_at)", view.now)
    else:
        begun, readable = TRUE, readable & Clause("e.created_at + 0 <= ?", as_of)
    live = readable & begun & NOT_ARCHIVED & Clause("e.content <> ?", REDACTED)
    where &= Clause("r.type = ?", SUPERSEDES) & readable & visibility.experience_at("source", live)
    rows = view.tx.rows(
        "SELECT r.id, r.source, r.target, e.pinned = 1 OR e.scope = 'private',"
        " nullif(r.agent, e.agent) FROM relations r CROSS JOIN experiences e"
        f" WHERE r.cid = ? AND e.cid = r.cid AND e.id = r.target AND {where.sql}"
        " ORDER BY r.created_at + 0, r.id",  # "+ 0" stops the planner using the index on time.
        (view.cid, *where.args),
    )
    # An outsider is a link's author who is neither the owner nor the target's author.
    targets_by_outsider = defaultdict(list)
    for _, _, target, _, outsider in rows:
        if outsider:
            targets_by_outsider[outsider].append(target)
    refused = {
        (outsider, id)
        for outsider, ids in targets_by_outsider.items()
        for id in visibility.lacking(view, outsider, visibility.required_for("write"), ids)
    }
    return [
        Link(id, source, target, (outsider, target) not in refused, bool(protected))
        for id, source, target, protected, outsider in rows
    ]
