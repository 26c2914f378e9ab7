"""What the tools return, and how a reply is cut to a budget of tokens."""

import json
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import datetime
from typing import Any, ClassVar, Self

from pydantic import BaseModel

from hivemem.model.briefing import TOKEN_BYTES, estimated_tokens
from hivemem.model.excerpts import Excerpt, by_merit
from hivemem.model.experience import Experience
from hivemem.model.results import Hit

SHORTEST = 200
"""Characters to which entries are cut before any is left out: a sentence or two."""
MOST_OPPONENTS = 3  # A judgement: enough to look into, and no agent can fill a reply with them.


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
    long_fields = ("content", "key", "agent", "details", "tags", "files", "metadata")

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
            score=None if score is None else round(score, 3),
        )

    @classmethod
    def of_hit(cls, hit: Hit) -> Self:
        disputed = [str(id) for id in hit.disputed[:MOST_OPPONENTS]] or None
        return cls.of(hit.experience, hit.score).model_copy(update={"disputed": disputed})

    def with_content(self, excerpt: str, chars: int) -> Self:
        """With its other long fields shortened to `chars`."""
        rest = self.model_copy(update={"content": ""}).shortened(chars)
        cut = rest.cut or excerpt != self.content or None
        return rest.model_copy(update={"content": excerpt, "cut": cut})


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
    cut: bool | None = None


class Reply(BaseModel):
    notes: list[str] = []

    def as_data(self) -> dict[str, Any]:
        data = self.model_dump(exclude_none=True, exclude={"notes"})
        return data | {"notes": self.notes} if self.notes else data

    def as_text(self) -> str:
        return json.dumps(self.as_data(), ensure_ascii=False, separators=(",", ":"))

    def within(self, tokens: int) -> Self:
        return self


class Done(Reply):
    id: str
    version: int | None = None


class Recorded(Done):
    near_duplicates: list[Memory] | None = None


class Briefing(Reply):
    text: str

    def as_text(self) -> str:
        return "\n\n".join([self.text, *self.notes])


class Listing(Reply):
    """Over budget, the longest entries are shortened first, and then the last are left out."""

    listed: ClassVar[str]
    remedy: ClassVar[str] = "Raise max_tokens for more."
    truncated: bool = False

    def within(self, tokens: int) -> Self:
        def fits(reply: Reply) -> bool:
            return estimated_tokens(reply.as_text()) <= tokens

        if fits(self):
            return self
        count = _most(1, len(getattr(self, self.listed)), lambda n: fits(self._cut(n, SHORTEST)))
        chars = _most(1, TOKEN_BYTES * tokens, lambda n: fits(self._cut(count, n)))
        return self._cut(count, chars)

    def _cut(self, count: int, chars: int) -> Self:
        entries: list[Entry] = getattr(self, self.listed)
        kept = self._shortened(entries[:count], chars)
        note = f"Cut to fit: {len(kept)} of {len(entries)} shown. {self.remedy}"
        return self.model_copy(
            update={self.listed: kept, "truncated": True, "notes": [note, *self.notes]}
        )

    def _shortened(self, entries: list[Any], chars: int) -> list[Any]:
        return [entry.shortened(chars) for entry in entries]


class Memories(Listing):
    listed = "memories"
    memories: list[Memory]
    _excerpts: Sequence[Excerpt] = ()
    _by_merit: Sequence[tuple[int, int]] = ()

    @classmethod
    def of_hits(cls, hits: Sequence[Hit], query: str) -> Self:
        """If they are over budget, what is shown of each is the part that matches."""
        reply = cls(memories=[Memory.of_hit(hit) for hit in hits])
        reply._excerpts = [Excerpt.of(hit, query) for hit in hits]
        reply._by_merit = by_merit(hits)
        return reply

    def _shortened(self, entries: list[Memory], chars: int) -> list[Memory]:
        """Each hit gets `SHORTEST`, and all the rest goes to the best passages first."""
        if not self._excerpts:
            return super()._shortened(entries, chars)
        shares = [min(chars, SHORTEST)] * len(entries)
        spare, wanted = chars * len(entries) - sum(shares), [0] * len(entries)
        for at, part in self._by_merit:
            if at < len(entries):
                wanted[at] += len(self._excerpts[at].passages[part].text)
                more = min(spare, max(wanted[at] - shares[at], 0))
                shares[at], spare = shares[at] + more, spare - more
        return [
            entry.with_content(excerpt.within(share), chars)
            for entry, excerpt, share in zip(entries, self._excerpts, shares, strict=False)
        ]


class Agents(Listing):
    listed = "agents"
    agents: list[Agent]


class Feed(Listing):
    listed = "changes"
    remedy = "Call again with after=cursor."
    changes: list[Change]
    cursor: str
    more: bool

    def _cut(self, count: int, chars: int) -> Self:
        cut = super()._cut(count, chars)
        if count < len(self.changes):
            cut.cursor, cut.more = cut.changes[-1].cursor, True
        return cut


def when(time: datetime) -> str:
    return time.isoformat(timespec="seconds").replace("+00:00", "Z")


def _most(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The largest number that fits, or else `least`."""
    return least + bisect_left(range(least + 1, most + 1), True, key=lambda n: not fits(n))
