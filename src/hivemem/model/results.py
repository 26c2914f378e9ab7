"""What the calls of `Database` and `Collective` return."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, TypeAlias, TypeVar
from uuid import UUID

from hivemem.model.experience import Experience
from hivemem.model.passage import Passage

T = TypeVar("T")
Mode: TypeAlias = Literal["hybrid", "vector", "keyword"]
ForgetAction: TypeAlias = Literal["archive", "delete", "redact", "purge"]


class Page(list[T]):
    """A list that says whether a limit cut it: `next` is the `after` of the rest, or None."""

    next: str | None

    def __init__(self, items: Iterable[T] = (), next: str | None = None) -> None:
        super().__init__(items)
        self.next = next


@dataclass(frozen=True, slots=True)
class Hit:
    """A search result. `score` ranks it and is the sum of `parts`; `similarity` is the cosine.

    `disputed` names the other side of each `supersedes` link that lacked the right to take effect.
    If any hit of a search is long, `passages` has each hit's best few, best first, with scores that
    compare across the hits.
    """

    experience: Experience
    score: float
    similarity: float | None
    parts: dict[str, float] = field(hash=False)
    disputed: tuple[UUID, ...] = ()
    passages: tuple[tuple[Passage, float], ...] = field(default=(), repr=False, compare=False)
    collective: str | None = field(default=None, compare=False)
    """The name of the collective that it was found in."""

    @property
    def passage(self) -> Passage:
        """The part of the content that matched best, which is all of a short one."""
        content = self.experience.content
        return self.passages[0][0] if self.passages else Passage(content, 0, len(content))

    def explain(self) -> str:
        """The score as a sum of its signals."""
        terms = " + ".join(f"{name} {value:.3f}" for name, value in self.parts.items())
        return f"{self.score:.3f} = {terms}"


Rerank: TypeAlias = Callable[[str, Sequence[Hit]], Iterable[float]]
"""Given the query and candidate hits, returns a new score for each."""


@dataclass(frozen=True, slots=True)
class Change:
    """One entry of the feed: `agent` did `type` to the `entity` with this `id`."""

    cursor: str
    type: str
    entity: str
    id: UUID
    agent: str | None
    time: datetime


@dataclass(frozen=True, slots=True)
class CollectiveInfo:
    """A collective, as `db.collectives.list` describes it."""

    id: UUID
    name: str
    owner: str | None
    embedder: str | None
    dimension: int | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Stats:
    """What a handle can see of its collective. `bytes` counts content, metadata and vectors."""

    backend: str
    experiences: int
    archived: int
    deleted: int
    bytes: int
    oldest: datetime | None
    newest: datetime | None


@dataclass(frozen=True, slots=True)
class CheckReport:
    """The faults that `db.check` found. It is true when there are none."""

    problems: tuple[str, ...]
    notes: tuple[str, ...] = ()
    """Upkeep that is due in a sound database."""

    @property
    def ok(self) -> bool:
        """Whether there are no problems."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok
