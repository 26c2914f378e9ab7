"""Reads a long list a page at a time."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from hivemem import Page

T = TypeVar("T")


def paged(listing: Callable[..., Page[T]], *args: Any, **options: Any) -> Iterator[T]:
    """The items of every page of `listing(*args, **options)`, each page read when it is reached."""
    page = listing(*args, **options)
    yield from page
    while page.next:
        page = listing(*args, **options, after=page.next)
        yield from page
