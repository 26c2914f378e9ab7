"""A `Filter`, compiled to SQL on the alias `e`."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import INDEXED_NAMES
from hivemem.kernel.view import View
from hivemem.model import times
from hivemem.model.filter import EVERYTHING, ORDERINGS, Filter, comparisons
from hivemem.sql.clause import TRUE, Clause, every

NOT_ARCHIVED = Clause("e.archived = 0")
AMONG_LABELS = "l.field = ? AND l.label = ANY(?)"


class Selection(NamedTuple):
    """Some of a collective's experiences."""

    test: Clause
    """A condition that is cheap to check on one given row."""
    index_queries: tuple[Clause, ...] = ()
    """Queries that an index answers. Each lists the numbers of all matches, and maybe of more."""
    by_label: Clause = TRUE
    """Implied by `test`, and lets a scan start from the index of labels."""

    @property
    def scan(self) -> Clause:
        """A condition for finding all the rows."""
        return self.by_label & self.test

    def narrowed(self, condition: Clause) -> "Selection":
        return Selection(self.test & condition, self.index_queries, self.by_label)


def compile_filter(view: View, where: Filter) -> Selection:
    """The experiences that match and that the view may read."""
    state = visibility.reachable(view) if where.include_deleted else visibility.readable(view)
    if not where.include_archived:
        state &= NOT_ARCHIVED
    return Selection(state) if where is EVERYTHING else matching(view, where).narrowed(state)


def matching(view: View, where: Filter) -> Selection:
    """The experiences that meet the filter's conditions, in any state and whoever may read them."""
    indexed = list(_indexed(where))
    label_queries = [
        Clause(f"SELECT l.num FROM labels l WHERE l.cid = ? AND {one.sql}", view.cid, *one.args)
        for one in _labels(where)
    ]
    column_queries = [
        Clause(
            f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {one.sql}", view.cid, *one.args
        )
        for one in indexed
    ]
    return Selection(
        every([*indexed, *_plain(where), *_labelled(where), *_metadata(view, where)]),
        (*label_queries, *column_queries),
        every(Clause(f"e.num IN ({query.sql})", *query.args) for query in label_queries[:1]),
    )


def scan_of(view: View, selection: Selection) -> Clause:
    """Like `selection.scan`, but picks the most selective index, which SQL planners cannot tell."""
    return (
        len(selection.index_queries) > 1 and selective_scan(view, selection, 16)
    ) or selection.scan


def selective_scan(view: View, selection: Selection, limit: int) -> Clause | None:
    """A scan that starts from an index query, if one has so few matches that sorting is quicker.

    Sorting costs a step for each match. Walking in order costs `limit * size / matches` steps.
    """
    most = math.isqrt(limit * view.collective.size)
    for query in selection.index_queries:
        counted = f"SELECT count(*) FROM ({query.sql} LIMIT ?) matches"
        if view.tx.value(counted, (*query.args, most + 1)) <= most:
            return Clause(f"e.num IN ({query.sql})", *query.args) & unindexed(selection.test)
    return None


def unindexed(test: Clause) -> Clause:
    """The same test, in a form for which no SQL planner uses an index."""
    return Clause(f"({test.sql}) IS TRUE", *test.args)


def _indexed(where: Filter) -> Iterator[Clause]:
    if where.ids is not None:
        ids: Any = where.ids
        yield Clause("e.id = ANY(?)", [id.bytes for id in ids])
    if where.keys is not None:
        yield Clause("e.key = ANY(?)", list(where.keys))
    if where.key_prefix is not None:
        yield starts_with("e.key", where.key_prefix)
    for name in INDEXED_NAMES:
        if (value := getattr(where, name)) is not None:
            yield Clause(f"e.{name} = ?", value)
    if where.since or where.until:
        since = times.to_micros(where.since) if where.since else times.EARLIEST
        until = times.to_micros(where.until) if where.until else times.LATEST + 1
        yield Clause("e.created_at >= ? AND e.created_at < ?", since, until)


def _plain(where: Filter) -> Iterator[Clause]:
    for sql, value in (
        ("e.kind = ANY(?)", where.kinds),
        ("e.tier = ANY(?)", where.tiers),
        ("e.speaker = ?", where.speaker),
        ("e.source = ?", where.source),
        ("e.scope = ?", where.scope),
        ("e.importance >= ?", where.min_importance),
        ("e.confidence >= ?", where.min_confidence),
    ):
        if value is not None:
            yield Clause(sql, list(value) if isinstance(value, tuple) else value)


def _labels(where: Filter) -> Iterator[Clause]:
    wanted = [("files", where.files), *(("tags", [tag]) for tag in where.all_tags or ())]
    for field, labels in (*wanted, ("tags", where.tags)):
        if labels is not None:
            yield Clause(AMONG_LABELS, field, list(labels))


def _labelled(where: Filter) -> Iterator[Clause]:
    own = f"FROM labels l WHERE l.cid = e.cid AND l.num = e.num AND {AMONG_LABELS}"
    for field, labels in (("files", where.files), ("tags", where.tags)):
        if labels is not None:
            yield Clause(f"EXISTS (SELECT 1 {own})", field, list(labels))
    # One count, since a planner can take minutes to order a join for each of many tags.
    if tags := list(where.all_tags or ()):
        yield Clause(f"(SELECT count(*) {own}) = ?", "tags", tags, len(tags))


def _metadata(view: View, where: Filter) -> Iterator[Clause]:
    dialect = view.tx.dialect
    for key, operator, operand in comparisons(where.metadata or {}):
        if operator in ORDERINGS:
            yield dialect.json_compare("e.metadata", key, ORDERINGS[operator], operand)
        else:
            equal = dialect.json_in("e.metadata", key, operand if operator == "$in" else [operand])
            yield ~equal if operator == "$ne" else equal


def starts_with(column: str, prefix: str) -> Clause:
    """A range, which an index serves and in which no character is special."""
    stem = prefix.rstrip("\U0010ffff")
    if not stem:
        return Clause(f"{column} >= ?", prefix)
    following = "\ue000" if stem[-1] == "\ud7ff" else chr(ord(stem[-1]) + 1)
    return Clause(f"{column} >= ? AND {column} < ?", prefix, stem[:-1] + following)
