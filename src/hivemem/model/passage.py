"""A part of an experience's content."""

from dataclasses import dataclass
from typing import TypeAlias

Span: TypeAlias = tuple[int, int]
"""A start and an end, in characters."""


@dataclass(frozen=True, slots=True)
class Passage:
    """`text` is `content[start:end]`."""

    text: str
    start: int
    end: int
