"""Turns the chains that lead to an agent into a SQL condition that costs little for each row.

The condition has up to four parts, from the most common to the least:

1. The authors whose every experience the agent reaches: itself, and those who delegate to it.
2. The pairs of an author and a tag that it reaches.
3. A link to the row itself, straight from its author or the owner. SQL looks this up, since an
   agent can have any number of them.
4. The ids of the rows that it reaches in another way, such as by a grant that was passed on.
"""

import json
from collections import defaultdict
from functools import cache

from hivemem.kernel.access import chains
from hivemem.kernel.access.chains import GRANT_DEPTH, LINKS, OWNER, LinkRow, Requirement
from hivemem.kernel.access.validity import Validity
from hivemem.kernel.view import View
from hivemem.model.access import AGENT, GROUP
from hivemem.sql.clause import TRUE, Clause

_SEVERAL_TAGS = Clause("""e.tags LIKE '%","%'""")


class Delegations:
    """A collective's unexpired delegations and its groups, shared by all its agents."""

    def __init__(self, view: View) -> None:
        links = view.stored(LINKS, Clause("r.depth < ? AND r.until > ?", GRANT_DEPTH, view.now))
        self.validity = Validity.of(view, {link.until for link in links})
        self.by_id: dict[bytes, list[LinkRow]] = defaultdict(list)
        by_tag: dict[str | None, list[LinkRow]] = defaultdict(list)
        for link in links:
            (self.by_id[link.target] if link.target else by_tag[link.tag]).append(link)
        self.general = chains.graph_of(by_tag.pop(None, ()))
        self.by_tag = {tag: chains.graph_of(some) for tag, some in by_tag.items() if tag}
        self.any_tag = chains.graph_of(link for some in by_tag.values() for link in some)
        self.passable_tags = [tag for tag, some in by_tag.items() if any(k.depth for k in some)]
        self.groups: dict[str, list[str]] = defaultdict(list)
        sql = "SELECT member, name FROM members WHERE cid = ?"
        for member, group in view.tx.rows(sql, (view.cid,)):
            self.groups[AGENT + member].append(GROUP + group)

    def extended(self, known: chains.Sources, *added: chains.Graph) -> chains.Sources:
        return chains.extended(known, added, self.general, self.groups)


class ConditionBuilder:
    """Works out one agent's condition for one requirement, from one state of the delegations."""

    def __init__(
        self, view: View, delegations: Delegations, holders: list[str], required: Requirement
    ) -> None:
        self._delegations, self._holders, self._required = delegations, holders, required
        self._sources = delegations.extended({required: set(holders)}, delegations.general)
        self._possible_holders = sorted(
            chains.principals_in(delegations.extended(self._sources, delegations.any_tag))
        )
        self.in_bulk = self._by_author_and_tag(view)

    def _by_author_and_tag(self, view: View) -> Clause:
        """Parts 1 and 2 of the condition."""
        dialect, general = view.tx.dialect, chains.principals_in(self._sources)
        if OWNER in general:
            return TRUE
        from_owner, pairs = [], []
        for tag, graph in self._delegations.by_tag.items():
            found = chains.principals_in(self._delegations.extended(self._sources, graph)) - general
            if OWNER in found:
                from_owner.append(tag)
            else:  # The length keeps two different pairs from being spelled alike.
                pairs += [f"{len(author)}:{author}{tag}" for author in _agents(found)]
        held = dialect.in_set("e.agent", _agents(general))
        for spelled, values in (
            ("tag.value", from_owner),
            ("(length(e.agent) || ':' || e.agent || tag.value)", pairs),
        ):
            if values:
                test = dialect.in_set(spelled, values)
                tags = f"SELECT 1 FROM {dialect.json_texts('e.tags')} AS tag WHERE {test.sql}"
                held |= Clause(f"e.tags IS NOT NULL AND EXISTS ({tags})", *test.args)
        return held

    def directly(self, now: int) -> Clause:
        """Part 3 of the condition."""
        required = self._required
        return Clause(
            "EXISTS (SELECT 1 FROM access_links k WHERE k.cid = e.cid AND k.holder = ANY(?)"
            " AND k.target = e.id AND k.tag IS NULL AND (k.giver IS NULL OR k.giver = e.agent)"
            " AND k.until > ? AND k.depth >= ?"
            f" AND k.rank >= CASE k.depth WHEN {GRANT_DEPTH} THEN ? ELSE ? END)",
            *(self._holders, now, required.steps, required.least_rank(GRANT_DEPTH), required.rank),
        )

    def indirectly(self, view: View, among: list[bytes] | None) -> tuple[set[bytes], set[int]]:
        """Part 4: the ids of the rows that are reached in another way, `among` some or of all.

        It also returns when each of the grants behind them expires.
        """
        rows = self._undecided(view, among)
        if not rows:
            return set(), set()
        delegations, granted = self._delegations, defaultdict(list)
        for link in _grant_links(view, list(rows)):
            granted[link.target].append(link)

        @cache
        def principals(tags: frozenset[str], links: frozenset[LinkRow]) -> set[str]:
            graphs = [chains.graph_of(links), *(delegations.by_tag[tag] for tag in tags)]
            return chains.principals_in(delegations.extended(self._sources, *graphs))

        reached = set()
        for id, (author, tags) in rows.items():
            found = principals(
                frozenset(delegations.by_tag.keys() & tags),
                frozenset(  # Without their ids, so that rows with like links share one search.
                    link._replace(target=b"", source=b"", until=0)
                    for link in (*granted[id], *delegations.by_id.get(id, ()))
                    if link.tag in (None, *tags)
                ),
            )
            if OWNER in found or (author and AGENT + author in found):
                reached.add(id)
        return reached, {link.until for links in granted.values() for link in links}

    def _undecided(
        self, view: View, among: list[bytes] | None
    ) -> dict[bytes, tuple[str | None, list[str]]]:
        """The author and tags of each row that a chain may reach, though parts 1 to 3 do not."""
        if self.in_bulk is TRUE or among == []:
            return {}
        # Each query starts from the changed rows if there are some, and else from an index.
        changed = Clause("e.cid = ? AND e.id = ANY(?)", view.cid, among)
        linked = Clause(
            "k.cid = e.cid AND k.target = e.id AND k.holder = ANY(?) AND (k.holder = ANY(?)"
            " AND k.tag IS NULL AND (k.giver IS NULL OR k.giver = e.agent)) IS NOT TRUE",
            *(self._possible_holders, self._holders),
        )
        if among:
            queries = {"experiences e CROSS JOIN access_links k": changed & linked}
        else:
            by_id = Clause("k.cid = ? AND k.target > ?", view.cid, chains.ANY_EXPERIENCE)
            queries = {"access_links k CROSS JOIN experiences e": by_id & linked}
        if tags := self._delegations.passable_tags:  # Two links of a chain may need two tags.
            labelled = Clause(
                "e.cid = ? AND e.num IN"
                " (SELECT num FROM labels WHERE cid = ? AND field = 'tags' AND label = ANY(?))",
                *(view.cid, view.cid, tags),
            )
            queries["experiences e"] = (changed if among else labelled) & _SEVERAL_TAGS
        return {
            id: (author, json.loads(tags or "[]"))
            for tables, where in queries.items()
            for id, author, tags in view.tx.rows(
                f"SELECT e.id, e.agent, e.tags FROM {tables} WHERE {where.sql}"
                f" AND ({self.in_bulk.sql}) IS NOT TRUE",
                (*where.args, *self.in_bulk.args),
            )
        }


def _grant_links(view: View, experiences: list[bytes]) -> list[LinkRow]:
    rows = view.tx.rows(
        f"SELECT {LINKS.fields_sql} FROM grants g CROSS JOIN access_links r"
        " WHERE g.cid = ? AND g.experience = ANY(?) AND r.cid = g.cid AND r.holder = g.holder"
        " AND r.target = g.experience AND r.source = g.id AND r.until > ?",
        (view.cid, experiences, view.now),
    )
    return list(map(LinkRow._make, rows))


def _agents(principals: set[str]) -> list[str]:
    return sorted(one.removeprefix(AGENT) for one in principals if one.startswith(AGENT))
