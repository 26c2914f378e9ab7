"""A piece of SQL together with its arguments."""

from collections.abc import Iterable
from functools import reduce
from typing import Any


class Clause:
    """SQL with `?` placeholders. Combine conditions with `&`, `|` and `~`."""

    __slots__ = ("args", "sql")

    def __init__(self, sql: str, *args: Any) -> None:
        self.sql = sql
        self.args = args

    def __and__(self, other: "Clause") -> "Clause":
        if self is TRUE or other is TRUE:
            return other if self is TRUE else self
        return Clause(f"{self.sql} AND {other.sql}", *self.args, *other.args)

    def __or__(self, other: "Clause") -> "Clause":
        return Clause(f"({self.sql} OR {other.sql})", *self.args, *other.args)

    def __invert__(self) -> "Clause":
        return Clause(f"NOT ({self.sql})", *self.args)


TRUE = Clause("TRUE")


def every(clauses: Iterable[Clause]) -> Clause:
    return reduce(Clause.__and__, clauses, TRUE)


def having(**values: object) -> Clause:
    """Each named column of the alias `r` holds its value. A value of None asks for nothing."""
    given = ((name, value) for name, value in values.items() if value is not None)
    return every(Clause(f'r."{name}" = ?', value) for name, value in given)
