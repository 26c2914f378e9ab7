"""The kinds of experience, and the typed details that each may carry."""

import json
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Any, Literal, TypeAlias, get_args

from hivemem.errors import ValidationError
from hivemem.model import validate

Kind: TypeAlias = Literal[
    "generic",
    "difficulty",
    "solution",
    "error_pattern",
    "success_pattern",
    "user_preference",
    "architectural_decision",
    "tech_insight",
    "fact",
]
Severity: TypeAlias = Literal["low", "medium", "high", "critical"]
KINDS: tuple[str, ...] = get_args(Kind)


@dataclass(frozen=True)
class Difficulty:
    """Something that stood in the way."""

    description: str
    severity: Severity = "medium"


@dataclass(frozen=True)
class Solution:
    """An approach to a problem, and whether it worked."""

    problem: str
    approach: str
    worked: bool = True


@dataclass(frozen=True)
class ErrorPattern:
    """An error that recurs, and what to do about it."""

    signature: str
    fix: str = ""
    prevention: str = ""


@dataclass(frozen=True)
class SuccessPattern:
    """An approach that suits a type of task. Quality runs from 0 to 1."""

    task_type: str
    approach: str
    quality: float = 0.5


@dataclass(frozen=True)
class UserPreference:
    """What a user likes. Strength runs from 0 to 1."""

    category: str
    preference: str
    strength: float = 0.5


@dataclass(frozen=True)
class ArchitecturalDecision:
    """A design choice and its reason."""

    decision: str
    rationale: str = ""


@dataclass(frozen=True)
class TechInsight:
    """Something learned about a technology."""

    technology: str
    insight: str


@dataclass(frozen=True)
class Fact:
    """A statement, and where it comes from."""

    statement: str
    source: str = ""


Details: TypeAlias = (
    Difficulty
    | Solution
    | ErrorPattern
    | SuccessPattern
    | UserPreference
    | ArchitecturalDecision
    | TechInsight
    | Fact
)
DETAILS_OF: dict[str, Any] = dict(zip(KINDS[1:], get_args(Details), strict=True))
KIND_OF = {details: kind for kind, details in DETAILS_OF.items()}

_CHECKS: dict[object, Callable[[str, Any], object]] = {
    str: validate.string,
    float: validate.fraction,
    bool: lambda field, value: bool(validate.flag(field, value)),
    Severity: lambda field, value: validate.choice(field, value, get_args(Severity)),
}


def details_json(kind: str, given: Mapping[str, Any]) -> str:
    """The stored form of a kind's details, with its defaults filled in."""
    if kind not in DETAILS_OF:
        raise ValidationError(f"details need a kind that has them: one of {', '.join(DETAILS_OF)}")
    expected = {field.name: field for field in fields(DETAILS_OF[kind])}
    for name in given:
        validate.choice(f"a field in the details of {kind}", name, expected)
    checked = {}
    for name, field in expected.items():
        if name not in given and field.default is MISSING:
            raise ValidationError(f"the details of {kind} need {name}")
        checked[name] = _CHECKS[field.type](f"details.{name}", given.get(name, field.default))
    return validate.json_object("details", checked)


def stored_details(kind: str, stored: str | None) -> Details | None:
    if stored is None or kind not in DETAILS_OF:
        return None
    details: Details = DETAILS_OF[kind](**json.loads(stored))
    return details
