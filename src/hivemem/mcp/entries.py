"""The things that replies list, as a model sees them."""

from dataclasses import asdict
from datetime import datetime
from typing import Any, ClassVar, Self

from pydantic import BaseModel

from hivemem.model.experience import Experience
from hivemem.model.results import Hit

MOST_OPPONENTS = 3  # Ids in `disputed`. Enough to look into, and too few to flood a reply.


class Entry(BaseModel):
    long_fields: ClassVar[tuple[str, ...]] = ()

    def shortened(self, chars: int) -> Self:
        """Text is cut, and other values are left out."""
        long = {name: getattr(self, name) for name in self.long_fields}
        cuts = {
            name: f"{value[:chars]}…" if isinstance(value, str) else None
            for name, value in long.items()
            if value and len(str(value)) > chars
        }
        return self.model_copy(update={**cuts, "cut": True}) if cuts else self


class Memory(Entry):
    long_fields = ("content", "key", "agent", "details", "tags", "files", "metadata", "stale")

    id: str
    content: str
    key: str | None = None
    version: int
    agent: str | None = None
    created_at: str
    kind: str | None = None
    details: dict[str, Any] | None = None
    tags: list[str] | None = None
    files: list[str] | None = None
    metadata: dict[str, Any] | None = None
    private: bool | None = None
    pinned: bool | None = None
    archived: bool | None = None
    stale: str | None = None
    superseded_by: str | None = None
    score: float | None = None
    disputed: list[str] | None = None
    cut: bool | None = None

    @classmethod
    def of(cls, found: Experience, score: float | None = None) -> Self:
        return cls(
            id=str(found.id),
            content=found.content,
            key=found.key,
            version=found.version,
            agent=found.agent,
            created_at=when(found.created_at),
            kind=None if found.kind == "generic" else found.kind,
            details=asdict(found.details) if found.details else None,
            tags=list(found.tags) or None,
            files=list(found.files) or None,
            metadata=found.metadata or None,
            private=found.scope == "private" or None,
            pinned=found.pinned or None,
            archived=found.archived or None,
            score=None if score is None else round(score, 3),
        )

    @classmethod
    def of_hit(cls, hit: Hit) -> Self:
        disputed = [str(id) for id in hit.disputed[:MOST_OPPONENTS]] or None
        score = hit.score if hit.parts else None  # A hit without parts was listed, not ranked.
        return cls.of(hit.experience, score).model_copy(update={"disputed": disputed})

    def with_content(self, excerpt: str, chars: int) -> Self:
        """A copy that has `excerpt` as its content, and its other long fields cut to `chars`."""
        rest = self.model_copy(update={"content": ""}).shortened(chars)
        cut = rest.cut or excerpt != self.content or None
        return rest.model_copy(update={"content": excerpt, "cut": cut})


class Link(Entry):
    long_fields = ("type",)

    source: str
    type: str
    target: str
    cut: bool | None = None


class Change(Entry):
    long_fields = ("content", "agent")

    cursor: str
    type: str
    entity: str
    id: str
    agent: str | None = None
    time: str
    content: str | None = None
    cut: bool | None = None


class Agent(Entry):
    long_fields = ("agent", "task", "summary")

    agent: str
    task: str
    summary: str | None = None
    since: str
    yours: bool | None = None
    cut: bool | None = None


class Claim(Entry):
    long_fields = ("name", "agent")

    name: str
    agent: str | None = None
    until: str
    yours: bool | None = None
    cut: bool | None = None


class Message(BaseModel):
    id: str
    sender: str
    to: str
    text: str
    reply_to: str | None = None
    created_at: str


def when(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")
