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
"""How a search ranks: by meaning and words together, by meaning alone, or by words alone."""
ForgetAction: TypeAlias = Literal["archive", "delete", "redact", "purge"]
"""What `forget` does to each match."""


class Page(list[T]):
    """A list of results that may have been cut short by a `limit`.

    Attributes:
        next: Pass this as `after` to get the following page. It is None on the last page.
    """

    next: str | None

    def __init__(self, items: Iterable[T] = (), next: str | None = None) -> None:
        super().__init__(items)
        self.next = next


@dataclass(frozen=True, slots=True)
class Hit:
    """One result of a search.

    Attributes:
        experience: The experience that was found.
        score: What the hits are ranked by. Compare it only with scores from the same search.
        similarity: The cosine similarity to the query, or None in a keyword search.
        parts: What each signal, such as `"vector"` or `"keyword"`, added to the score.
        disputed: The ids of the experiences that tried to correct this one, or that this one tried
            to correct, without the permission to do so.
        passages: Its best few passages with their scores, best first. These scores can be compared
            between hits. It is empty unless at least one hit of the search is long.
        collective: The name of the collective that it was found in.
    """

    experience: Experience
    score: float
    similarity: float | None
    parts: dict[str, float] = field(hash=False)
    disputed: tuple[UUID, ...] = ()
    passages: tuple[tuple[Passage, float], ...] = field(default=(), repr=False, compare=False)
    collective: str | None = field(default=None, compare=False)

    @property
    def passage(self) -> Passage:
        """The part of the content that matched best. For a short text, that is all of it."""
        content = self.experience.content
        return self.passages[0][0] if self.passages else Passage(content, 0, len(content))

    def explain(self) -> str:
        """Show how the score adds up, such as `0.900 = vector 0.600 + keyword 0.300`."""
        terms = " + ".join(f"{name} {value:.3f}" for name, value in self.parts.items())
        return f"{self.score:.3f} = {terms}"


Rerank: TypeAlias = Callable[[str, Sequence[Hit]], Iterable[float]]
"""A function that takes the query and the best hits, and returns a new score for each."""


@dataclass(frozen=True, slots=True)
class Change:
    """One entry of the change feed. It holds no content, so read the record by its `id`.

    Attributes:
        cursor: Its place in the feed. Pass it as `after` to get the changes that follow.
        type: What happened, such as `"created"` or `"archived"`. New types may be added.
        entity: The type of record that changed, such as `"experience"` or `"session"`.
        id: The id of that record.
        agent: The agent that made the change, or None for the owner.
        time: When it was made.
    """

    cursor: str
    type: str
    entity: str
    id: UUID
    agent: str | None
    time: datetime


@dataclass(frozen=True, slots=True)
class CollectiveInfo:
    """A description of a collective.

    Attributes:
        id: Its id, which stays the same if it is renamed.
        name: Its name.
        owner: The label that groups it with the collectives that share its wisdom, if any.
        embedder: The name of its embedder, or None if it has none.
        dimension: The length of its vectors, or None if it is searched by keyword only.
        created_at: When it was created.
    """

    id: UUID
    name: str
    owner: str | None
    embedder: str | None
    dimension: int | None
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Stats:
    """The result of `stats`. It counts only the experiences that the handle may read.

    Attributes:
        backend: `"sqlite"` or `"postgres"`.
        experiences: How many are neither archived nor deleted.
        archived: How many are archived.
        deleted: How many are soft-deleted.
        bytes: The size of the content, metadata and vectors of all three sorts.
        oldest: The earliest `created_at` of those in `experiences`, or None if there are none.
        newest: The latest such `created_at`.
    """

    backend: str
    experiences: int
    archived: int
    deleted: int
    bytes: int
    oldest: datetime | None
    newest: datetime | None


@dataclass(frozen=True, slots=True)
class CheckReport:
    """The result of `db.check`. It counts as true if no problem was found.

    Attributes:
        problems: A description of each fault.
        notes: Maintenance that is due. These are not faults.
    """

    problems: tuple[str, ...]
    notes: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        """True if no problem was found."""
        return not self.problems

    def __bool__(self) -> bool:
        return self.ok
