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
"""What an experience is about. Each kind but `"generic"` has a class for its `details`."""
Severity: TypeAlias = Literal["low", "medium", "high", "critical"]
"""How serious a `Difficulty` is."""
KINDS: tuple[str, ...] = get_args(Kind)


@dataclass(frozen=True)
class Difficulty:
    """The `details` of an experience about an obstacle.

    Attributes:
        description: What stood in the way.
        severity: How serious it was.
    """

    description: str
    severity: Severity = "medium"


@dataclass(frozen=True)
class Solution:
    """The `details` of an experience about an attempt to solve a problem.

    Attributes:
        problem: What was wrong.
        approach: What was tried.
        worked: Whether that solved it.
    """

    problem: str
    approach: str
    worked: bool = True


@dataclass(frozen=True)
class ErrorPattern:
    """The `details` of an experience about an error that keeps coming back.

    Attributes:
        signature: How to recognise the error, such as its message.
        fix: What to do when it happens.
        prevention: How to keep it from happening.
    """

    signature: str
    fix: str = ""
    prevention: str = ""


@dataclass(frozen=True)
class SuccessPattern:
    """The `details` of an experience about an approach that works well.

    Attributes:
        task_type: The type of task that it suits.
        approach: What to do.
        quality: How well it works, from 0 to 1.
    """

    task_type: str
    approach: str
    quality: float = 0.5


@dataclass(frozen=True)
class UserPreference:
    """The `details` of an experience about what a user likes.

    Attributes:
        category: The subject, such as `"formatting"`.
        preference: What the user prefers.
        strength: How strongly, from 0 to 1.
    """

    category: str
    preference: str
    strength: float = 0.5


@dataclass(frozen=True)
class ArchitecturalDecision:
    """The `details` of an experience about a design choice.

    Attributes:
        decision: What was decided.
        rationale: Why.
    """

    decision: str
    rationale: str = ""


@dataclass(frozen=True)
class TechInsight:
    """The `details` of an experience about a technology.

    Attributes:
        technology: The tool, library or language.
        insight: What was learned about it.
    """

    technology: str
    insight: str


@dataclass(frozen=True)
class Fact:
    """The `details` of an experience that states a fact.

    Attributes:
        statement: What is true.
        source: Where that was learned.
    """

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
"""The structured fields of an experience, whose class depends on its kind."""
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
