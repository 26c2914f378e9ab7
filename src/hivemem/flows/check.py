"""Compares a database's rows with each other and with their indexes."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from hivemem.errors import NotFoundError, StorageError
from hivemem.flows.verify import verify
from hivemem.index import indexes
from hivemem.kernel.authority import LINKS
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES, LABELS, REDACTED
from hivemem.kernel.space import Actor, Store
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.results import CheckReport
from hivemem.records import cache, collectives, delegations, grants, insights, relations
from hivemem.records.search_entries import labels_of
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R, Table

BATCH = 2000
MOST_PROBLEMS = 100


def check(store: Store) -> CheckReport:
    with store.engine.read() as tx:
        heads = collectives.heads(tx)
    problems = []
    try:
        problems += store.engine.problems()
        for head in heads:
            with suppress(NotFoundError), Actor(store.space(head)).read() as view:
                for found in _problems(view):
                    problems.append(f"{head.name}: {found}")
                    if len(problems) >= MOST_PROBLEMS:
                        return CheckReport((*problems, "there may be more problems"))
    except StorageError as error:
        problems.append(str(error))
    return CheckReport(tuple(problems))


def _problems(view: View) -> Iterator[str]:
    if problem := verify(view).problem:
        yield problem
    yield from _log_problems(view)
    yield from _link_problems(view)
    yield from _dangling(view)
    for records in (relations, insights, cache):
        yield from records.problems(view)
    yield from _index_problems(view)
    yield from indexes(view).vectors.problems(view)


def _log_problems(view: View) -> Iterator[str]:
    head = view.head
    sql = "SELECT count(*) FROM changes WHERE cid = ? AND seq > ? AND seq <= ?"
    if missing := head.seq - head.floor - view.tx.value(sql, (view.cid, head.floor, head.seq)):
        yield f"the change log lacks {missing} entries"


def _link_problems(view: View) -> Iterator[str]:
    """Rights are read from an index that the audit chain does not cover."""
    given = chain(
        map(grants.links_of, chain.from_iterable(_batches(view, grants.GRANTS))),
        map(delegations.links_of, chain.from_iterable(_batches(view, delegations.DELEGATIONS))),
    )
    indexed = _batches(view, LINKS, LINKS.key)
    if len({sum(map(hash, chain.from_iterable(links))) for links in (given, indexed)}) > 1:
        yield "the index of permissions differs from the grants and delegations"


def _dangling(view: View) -> Iterator[str]:
    for noun in catalog().nouns.values():
        for column, leader in noun.follows.items():
            if count := view.tx.value(
                f'SELECT count(*) FROM {noun.name} r WHERE r.cid = ? AND r."{column}" IS NOT NULL'
                f" AND NOT EXISTS (SELECT 1 FROM {leader.name} l"
                f' WHERE l.cid = r.cid AND l.id = r."{column}")',
                (view.cid,),
            ):
                yield f"{count} {noun.name} name a {column} that does not exist"


def _index_problems(view: View) -> Iterator[str]:
    import numpy as np

    documents = indexes(view).keywords.indexed(view)
    size = labels = 0
    for rows in _batches(view, EXPERIENCES):
        nums = [row.num for row in rows]
        vectors = indexes(view).vectors.fetch(view, nums) if view.head.dimension else None
        places = np.searchsorted(documents, nums).tolist()
        for row, place in zip(rows, places, strict=True):
            if place == len(documents) or documents[place] != row.num:
                yield f"experience {to_uuid(row.id)} is missing from the keyword index"
            if vectors is not None and row.num not in vectors and row.content != REDACTED:
                yield f"experience {to_uuid(row.id)} has no vector"
            try:
                labels += sum(map(hash, labels_of(row)))
            except (TypeError, ValueError):
                yield f"experience {to_uuid(row.id)} has unreadable tags or files"
        size += len(rows)
    # More than a count, since a tag in this index brings an experience under a delegation.
    if labels != sum(map(hash, chain.from_iterable(_batches(view, LABELS, LABELS.key)))):
        yield "the index of tags and files differs from the experiences"
    for what, counted, expected in (
        ("the collective counts {} experiences", view.head.size, size),
        ("the keyword index holds {} experiences", len(documents), size),
    ):
        if counted != expected:
            yield f"{what.format(counted)}, and there are {expected}"


def _batches(view: View, table: Table[R], key: tuple[str, ...] = ("id",)) -> Iterator[list[R]]:
    order, after = ", ".join(f"{table.alias}.{column}" for column in key), TRUE
    while rows := view.stored(table, after, order=order, limit=BATCH):
        yield rows
        last = [getattr(rows[-1], column) for column in key]
        after = Clause(f"({order}) > ({', '.join('?' * len(key))})", *last)
