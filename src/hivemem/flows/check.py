"""Compares a database's rows with each other and with their indexes."""

from collections.abc import Iterator
from contextlib import suppress

from hivemem.errors import NotFoundError, StorageError
from hivemem.index import indexes
from hivemem.kernel.catalog import catalog
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.space import Actor, Store
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.results import CheckReport
from hivemem.records import collectives
from hivemem.records.search_entries import labels_of
from hivemem.sql.clause import Clause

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
    yield from _log_problems(view)
    yield from _dangling(view)
    yield from _index_problems(view)
    yield from indexes(view).vectors.problems(view)


def _log_problems(view: View) -> Iterator[str]:
    head = view.head
    sql = "SELECT count(*) FROM changes WHERE cid = ? AND seq > ? AND seq <= ?"
    if missing := head.seq - head.floor - view.tx.value(sql, (view.cid, head.floor, head.seq)):
        yield f"the change log lacks {missing} entries"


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
    for rows in _batches(view):
        nums = [row.num for row in rows]
        vectors = indexes(view).vectors.fetch(view, nums) if view.head.dimension else None
        places = np.searchsorted(documents, nums).tolist()
        for row, place in zip(rows, places, strict=True):
            if place == len(documents) or documents[place] != row.num:
                yield f"experience {to_uuid(row.id)} is missing from the keyword index"
            if vectors is not None and row.num not in vectors and row.content != REDACTED:
                yield f"experience {to_uuid(row.id)} has no vector"
            try:
                labels += len(labels_of(row))
            except (TypeError, ValueError):
                yield f"experience {to_uuid(row.id)} has unreadable tags or files"
        size += len(rows)
    indexed_labels = view.tx.value("SELECT count(*) FROM labels WHERE cid = ?", (view.cid,))
    for what, counted, expected in (
        ("the collective counts {} experiences", view.head.size, size),
        ("the keyword index holds {} experiences", len(documents), size),
        ("the index of tags and files holds {} entries", indexed_labels, labels),
    ):
        if counted != expected:
            yield f"{what.format(counted)}, and there are {expected}"


def _batches(view: View) -> Iterator[list[ExperienceRow]]:
    after = b""
    while rows := view.stored(EXPERIENCES, Clause("e.id > ?", after), order="e.id", limit=BATCH):
        yield rows
        after = rows[-1].id
