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
    plain: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    for field, test in (filter or {}).items():
        operands = test.values() if _has_operators(test) else [test]
        scalar = all(isinstance(operand, str | int | float) for operand in operands)
        (plain if scalar else rest)[field] = test
    return plain, rest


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
