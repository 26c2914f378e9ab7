"""The conditions of `Filter.metadata`, checked and parsed into a tree."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple, TypeAlias

from hivemem.errors import ValidationError
from hivemem.model import validate

ORDERINGS = {"$gt": ">", "$gte": ">=", "$lt": "<", "$lte": "<="}
OPERATORS = ("$eq", "$ne", *ORDERINGS, "$in", "$nin", "$contains", "$exists", "$not")
_NEVER_KEYS = frozenset({"$eq", "$ne", *ORDERINGS, "$in", "$nor"})
MOST_KEYS, MOST_TESTS = 64, 1024  # In one object, and in all. Each test adds to one SQL statement.


class Test(NamedTuple):
    """`operator` is `$in`, `$contains`, `$exists` or an ordering. The others are made of these."""

    key: str
    operator: str
    operand: Any = None


class All(NamedTuple):
    conditions: list["Condition"]


class Either(NamedTuple):
    conditions: list["Condition"]


class Not(NamedTuple):
    condition: "Condition"


Condition: TypeAlias = Test | All | Either | Not


def parsed(metadata: Mapping[str, Any]) -> Condition:
    """Of JSON values whose depth has been checked."""
    return _Parser().conditions(metadata)


def path_of(key: str) -> list[str] | None:
    """The keys that a dotted one leads through, if stored metadata can be that deep."""
    return key.split(".") if 0 < key.count(".") <= validate.JSON_LEVELS else None


class _Parser:
    def __init__(self) -> None:
        self._tests = 0

    def conditions(self, metadata: Mapping[str, Any]) -> Condition:
        if len(metadata) > MOST_KEYS:
            raise ValidationError(f"a filter's metadata is over the limit of {MOST_KEYS} keys")
        return All([self._entry(key, value) for key, value in metadata.items()])

    def _entry(self, key: str, value: Any) -> Condition:
        if key == "$not":
            return Not(self._nested(key, value))
        if key in ("$and", "$or"):
            # An empty list is more likely a mistake than a wish to match, or forget, everything.
            if not (isinstance(value, list) and value):
                raise validate.refusal(f"{key} in metadata", "must be a list of conditions", value)
            return (All if key == "$and" else Either)([self._nested(key, one) for one in value])
        if key in _NEVER_KEYS or (key.startswith("$") and not _has_operators(value)):
            raise ValidationError(
                f"metadata has the operator {key!r} in place of a key: give each key a value or"
                f" {', '.join(OPERATORS)}, and join them with $and, $or and $not. A key that starts"
                ' with $ needs its operator spelled out, as in {"$ref": {"$eq": 1}}'
            )
        return All(list(self._tests_of(key, value)))

    def _nested(self, operator: str, value: object) -> Condition:
        if not (isinstance(value, dict) and value):
            rule = 'must be an object with conditions, such as {"pages": 3}'
            raise validate.refusal(f"a part of {operator} in metadata", rule, value)
        return self.conditions(value)

    def _tests_of(self, key: str, value: Any) -> Iterator[Condition]:
        for operator, operand in value.items() if _has_operators(value) else [("$eq", value)]:
            self._tests += 1
            if self._tests > MOST_TESTS:
                raise ValidationError(
                    f"a filter's metadata is over the limit of {MOST_TESTS:,} conditions:"
                    " $in takes many values as one"
                )
            yield self._test(key, operator, operand)

    def _test(self, key: str, operator: str, operand: Any) -> Condition:
        validate.choice(f"an operator in metadata[{key!r}]", operator, OPERATORS)
        field = f"{operator} of metadata[{key!r}]"
        if operator == "$not":
            if operand == {}:  # It would match, or forget, everything.
                raise validate.refusal(field, "must hold a condition", operand)
            return Not(All(list(self._tests_of(key, operand))))
        if operator == "$exists":
            if not isinstance(operand, bool):
                raise validate.refusal(field, "must be true or false", operand)
            return Test(key, operator) if operand else Not(Test(key, operator))
        if operator in ORDERINGS and type(operand) not in (int, float, str):
            raise validate.refusal(field, "must be a number or text", operand)
        if operator in ORDERINGS or operator == "$contains":
            return Test(key, operator, operand)
        values = [operand] if operator in ("$eq", "$ne") else operand
        if not isinstance(values, list):
            raise validate.refusal(field, "must be a list", operand)
        return (
            Test(key, "$in", values)
            if operator in ("$eq", "$in")
            else Not(Test(key, "$in", values))
        )


def _has_operators(value: object) -> bool:
    return isinstance(value, dict) and any(name.startswith("$") for name in value)
