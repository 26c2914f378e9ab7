"""How a framework's names and conditions are put in hivemem's terms."""

from collections.abc import Mapping
from typing import Any

from hivemem.model import validate


def prefix_of(*names: str) -> str:
    """The start of a key. Different lists of the same length never give overlapping prefixes."""
    escaped = (validate.string("name", n).replace("%", "%25").replace(":", "%3A") for n in names)
    return f"{':'.join(escaped)}:"


def equal_to(values: Mapping[str, Any] | None) -> dict[str, Any]:
    """A condition on metadata in which no value is read as an operator."""
    return {key: {"$eq": value} for key, value in (values or {}).items()}
