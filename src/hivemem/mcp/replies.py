"""What the tools return, and how a reply is cut to a budget of tokens."""

import json
from bisect import bisect_left
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self
from uuid import UUID

from pydantic import BaseModel, PrivateAttr

from hivemem.flows import stale
from hivemem.mcp.entries import Agent, Change, Claim, Entry, Link, Memory, Message
from hivemem.model.briefing import TOKEN_BYTES, estimated_tokens
from hivemem.model.excerpts import Excerpt, by_merit
from hivemem.model.experience import Experience
from hivemem.model.graph import Relation
from hivemem.model.results import Hit

SHORTEST = 200
"""Characters to which entries are cut before any is left out: a sentence or two."""


class Reply(BaseModel):
    notes: list[str] = []

    def as_data(self) -> dict[str, Any]:
        data = self.model_dump(exclude_none=True, exclude={"notes"})
        return data | {"notes": self.notes} if self.notes else data

    def as_text(self) -> str:
        return json.dumps(self.as_data(), ensure_ascii=False, separators=(",", ":"))

    def fits(self, tokens: int) -> bool:
        return estimated_tokens(self.as_text()) <= tokens

    def within(self, tokens: int) -> Self:
        return self


class Done(Reply):
    id: str
    version: int | None = None


class Recorded(Done):
    near_duplicates: list[Memory] | None = None


class Mail(Reply):
    """The id of a message that was sent, or the messages that were read."""

    id: str | None = None
    messages: list[Message] | None = None


class Briefing(Reply):
    text: str
    _render: Callable[[int], str] = PrivateAttr()

    @classmethod
    def of(cls, render: Callable[[int], str]) -> Self:
        """`within` renders the text later, to fit the tokens that the notes leave."""
        reply = cls(text="")
        reply._render = render
        return reply

    def within(self, tokens: int) -> Self:
        text = self._render(max(tokens - estimated_tokens(self.as_text()), 0))
        return self.model_copy(update={"text": text or "Nothing is known yet."})

    def as_text(self) -> str:
        return "\n\n".join([self.text, *self.notes])


class OfMemories(Reply):
    def shown(self) -> list[Memory]:
        raise NotImplementedError

    def mark_stale(self, changes: Mapping[UUID, dict[str, stale.Change]]) -> None:
        for memory in self.shown():
            if found := changes.get(UUID(memory.id)):
                memory.stale = stale.in_words(found)
        if changes:
            self.notes.append(
                "Check a `stale` memory against its files. If it still holds, `update` it with"
                " the same `files`."
            )


class Whole(OfMemories):
    """Over budget, links are left out first, and then the end of the content."""

    memory: Memory
    links: list[Link] | None = None
    _offset: int = 0

    @classmethod
    def of(cls, found: Experience, links: Sequence[Relation], offset: int) -> Self:
        ends = [
            Link(source=str(one.source), type=one.type, target=str(one.target)) for one in links
        ]
        reply = cls(
            memory=Memory.of(found), links=[one.shortened(SHORTEST) for one in ends] or None
        )
        reply.memory.content, reply._offset = found.content[offset:], offset
        return reply

    def shown(self) -> list[Memory]:
        return [self.memory]

    def within(self, tokens: int) -> Self:
        if self.fits(tokens):
            return self
        return self._cut(_most(1, TOKEN_BYTES * tokens, lambda n: self._cut(n).fits(tokens)))

    def _cut(self, chars: int) -> Self:
        note = "Cut to fit. Raise max_tokens"
        if chars < len(self.memory.content):
            note += f", or read on with offset={self._offset + chars}"
        memory = self.memory.with_content(self.memory.content[:chars], chars)
        return self.model_copy(
            update={"memory": memory, "links": None, "notes": [f"{note}.", *self.notes]}
        )


class Listing(Reply):
    """Over budget, the longest entries are shortened first, and then the last are left out."""

    listed: ClassVar[str]
    remedy: ClassVar[str] = "Raise max_tokens for more."
    truncated: bool = False

    def within(self, tokens: int) -> Self:
        if self.fits(tokens):
            return self
        listed = len(getattr(self, self.listed))
        count = _most(1, listed, lambda n: self._cut(n, SHORTEST).fits(tokens))
        chars = _most(1, TOKEN_BYTES * tokens, lambda n: self._cut(count, n).fits(tokens))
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


class Memories(Listing, OfMemories):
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

    def shown(self) -> list[Memory]:
        return self.memories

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


class Claims(Listing):
    listed = "claims"
    claims: list[Claim]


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


def _most(least: int, most: int, fits: Callable[[int], bool]) -> int:
    """The largest number that fits, or else `least`."""
    return least + bisect_left(range(least + 1, most + 1), True, key=lambda n: not fits(n))
