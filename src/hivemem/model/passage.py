"""A part of an experience's content."""

from dataclasses import dataclass
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]
"""A start and an end, in characters."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A part of an experience's content.

    Attributes:
        text: The part itself, which equals `content[start:end]`.
        start: The position of its first character.
        end: The position after its last character.
    """

    text: str
    start: int
    end: int
