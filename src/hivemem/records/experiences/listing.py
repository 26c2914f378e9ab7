"""Reading experiences by id, in pages, and in sum."""

import struct
from collections.abc import Sequence

from hivemem.index import indexes
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow, to_experience
from hivemem.kernel.filters import compile_filter, scan_of, selective_scan, unindexed
from hivemem.kernel.view import View
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter, has_conditions
from hivemem.model.results import Page, Stats
from hivemem.model.times import to_optional_datetime
from hivemem.records import pages
from hivemem.sql.clause import Clause

NEWEST_FIRST = "e.created_at DESC, e.num DESC"


def to_models(
    view: View, rows: Sequence[ExperienceRow], include_embedding: bool
) -> list[Experience]:
    if not (include_embedding and view.collective.dimension and rows):
        return list(map(to_experience, rows))
    stored = indexes(view).vectors.fetch(view, [row.num for row in rows])
    unpack = struct.Struct(f"<{view.collective.dimension}f").unpack
    return [
        to_experience(row, unpack(stored[row.num]) if row.num in stored else None) for row in rows
    ]


def page(
    view: View, where: Filter, limit: int | None, after: bytes | None, include_embedding: bool
) -> Page[Experience]:
    """In the order of their ids, which is the order in which they were recorded."""
    selection = compile_filter(view, where)
    if limit:
        scan = selective_scan(view, selection, limit) or unindexed(selection.test)
    else:
        scan = scan_of(view, selection)
    if after:
        scan &= Clause("e.id > ?", after)
    rows = view.stored(EXPERIENCES, scan, order="e.id", limit=limit and limit + 1)
    return Page(to_models(view, rows[:limit], include_embedding), pages.next_cursor(rows, limit))


def recent(view: View, where: Filter, limit: int) -> list[ExperienceRow]:
    selection = compile_filter(view, where)
    # The indexes of names and times are in this order already.
    scan = selective_scan(view, selection, limit) or selection.test
    return view.stored(EXPERIENCES, scan, order=NEWEST_FIRST, limit=limit)


def count(view: View, where: Filter) -> int:
    selection = compile_filter(view, where)
    if has_conditions(where):
        return view.count(EXPERIENCES, scan_of(view, selection))
    # Counting the exceptions, each kind from its own small index, takes no longer as the rest grow.
    hidden, earlier = 0, Clause(f"({selection.test.sql}) IS NOT TRUE", *selection.test.args)
    for exception in visibility.exceptions(view):
        hidden += view.count(EXPERIENCES, exception & earlier)
        earlier &= Clause(f"({exception.sql}) IS NOT TRUE", *exception.args)
    return view.collective.size - hidden


def stats(view: View) -> Stats:
    reachable = visibility.reachable(view)
    live = "FILTER (WHERE e.deleted_at IS NULL AND e.archived = 0)"
    [(experiences, archived, deleted, size, oldest, newest)] = view.tx.rows(
        f"SELECT count(*) {live}, count(*) FILTER (WHERE e.deleted_at IS NULL AND e.archived = 1),"
        " count(e.deleted_at), sum(octet_length(e.content) + coalesce(octet_length(e.metadata), 0)"
        "  + CASE WHEN e.content = ? THEN 0 ELSE ? END),"
        f" min(e.created_at) {live}, max(e.created_at) {live}"
        f" FROM experiences e WHERE e.cid = ? AND {reachable.sql}",
        (REDACTED, 4 * (view.collective.dimension or 0), view.cid, *reachable.args),
    )
    backend = view.state.store.engine.name
    span = to_optional_datetime(oldest), to_optional_datetime(newest)
    return Stats(backend, experiences, archived, deleted, int(size or 0), *span)
