"""Keyset pagination: the pages that a caller asks for, and the batches of a long scan."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow, to_experience
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model import validate
from hivemem.model.experience import Experience
from hivemem.model.ids import to_uuid
from hivemem.model.results import Page
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.table import R, Table

T = TypeVar("T")


class PageRange(NamedTuple):
    limit: int | None = None
    after: Clause = TRUE


def checked_limit(limit: object) -> int | None:
    return None if limit is None else validate.integer("limit", limit, 1)


def span(limit: object, after: object) -> PageRange:
    size = checked_limit(limit)
    if after is None:
        return PageRange(size)
    if not isinstance(after, str) or not re.fullmatch(r"[0-7][0-9a-f]{47}", after):
        raise validate.refusal("after", "must be the `next` of a page", after)
    position = int(after[:16], 16), bytes.fromhex(after[16:])
    return PageRange(size, Clause("(r.created_at, r.id) > (?, ?)", *position))


def page(
    view: View,
    table: RecordType[R],
    where: Clause,
    within: PageRange,
    show: Callable[[list[R]], list[T]],
) -> Page[T]:
    limit = within.limit
    rows = view.select(
        table, where & within.after, order="r.created_at, r.id", limit=limit and limit + 1
    )
    last: Any = rows[-2] if limit and len(rows) > limit else None
    return Page(show(rows[:limit]), last and f"{last.created_at:016x}{last.id.hex()}")


def scan(
    view: View,
    table: Table[R],
    size: int,
    where: Clause = TRUE,
    *,
    key: tuple[str, ...] = ("id",),
    after: tuple[object, ...] = (),
) -> Iterator[list[R]]:
    """The matching rows in batches of `size`, ordered by a unique `key`. It checks no rights."""
    order = ", ".join(f"{table.alias}.{column}" for column in key)
    past = f"({order}) > ({', '.join('?' * len(key))})"
    while rows := view.stored(
        table, Clause(past, *after) & where if after else where, order=order, limit=size
    ):
        yield rows
        after = tuple(getattr(rows[-1], column) for column in key)


def experiences(
    view: View, where: Clause, limit: int | None, after: bytes | None
) -> Page[Experience]:
    later = Clause("e.id > ?", after or b"")
    rows = view.select(EXPERIENCES, later & where, order="e.id", limit=limit and limit + 1)
    return cut(rows, limit)


def cut(rows: list[ExperienceRow], limit: int | None) -> Page[Experience]:
    """`rows` has one more than `limit` if there is another page."""
    return Page(map(to_experience, rows[:limit]), next_cursor(rows, limit))


def next_cursor(rows: list[ExperienceRow], limit: int | None) -> str | None:
    """The `next` of the page that `cut` makes of these rows."""
    return str(to_uuid(rows[-2].id)) if limit and len(rows) > limit else None
