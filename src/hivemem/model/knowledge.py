"""What is concluded from experiences: insights within a collective, and wisdom across them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

InsightType: TypeAlias = Literal["pattern", "synthesis", "abstraction", "correlation"]


@dataclass(frozen=True, slots=True)
class Insight:
    """Knowledge derived from the experiences in `sources`."""

    id: UUID
    content: str
    type: InsightType
    sources: tuple[UUID, ...]
    confidence: float
    tags: tuple[str, ...]
    agent: str | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class InsightHit:
    """A result of `insights.search`. `score` ranks it, and `similarity` is the cosine."""

    insight: Insight
    score: float
    similarity: float | None


@dataclass(frozen=True, slots=True)
class Pattern:
    """A piece of an owner's wisdom. `sources` names the collectives where it was seen."""

    id: UUID
    content: str
    category: str
    sources: tuple[str, ...]
    confidence: float
    tags: tuple[str, ...]
    owner: str | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class PatternHit:
    """A result of `wisdom.search`. `score` ranks it, and `similarity` is the cosine."""

    pattern: Pattern
    score: float
    similarity: float | None
