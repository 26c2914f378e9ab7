"""What is concluded from experiences: insights within a collective, and wisdom across them."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal, TypeAlias
from uuid import UUID

InsightType: TypeAlias = Literal["pattern", "synthesis", "abstraction", "correlation"]
"""What sort of conclusion an insight is."""


@dataclass(frozen=True, slots=True)
class Insight:
    """A conclusion that was drawn from one or more experiences.

    Attributes:
        id: The insight's id.
        content: The conclusion, as text.
        type: What sort of conclusion it is.
        sources: The ids of the experiences that it was drawn from.
        confidence: How sure its author was, from 0 to 1.
        tags: Its labels.
        agent: The agent that stored it, or None for the owner.
        created_at: When it was stored.
    """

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
    """One result of `insights.search`.

    Attributes:
        insight: The insight that was found.
        score: What the results are ranked by. Higher is better.
        similarity: Its cosine similarity to the query, or None in a keyword search.
    """

    insight: Insight
    score: float
    similarity: float | None


@dataclass(frozen=True, slots=True)
class Pattern:
    """A lesson that is shared by the collectives of one owner, as `db.wisdom` stores it.

    Attributes:
        id: The pattern's id.
        content: The lesson, as text.
        category: The category that it was stored under.
        sources: The names of the collectives in which it was seen.
        confidence: How sure its author was, from 0 to 1.
        tags: Its labels.
        owner: The `owner` label of the collectives that share it.
        created_at: When it was stored.
    """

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
    """One result of `wisdom.search`.

    Attributes:
        pattern: The pattern that was found.
        score: What the results are ranked by. Higher is better.
        similarity: Its cosine similarity to the query, or None in a keyword search.
    """

    pattern: Pattern
    score: float
    similarity: float | None
