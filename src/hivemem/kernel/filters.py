"""A `Filter`, compiled to SQL on the alias `e`."""

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import INDEXED_NAMES
from hivemem.kernel.view import View
from hivemem.model import times
from hivemem.model.filter import EVERYTHING, Filter
from hivemem.model.globs import Glob
from hivemem.model.metadata_filter import ORDERINGS, All, Condition, Either, Not, Test, parsed
from hivemem.sql.clause import TRUE, Clause, every, in_halves
from hivemem.sql.engine import JsonTests

NOT_ARCHIVED = Clause("e.archived = 0")
AMONG_LABELS = "l.field = ? AND l.label = ANY(?)"
USUAL_LIMIT = 16  # Stands in where a scan has no limit: it allows 4 x sqrt(size) matches.


class Selection(NamedTuple):
    """Some of a collective's experiences."""

    test: Clause
    """A condition that is cheap to check on one given row."""
    index_queries: tuple[Clause, ...] = ()
    """Queries that an index can answer. Each lists the numbers of all matches, and maybe others."""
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
    indexed, labels = list(_indexed(where)), _wanted_labels(view, where)
    metadata = _metadata(view.tx.dialect.json, parsed(where.metadata)) if where.metadata else TRUE
    label_queries = [
        Clause(f"SELECT l.num FROM labels l WHERE l.cid = ? AND {one.sql}", view.cid, *one.args)
        for one in _labels(where, labels)
    ]
    column_queries = [
        Clause(
            f"SELECT e.num FROM experiences e WHERE e.cid = ? AND {one.sql}", view.cid, *one.args
        )
        for one in indexed
    ]
    return Selection(
        every([*indexed, *_plain(where), *_labelled(where, labels), metadata]),
        (*label_queries, *column_queries),
        every(Clause(f"e.num IN ({query.sql})", *query.args) for query in label_queries[:1]),
    )


def scan_of(view: View, selection: Selection) -> Clause:
    """Like `selection.scan`, but picks the most selective index, which SQL planners cannot tell."""
    return (
        len(selection.index_queries) > 1 and selective_scan(view, selection, USUAL_LIMIT)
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
        ("e.pinned = ?", None if where.pinned is None else int(where.pinned)),
        ("e.importance >= ?", where.min_importance),
        ("e.confidence >= ?", where.min_confidence),
    ):
        if value is not None:
            yield Clause(sql, list(value) if isinstance(value, tuple) else value)


def _wanted_labels(view: View, where: Filter) -> list[tuple[str, list[Any]]]:
    """Lists of tags or files. An experience must have one from each."""
    globbed = None if where.file_globs is None else _globbed(view, where.file_globs)
    wanted = (("files", where.files), ("files", globbed), ("tags", where.tags))
    return [(field, list(labels)) for field, labels in wanted if labels is not None]


def _globbed(view: View, patterns: Iterable[Any]) -> list[str]:
    """The files that match. With those, a pattern can use the index of labels."""
    globs = list(map(Glob, patterns))
    sql = "SELECT DISTINCT label FROM labels WHERE cid = ? AND field = 'files' ORDER BY label"
    files = view.tx.rows(sql, (view.cid,))
    return [file for (file,) in files if any(glob.matches(file) for glob in globs)]


def _labels(where: Filter, wanted: list[tuple[str, list[Any]]]) -> Iterator[Clause]:
    """The most selective first, by a guess: files, each of `all_tags`, and then `tags`."""
    each_tag = [("tags", [tag]) for tag in where.all_tags or ()]
    for field, labels in sorted(each_tag + wanted, key=lambda one: one[0]):
        yield Clause(AMONG_LABELS, field, labels)


def _labelled(where: Filter, wanted: list[tuple[str, list[Any]]]) -> Iterator[Clause]:
    own = f"FROM labels l WHERE l.cid = e.cid AND l.num = e.num AND {AMONG_LABELS}"
    for field, labels in wanted:
        yield Clause(f"EXISTS (SELECT 1 {own})", field, labels)
    # One count, since a planner can take minutes to order a join for each of many tags.
    if tags := list(where.all_tags or ()):
        yield Clause(f"(SELECT count(*) {own}) = ?", "tags", tags, len(tags))


def _metadata(json: JsonTests, condition: Condition) -> Clause:
    match condition:
        case All(conditions):
            return in_halves("AND", [_metadata(json, one) for one in conditions])
        case Either(conditions):
            return in_halves("OR", [_metadata(json, one) for one in conditions])
        case Not(negated):
            return ~_metadata(json, negated)
        case Test(key, "$in", values):
            return json.is_among("e.metadata", key, values)
        case Test(key, "$contains", value):
            return json.contains("e.metadata", key, value)
        case Test(key, "$exists"):
            return json.exists("e.metadata", key)
        case Test(key, ordering, value):
            return json.compares("e.metadata", key, ORDERINGS[ordering], value)


def starts_with(column: str, prefix: str) -> Clause:
    """A range, which an index serves and in which no character is special."""
    stem = prefix.rstrip("\U0010ffff")
    if not stem:
        return Clause(f"{column} >= ?", prefix)
    # Surrogates cannot be stored, so the character after U+D7FF is U+E000.
    following = "\ue000" if stem[-1] == "\ud7ff" else chr(ord(stem[-1]) + 1)
    return Clause(f"{column} >= ? AND {column} < ?", prefix, stem[:-1] + following)
