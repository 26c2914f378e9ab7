"""The tools. A class's docstring and fields are what the model reads, and all that it can pass."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BaseModel, ConfigDict, Field

from hivemem.api.collective import Collective
from hivemem.errors import ConflictError, HivememError, ValidationError
from hivemem.mcp import duplicates, replies
from hivemem.mcp.replies import Memory
from hivemem.model.access import EVERYONE, Grantee, Group
from hivemem.model.experience import Scope, Tier
from hivemem.model.filter import Filter
from hivemem.model.kinds import Kind
from hivemem.model.results import Mode

DEFAULT_TOKENS = 2000  # The same default as `hivemem context --max-tokens`.
NOTE_TOKENS = 80  # Room for the two-sentence note on others' changes, with its cursor.

Id = Annotated[str, Field(description="A memory's id, as another tool returned it.")]
Fraction = Annotated[float, Field(ge=0, le=1)]
Seconds = Annotated[float, Field(gt=0, le=1e10)]


def field(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default, description=description, **limits)


class Tool(BaseModel):
    # An unknown argument, such as `agent`, is refused: ignoring it would look like obeying it.
    model_config = ConfigDict(extra="forbid")
    destructive: ClassVar[bool] = False

    def run(self, project: Collective) -> replies.Reply:
        raise NotImplementedError


class Budgeted(Tool):
    max_tokens: int = field("The most that the reply may take.", DEFAULT_TOKENS, ge=300, le=100_000)


class Reading(Budgeted):
    """A tool that changes nothing."""


class Writing(Tool):
    tags: list[str] | None = field("Short topic words to filter by.")
    files: list[str] | None = field("Paths of the files that it is about.")
    kind: Kind | None = None
    tier: Tier | None = field("'working' expires after an hour.")
    importance: Fraction | None = field("0.5 is ordinary.")
    confidence: Fraction | None = field("How sure you are; 0.5 is ordinary.")
    metadata: dict[str, Any] | None = None
    scope: Scope | None = field("'private' hides it from other agents until you `share` it.")
    ttl: Seconds | None = field("Seconds until it expires.")

    def given(self) -> dict[str, Any]:
        return self.model_dump(exclude_none=True)


class Record(Writing):
    """Store something worth knowing later, for yourself and the other agents. Give one fact,
    decision or lesson a call. The reply lists any memories that say nearly the same."""

    content: str = field("The memory, in words that make sense without this conversation.", ...)
    key: str | None = field("Your own unique name for it. A known key updates that memory.")

    def run(self, project: Collective) -> replies.Recorded:
        stored = project.record(**self.given())
        reply = replies.Recorded(id=str(stored.id), version=stored.version)
        if stored.quarantine_reason:
            reply.notes.append("It is held for the owner's review, and cannot be found until then.")
            return reply
        with suppress(HivememError):  # An error now would make the model store it again.
            if near := duplicates.near(project, stored):
                reply.near_duplicates = [Memory.of(old).shortened(replies.SHORTEST) for old in near]
                reply.notes.append(
                    "Stored, but it is a near-duplicate. If it adds nothing, `forget` it and"
                    " `reinforce` the earlier one. If it corrects that, `relate` with 'supersedes'."
                )
        return reply


class Search(Reading):
    """Find memories by meaning and by keyword, best first. The nearest are returned even when none
    is relevant, so judge them by their content."""

    query: str = field("A question, or words that the memory would contain.", ...)
    k: int = field("How many memories.", 10, ge=1, le=100)
    mode: Mode | None = field("'keyword' suits exact names and codes. The default is 'hybrid'.")
    tags: list[str] | None = field("Only memories with any of these tags.")
    files: list[str] | None = field("Only memories about any of these files.")
    file_globs: list[str] | None = field("Only memories about files like 'src/**/*.py'.")
    kinds: list[Kind] | None = None
    pinned: bool | None = None
    metadata: dict[str, Any] | None = field('As in {"site.city": "Oslo", "n": {"$gt": 3}}.')
    by: str | None = field("Only memories that this agent recorded.")
    since: datetime | None = field("Only memories from this time on. UTC unless it has a zone.")

    def run(self, project: Collective) -> replies.Memories:
        where = Filter(
            tags=self.tags or None,
            files=self.files or None,
            file_globs=self.file_globs or None,
            kinds=self.kinds or None,
            pinned=self.pinned,
            metadata=self.metadata,
            agent=self.by,
            since=self.since and self.since.replace(tzinfo=self.since.tzinfo or UTC),
        )
        hits = project.search(self.query, k=self.k, mode=self.mode, where=where, timezone="local")
        reply = replies.Memories.of_hits(hits, self.query)
        if any(hit.disputed for hit in hits):
            reply.notes.append(
                "`disputed` lists the other side of a correction by an agent that may not change"
                " the original. The original stands."
            )
        return reply


class Context(Reading):
    """Get a briefing before you start a task: related and recent memories, insights, known
    contradictions, and what the other agents are working on."""

    query: str | None = field("The task. Without it, the briefing is on what is recent.")
    tags: list[str] | None = field("Only memories with any of these tags.")

    def run(self, project: Collective) -> replies.Briefing:
        found = project.context(
            self.query or None, where=Filter(tags=self.tags or None), timezone="local"
        )
        text = found.render(max_tokens=self.max_tokens - NOTE_TOKENS)
        return replies.Briefing(text=text or "Nothing is known yet.")


class Update(Writing):
    """Change the given fields of a memory; a list replaces the old list. Earlier versions are kept.
    To correct another agent's memory, `record` yours and `relate` it with 'supersedes'."""

    destructive = True
    id: Id
    content: str | None = field("The whole new text.")
    expected_version: int | None = field("Refuse if it has changed since you saw this version.")

    def run(self, project: Collective) -> replies.Done:
        if not self.given().keys() - {"id", "expected_version"}:
            raise ValidationError("give a field to change, such as content or tags")
        try:
            stored = project.update(**self.given())
        except ConflictError as error:
            raise ConflictError(f"{error}: `search` for it, and redo your change on that") from None
        return replies.Done(id=str(stored.id), version=stored.version)


class Forget(Tool):
    """Remove a memory that is wrong or no longer of use. The database's owner can bring it back."""

    destructive = True
    id: Id
    action: Literal["delete", "archive"] = field("'archive' only takes it out of search.", "delete")

    def run(self, project: Collective) -> replies.Done:
        (project.delete if self.action == "delete" else project.archive)(self.id)
        return replies.Done(id=self.id)


class Relate(Tool):
    """Link two memories, read as the sentence "source type target". With 'supersedes', the source
    takes the target's place in search and context."""

    source: Id
    target: Id
    type: str = field(
        "supports, contradicts, elaborates, supersedes, implies, related_to, or your own word.",
        "related_to",
    )
    strength: Fraction = 1.0

    def run(self, project: Collective) -> replies.Done:
        reply = replies.Done(id=str(project.relations.add(**self.model_dump()).id))
        target = project.get(self.target) if self.type == "supersedes" else None
        protected = target and (target.pinned or target.scope == "private")
        if protected and not project.access.check(self.target, "write"):
            reply.notes.append("You may not change the target, so both are shown as disputed.")
        return reply


class Reinforce(Tool):
    """Say that you applied a memory and that it helped, which keeps it from going cold."""

    id: Id

    def run(self, project: Collective) -> replies.Done:
        return replies.Done(id=str(project.reinforce(self.id).id))


class Share(Tool):
    """Let others read one of your private memories, or change one of your memories. Give exactly
    one of `to`, `group` and `everyone`."""

    id: Id
    to: str | None = field("An agent's name.")
    group: str | None = field("A group's name.")
    everyone: bool = False
    permission: Literal["read", "write", "delete", "share"] = field(
        "Each includes those before it.", "read"
    )
    ttl: Seconds | None = field("Seconds until the permission ends.")
    revoke: bool = field("Take back what you gave them instead.", False)

    def run(self, project: Collective) -> replies.Done:
        named: list[Grantee | None] = [
            self.to or None,
            Group(self.group) if self.group else None,
            EVERYONE if self.everyone else None,
        ]
        receivers = [one for one in named if one]
        if len(receivers) != 1:
            raise ValidationError("give exactly one of to, group and everyone")
        reply = replies.Done(id=self.id)
        if not self.revoke:
            end = datetime.now(UTC) + timedelta(seconds=self.ttl) if self.ttl else None
            project.access.grant(self.id, receivers[0], self.permission, expires_at=end)
        elif not project.access.revoke(self.id, receivers[0]):
            reply.notes.append("There was no such permission to take back.")
        return reply


class Activity(Budgeted):
    """See which agents are working on what. With `task`, also announce your own work, so that
    nobody repeats it. An announcement lapses in a few minutes unless you make it again."""

    task: str | None = field("What you are working on, in a line.")
    summary: str | None = field("Your plan or progress. It goes with `task`.")
    done: bool = field("End your task.", False)

    def run(self, project: Collective) -> replies.Agents:
        if self.done:
            project.activity.end()
        elif self.task:
            project.activity.register(self.task, self.summary)
        elif self.summary:
            raise ValidationError("give the task along with its summary")
        return replies.Agents(
            agents=[
                replies.Agent(
                    agent=one.agent,
                    task=one.task,
                    summary=one.summary,
                    since=replies.when(one.started_at),
                )
                for one in project.activity.list()
            ]
        )


class Changes(Reading):
    """List what has been recorded, changed or removed, oldest first. Pass the reply's `cursor` as
    `after` next time to get only what is new. `more` says that there is more already."""

    after: str | None = field("A cursor, or 'now' to get one. Without it, from the beginning.")
    limit: int = field("How many changes.", 50, ge=1, le=200)

    def run(self, project: Collective) -> replies.Feed:
        # Taken first, so that a change made during this call comes after it.
        with project.watch() as watch:
            now = watch.cursor
        try:
            page = project.changes(now if self.after == "now" else self.after or None, self.limit)
        except ConflictError as error:
            raise ConflictError(f"{error}. Call `changes` with after='now' to go on") from None
        touched = Filter(
            ids=[one.id for one in page], include_archived=True, include_superseded=True
        )
        contents = {found.id: found.content for found in project.list(touched)}
        changes = [
            replies.Change(
                cursor=one.cursor,
                type=one.type,
                entity=one.entity,
                id=str(one.id),
                agent=one.agent,
                time=replies.when(one.time),
                content=contents.get(one.id),
            )
            for one in page
        ]
        cursor = page.next or max([now, *(one.cursor for one in page)])
        return replies.Feed(changes=changes, cursor=cursor, more=page.next is not None)


TOOLS: dict[str, type[Tool]] = {
    tool.__name__.lower(): tool
    for tool in (
        Record,
        Search,
        Context,
        Update,
        Forget,
        Relate,
        Reinforce,
        Share,
        Activity,
        Changes,
    )
}
