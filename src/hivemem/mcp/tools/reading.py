"""The tools that find and show memories."""

import re
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from pydantic import field_validator

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.errors import ConflictError, NotFoundError, ValidationError
from hivemem.mcp import entries, replies
from hivemem.mcp.tools.base import Reading, field
from hivemem.mcp.window import Window
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter
from hivemem.model.kinds import Kind
from hivemem.model.results import Hit, Mode

MOST_LINKS = 10  # A judgement: enough to follow up, without crowding out the memory itself.


class Search(Reading):
    """Find memories by meaning and by keyword, best first. The nearest are returned even when none
    is relevant, so judge them by their content. Without a query, list the latest that pass the
    filters."""

    query: str | None = field("A question, or words that the memory would contain.")
    k: int = field("How many memories.", 10, ge=1, le=100)
    mode: Mode | None = field("'keyword' suits exact names and codes. The default is 'hybrid'.")
    tags: list[str] | None = field("Only with any of these tags.")
    files: list[str] | None = field("Only about any of these files.")
    file_globs: list[str] | None = field("Only about files like 'src/**/*.py'.")
    kinds: list[Kind] | None = None
    pinned: bool | None = None
    metadata: dict[str, object] | None = field('As in {"site.city": "Oslo", "n": {"$gt": 3}}.')
    by: str | None = field("Only what this agent recorded.")
    since: datetime | None = field("Only from this time on. UTC unless it has a zone.")
    as_of: datetime | None = field("What held at this time.")

    @field_validator("since", "as_of", mode="before")
    @classmethod
    def _refuse_a_bare_year(cls, value: object) -> object:
        """Pydantic would read 2025 or 20250301 as seconds since 1970."""
        if re.fullmatch(r"\d{4}|\d{6}|\d{8}", str(value)):
            raise ValueError("give a date such as 2025-03-01")
        return value

    def run(self, project: Collective, window: Window) -> replies.Memories:
        hits = self._hits(project, window)
        reply = replies.Memories.of_hits(hits, self.query or "")
        reply.mark_stale(window.marks(project).stale([hit.experience for hit in hits]))
        if any(hit.disputed for hit in hits):
            reply.notes.append(
                "`disputed` lists the other side of a correction by an agent that may not change"
                " the original. The original stands."
            )
        return reply

    def _hits(self, project: Collective, window: Window) -> list[Hit]:
        where = Filter(
            tags=self.tags or None,
            files=[*self.files, *window.file_names(self.files)] if self.files else None,
            file_globs=self.file_globs or None,
            kinds=self.kinds or None,
            pinned=self.pinned,
            metadata=self.metadata,
            agent=self.by,
            since=_with_zone(self.since),
        )
        as_of = _with_zone(self.as_of)
        if self.query and not self.query.isspace():
            return project.search(
                self.query, k=self.k, mode=self.mode, where=where, timezone="local", as_of=as_of
            )
        # Unlike `recent`, a context puts corrections in the place of what they supersede.
        found = project.context(where=where, recent=self.k, pinned=0, insights=0, as_of=as_of)
        sides = [(link.source, link.target) for link in found.disputes]
        sides += [pair[::-1] for pair in sides]
        return [
            Hit(one, 0.0, None, {}, tuple(other for id, other in sides if id == one.id))
            for one in found.recent
        ]


class Get(Reading):
    """Read one memory in full, with its links. Every tool takes a memory by its id, by the last 8
    digits of that, as briefings show, or by its key."""

    id: str
    offset: int = field("Characters to skip, to read on.", 0, ge=0)

    def run(self, project: Collective, window: Window) -> replies.Whole:
        project, found = self._find(project, window)
        marks = window.marks(project)
        if self.offset >= len(found.content):
            raise ValidationError(f"offset must be under its length, {len(found.content)}")
        links = project.relations.list(found.id, limit=MOST_LINKS)
        reply = replies.Whole.of(found, links, self.offset)
        reply.mark_stale(marks.stale([found]))
        if correction := marks.superseded([found]).get(found.id):
            reply.memory.superseded_by = str(correction)
        if links.next:
            reply.notes.append(f"Only its first {MOST_LINKS} links are shown.")
        return reply

    def _find(self, project: Collective, window: Window) -> tuple[Collective, Experience]:
        try:
            return project, lookup.named(project, self.id)
        except NotFoundError:
            for other in window.also:
                with suppress(NotFoundError):
                    return other, lookup.named(other, self.id)
            raise


class Context(Reading):
    """Get a briefing before you start a task: pinned rules, related and recent memories, insights,
    known contradictions, and what the other agents are working on."""

    query: str | None = field("The task. Without it, the briefing is on what is recent.")
    tags: list[str] | None = field("Only memories with any of these tags.")

    def run(self, project: Collective, window: Window) -> replies.Briefing:
        found = project.context(self.query, where=Filter(tags=self.tags or None), timezone="local")
        reply = replies.Briefing.of(partial(window.marks(project).briefing, found))
        if taken := sum(not window.holds(project, one) for one in project.claims.list()):
            reply.notes.append(f"Claims held by others: {taken}. Call `claim` to see them.")
        return reply


class Changes(Reading):
    """List what has been recorded, changed or removed, oldest first. Pass the reply's `cursor` as
    `after` next time to get only what is new. `more` says that there is more already."""

    after: str | None = field("A cursor, or 'now' to get one. Without it, from the beginning.")
    limit: int = field("How many changes.", 50, ge=1, le=200)

    def run(self, project: Collective, window: Window) -> replies.Feed:
        # Taken first, so that a change made during this call comes after it.
        with project.watch() as watch:
            now = watch.cursor
        try:
            page = project.changes(now if self.after == "now" else self.after, self.limit)
        except ConflictError as error:
            raise ConflictError(f"{error}. Call `changes` with after='now' to go on") from None
        touched = Filter(
            ids=[one.id for one in page], include_archived=True, include_superseded=True
        )
        contents = {found.id: found.content for found in project.list(touched)}
        changes = [
            entries.Change(
                cursor=one.cursor,
                type=one.type,
                entity=one.entity,
                id=str(one.id),
                agent=one.agent,
                time=entries.when(one.time),
                content=contents.get(one.id),
            )
            for one in page
        ]
        cursor = page.next or max([now, *(one.cursor for one in page)])
        return replies.Feed(changes=changes, cursor=cursor, more=page.next is not None)


def _with_zone(time: datetime | None) -> datetime | None:
    return time and time.replace(tzinfo=time.tzinfo or UTC)
