"""Conditions on a value inside a JSON column, in PostgreSQL's SQL. None of them is ever NULL."""

import json
from collections.abc import Sequence
from typing import Any

from hivemem.model.metadata_filter import path_of
from hivemem.sql.clause import Clause, formatted


class PostgresJson:
    def exists(self, column: str, key: str) -> Clause:
        return formatted("{} IS NOT NULL", _value(column, key))

    def is_among(self, column: str, key: str, values: Sequence[Any]) -> Clause:
        return _is_entry(_value(column, key), _jsonb(list(values)))

    def contains(self, column: str, key: str, value: object) -> Clause:
        stored = _value(column, key)
        return _if_type(stored, "array", _is_entry(_jsonb(value), stored))

    def compares(self, column: str, key: str, operator: str, value: float | str) -> Clause:
        kind, cast = (
            ("string", ' COLLATE "C"') if isinstance(value, str) else ("number", "::numeric")
        )
        stored, given = _value(column, key), Clause("?", str(value))
        test = formatted(f"({{}} #>> ARRAY[]::text[]){cast} {operator} {{}}{cast}", stored, given)
        return _if_type(stored, kind, test)


def _value(column: str, key: str) -> Clause:
    own = Clause(f"({column}::jsonb -> ?)", key)
    if not (nested := path_of(key)):
        return own
    # `strict` keeps a path from going through arrays, and `silent` makes a missing key NULL.
    path = "strict $" + "".join(f".{json.dumps(key, ensure_ascii=False)}" for key in nested)
    found = Clause(f"jsonb_path_query_first({column}::jsonb, ?::jsonpath, silent => TRUE)", path)
    return formatted("coalesce({}, {})", own, found)


def _jsonb(value: object) -> Clause:
    return Clause("?::jsonb", json.dumps(value))


def _is_entry(value: Clause, array: Clause) -> Clause:
    return formatted("({} IN (SELECT jsonb_array_elements({}))) IS TRUE", value, array)


def _if_type(stored: Clause, type: str, test: Clause) -> Clause:
    return formatted(
        f"CASE WHEN jsonb_typeof({{}}) = '{type}' THEN {{}} ELSE FALSE END", stored, test
    )
