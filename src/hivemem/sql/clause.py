"""A piece of SQL together with its arguments."""

from collections.abc import Iterable, Sequence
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


def either(clauses: Sequence[Clause]) -> Clause:
    return in_halves("OR", clauses) if clauses else Clause("FALSE")


def in_halves(operator: str, clauses: Sequence[Clause]) -> Clause:
    """Joins any number of conditions. SQLite limits the depth of an expression, not its size."""
    if len(clauses) == 1:
        return clauses[0]
    half = len(clauses) // 2
    halves = in_halves(operator, clauses[:half]), in_halves(operator, clauses[half:])
    return formatted(f"({{}} {operator} {{}})", *halves)


def formatted(template: str, *parts: Clause) -> Clause:
    """The template, with a part in place of each `{}`."""
    args = (arg for part in parts for arg in part.args)
    return Clause(template.format(*(part.sql for part in parts)), *args)
