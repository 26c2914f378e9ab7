"""Compares a database's rows with each other and with their indexes."""

from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from itertools import chain

from hivemem.errors import NotFoundError, StorageError
from hivemem.flows.maintenance import check_passages
from hivemem.flows.maintenance.verify import verify
from hivemem.index import indexes
from hivemem.kernel.access.chains import LINKS
from hivemem.kernel.experience_row import EXPERIENCES, LABELS, REDACTED
from hivemem.kernel.store import Actor, Store
from hivemem.kernel.view import View
from hivemem.model.ids import to_uuid
from hivemem.model.results import CheckReport
from hivemem.records import cache, collectives, insights, pages
from hivemem.records.access import delegations, grants
from hivemem.records.catalog import CATALOG
from hivemem.records.experiences.indexing import labels_of
from hivemem.records.graph import relations
from hivemem.sql.clause import Clause
from hivemem.sql.table import R, Table

BATCH = 2000  # Rows for each query. A judgement: more saves round trips and takes more memory.
MOST_PROBLEMS = 100  # About as many as a person will read; one fault can affect every row.


def check(store: Store) -> CheckReport:
    with store.engine.read() as tx:
        collective_rows = collectives.listed(tx)
    problems, notes = [], []
    try:
        problems += store.engine.problems()
        for collective in collective_rows:
            with suppress(NotFoundError), Actor(store.state_of(collective)).read() as view:
                for found in _problems(view):
                    problems.append(f"{collective.name}: {found}")
                    if len(problems) >= MOST_PROBLEMS:
                        return CheckReport((*problems, "there may be more problems"))
                if count := check_passages.waiting(view):
                    notes.append(
                        f"{collective.name}: long experiences with no passages yet: {count:,}."
                        " Run `hivemem reembed` so that all of their text is found by meaning."
                    )
    except StorageError as error:
        problems.append(str(error))
    return CheckReport(tuple(problems), tuple(notes))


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
    yield from check_passages.problems(view)


def _log_problems(view: View) -> Iterator[str]:
    collective = view.collective
    sql = "SELECT count(*) FROM changes WHERE cid = ? AND seq > ? AND seq <= ?"
    present = view.tx.value(sql, (view.cid, collective.floor, collective.seq))
    if missing := collective.seq - collective.floor - present:
        yield f"the change log lacks {missing} entries"


def _link_problems(view: View) -> Iterator[str]:
    """Permissions are read from `access_links`, an index that the audit chain does not cover."""
    given = chain(
        map(grants.links_of, _rows(view, grants.GRANTS)),
        map(delegations.links_of, _rows(view, delegations.DELEGATIONS)),
    )
    if _checksum(chain.from_iterable(given)) != _checksum(_rows(view, LINKS, LINKS.key)):
        yield "the index of permissions differs from the grants and delegations"


def _dangling(view: View) -> Iterator[str]:
    """The rows that refer to a row that is gone."""
    for record_type in CATALOG.record_types.values():
        for column, parent in record_type.cascade.items():
            found = f'SELECT 1 FROM {parent.name} p WHERE p.cid = r.cid AND p.id = r."{column}"'
            dangling = Clause(f'r."{column}" IS NOT NULL AND NOT EXISTS ({found})')
            if count := view.count(record_type, dangling):
                yield f"{count} {record_type.name} name a {column} that does not exist"


def _index_problems(view: View) -> Iterator[str]:
    import numpy as np

    documents = indexes(view).keywords.indexed(view)
    size = labels = 0
    for rows in pages.scan(view, EXPERIENCES, BATCH):
        nums = [row.num for row in rows]
        vectors = indexes(view).vectors.fetch(view, nums) if view.collective.dimension else None
        offsets = np.searchsorted(documents, nums).tolist()
        for row, offset in zip(rows, offsets, strict=True):
            if offset == len(documents) or documents[offset] != row.num:
                yield f"experience {to_uuid(row.id)} is missing from the keyword index"
            if vectors is not None and row.num not in vectors and row.content != REDACTED:
                yield f"experience {to_uuid(row.id)} has no vector"
            try:
                labels += _checksum(labels_of(row))
            except (TypeError, ValueError):
                yield f"experience {to_uuid(row.id)} has unreadable tags or files"
        size += len(rows)
    # Equal counts would not do. Delegations by tag read this index, so a changed tag gives access.
    if labels != _checksum(_rows(view, LABELS, LABELS.key)):
        yield "the index of tags and files differs from the experiences"
    for what, counted, expected in (
        ("the collective counts {} experiences", view.collective.size, size),
        ("the keyword index holds {} experiences", len(documents), size),
    ):
        if counted != expected:
            yield f"{what.format(counted)}, and there are {expected}"


def _rows(view: View, table: Table[R], key: tuple[str, ...] = ("id",)) -> Iterator[R]:
    return chain.from_iterable(pages.scan(view, table, BATCH, key=key))


def _checksum(rows: Iterable[Hashable]) -> int:
    """Equal for the same rows in any order, so two tables are compared in constant memory."""
    return sum(map(hash, rows))
