"""Conditions on a value inside a JSON column, in SQLite's SQL. None of them is ever NULL."""

import json
from collections.abc import Sequence
from decimal import Decimal
from typing import Any, NamedTuple

from hivemem.model.metadata_filter import path_of
from hivemem.sql.clause import Clause, either, formatted

EXACT_BELOW = 1 << 53
"""SQLite reads a larger number as the nearest float, so Python compares those, by their digits."""


class _Value(NamedTuple):
    type: Clause
    plain: Clause
    """As a SQL number or text."""
    json: Clause


class SqliteJson:
    def exists(self, column: str, key: str) -> Clause:
        return formatted("{} IS NOT NULL", _value(column, key).type)

    def is_among(self, column: str, key: str, values: Sequence[Any]) -> Clause:
        return _is_among(_value(column, key), values)

    def contains(self, column: str, key: str, value: object) -> Clause:
        array = _value(column, key)
        entry = _Value(Clause("j.type"), Clause("j.atom"), formatted("({} -> j.key)", array.json))
        return formatted(
            "({} IS 'array' AND EXISTS (SELECT 1 FROM json_each({}) j WHERE {}))",
            *(array.type, array.json, _is_among(entry, [value])),
        )

    def compares(self, column: str, key: str, operator: str, value: float | str) -> Clause:
        stored, given = _value(column, key), Clause("?", json.dumps(value))
        if _is_large(value):
            test = formatted(f"compare_numbers({{}}, {{}}) {operator} 0", stored.json, given)
        else:
            test = formatted(f"{{}} {operator} ({{}} ->> '$')", stored.plain, given)
        return _if_type(stored, "'text'" if isinstance(value, str) else "'integer', 'real'", test)


def canonical_json(text: Any) -> str:
    """A canonical form for equal JSON values: keys in order, and 1.0 as 1."""

    def number(digits: str) -> float:
        return int(Decimal(repr(value))) if (value := float(digits)).is_integer() else value

    return json.dumps(json.loads(text, parse_float=number), sort_keys=True)


def compare_numbers(one: Any, other: Any) -> int:
    return int(Decimal(one).compare(Decimal(other)))


def _value(column: str, key: str) -> _Value:
    path = _path([key])
    if nested := path_of(key):
        path = formatted(
            f"iif(json_type({column}, {{}}) IS NULL, {{}}, {{}})", path, _path(nested), path
        )
    forms = (f"json_type({column}, {{}})", f"({column} ->> {{}})", f"({column} -> {{}})")
    return _Value(*(formatted(form, path) for form in forms))


def _path(keys: list[str]) -> Clause:
    return Clause("?", "$" + "".join(f".{json.dumps(key, ensure_ascii=False)}" for key in keys))


def _is_among(stored: _Value, values: Sequence[Any]) -> Clause:
    plain, words, others = [], [], []
    for value in values:
        if value is None or isinstance(value, bool):
            words.append(json.dumps(value))
        elif isinstance(value, list | dict) or _is_large(value):
            others.append(canonical_json(json.dumps(value)))
        else:
            plain.append(value)
    tests = []
    if plain:
        listed = Clause("SELECT value FROM json_each(?)", json.dumps(plain))
        test = formatted("{} IN ({})", stored.plain, listed)
        tests.append(_if_type(stored, "'integer', 'real', 'text'", test))
    if words:
        test = formatted("{} = ANY({})", stored.type, Clause("?", words))
        tests.append(_if_type(stored, "'null', 'true', 'false'", test))
    if others:
        test = formatted("canonical_json({}) = ANY({})", stored.json, Clause("?", others))
        tests.append(_if_type(stored, "'object', 'array', 'integer', 'real'", test))
    return either(tests)


def _if_type(stored: _Value, types: str, test: Clause) -> Clause:
    return formatted(f"CASE WHEN {{}} IN ({types}) THEN {{}} ELSE FALSE END", stored.type, test)


def _is_large(value: object) -> bool:
    return isinstance(value, int | float) and abs(value) >= EXACT_BELOW
