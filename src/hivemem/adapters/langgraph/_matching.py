"""LangGraph's conditions on values and on namespaces."""

import operator
from collections.abc import Callable, Mapping
from typing import Any

from langgraph.store.base import MatchCondition

from hivemem.model import validate

ORDERINGS: dict[str, Callable[[Any, Any], bool]] = {
    "$gt": operator.gt,
    "$gte": operator.ge,
    "$lt": operator.lt,
    "$lte": operator.le,
}


def divided(filter: Mapping[str, Any] | None) -> tuple[dict[str, Any], dict[str, Any]]:
    """The conditions that a `Filter` reads as LangGraph does, and the rest.

    To LangGraph a missing field is None, and a nested dict names only the fields that must match.
    """
    plain: list[dict[str, Any]] = []
    rest: dict[str, Any] = {}
    for field, test in (filter or {}).items():
        if field in ("$and", "$or", "$not") or _is_plain(test):
            plain.append({field: test})
        elif (paths := _as_paths(field, test)) and "." not in field:
            plain += paths
        else:
            rest[field] = test
    return {"$and": plain} if plain else {}, rest


def _is_plain(test: Any) -> bool:
    operands = [
        one
        for name, operand in (test.items() if _has_operators(test) else [("$eq", test)])
        for one in (operand if name in ("$in", "$nin") and isinstance(operand, list) else [operand])
    ]
    return all(isinstance(operand, str | int | float) for operand in operands)


def _as_paths(path: str, test: Any) -> list[dict[str, Any]] | None:
    """A nested dict as conditions on dotted paths, or None if they would mean something else."""
    if _is_plain(test):
        # A path also passes $ne when its parent is missing, and a nested dict does not.
        return None if isinstance(test, dict) and "$ne" in test else [{path: test}]
    if not isinstance(test, dict) or _has_operators(test) or any("." in str(key) for key in test):
        return None
    inner = [_as_paths(f"{path}.{field}", one) for field, one in test.items()]
    return [one for paths in inner for one in paths or ()] if all(inner) else None


def meets(value: Any, test: Any) -> bool:
    if _has_operators(test):
        return all(_compares(value, name, operand) for name, operand in test.items())
    if isinstance(test, dict):
        return isinstance(value, dict) and all(meets(value.get(k), test[k]) for k in test)
    if isinstance(test, list | tuple):
        return isinstance(value, list) and len(value) == len(test) and all(map(meets, value, test))
    return bool(value == test)


def fits(namespace: tuple[str, ...], condition: MatchCondition) -> bool:
    side, path = condition
    step = 1 if validate.choice("match_type", side, ("prefix", "suffix")) == "prefix" else -1
    pairs = zip(namespace[::step], path[::step], strict=False)
    return len(path) <= len(namespace) and all(wanted in ("*", label) for label, wanted in pairs)


def _has_operators(test: object) -> bool:
    return isinstance(test, dict) and any(str(name).startswith("$") for name in test)


def _compares(value: Any, name: str, operand: Any) -> bool:
    validate.choice("an operator", name, ("$eq", "$ne", *ORDERINGS, "$in"))
    if name in ORDERINGS:
        kinds = {type(value), type(operand)}
        return (kinds <= {int, float} or kinds == {str}) and ORDERINGS[name](value, operand)
    if name == "$in":
        return value in validate.several("$in", operand)
    return bool(value == operand) == (name == "$eq")
