"""The tools that store, change, link and share memories."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, Literal

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.errors import ConflictError, HivememError, ValidationError
from hivemem.mcp import duplicates, replies
from hivemem.mcp.entries import Memory
from hivemem.mcp.tools.base import Fraction, Seconds, Tool, field
from hivemem.mcp.window import Window
from hivemem.model.access import EVERYONE, Grantee, Group
from hivemem.model.experience import Scope, Tier
from hivemem.model.kinds import Kind


class Writing(Tool):
    destructive = True
    tags: list[str] | None = field("Short topic words to filter by.")
    files: list[str] | None = field("Paths of the files that it is about.")
    kind: Kind | None = None
    tier: Tier | None = field("'working' expires after an hour.")
    importance: Fraction | None = field("0.5 is ordinary.")
    confidence: Fraction | None = field("How sure you are; 0.5 is ordinary.")
    metadata: dict[str, Any] | None = None
    scope: Scope | None = field("'private' hides it from other agents until you `share` it.")
    ttl: Seconds | None = field("Seconds until it expires.")

    def given(self, window: Window) -> dict[str, Any]:
        """The memory's fields that the call sets."""
        fields = self.model_dump(
            exclude_none=True, exclude={"id", "expected_version", "supersedes"}
        )
        return fields | {"files": window.file_names(self.files)} if self.files else fields


class Record(Writing):
    """Store something worth knowing later, for yourself and the other agents. Give one fact,
    decision or lesson a call. The reply lists any memories that say nearly the same."""

    content: str = field("The memory, in words that make sense without this conversation.", ...)
    key: str | None = field("Your own unique name for it. A known key updates that memory.")
    supersedes: str | None = field("The id of a memory that this corrects and replaces.")

    def run(self, project: Collective, window: Window) -> replies.Recorded:
        old = lookup.named(project, self.supersedes).id if self.supersedes else None
        stored = project.record(supersedes=old, **self.given(window))
        reply = replies.Recorded(id=str(stored.id), version=stored.version)
        reply.notes += window.marks(project).after_writing(stored, corrects=old)
        if stored.quarantine_reason:
            return reply
        with suppress(HivememError):  # An error now would make the model store it again.
            if near := [one for one in duplicates.near(project, stored) if one.id != old]:
                reply.near_duplicates = [Memory.of(one).shortened(replies.SHORTEST) for one in near]
                reply.notes.append(
                    "Stored, but it is a near-duplicate. If it adds nothing, `forget` it and"
                    " `reinforce` the earlier one. If it corrects that, `relate` with 'supersedes'."
                )
        return reply


class Update(Writing):
    """Change the given fields of a memory; a list replaces the old list. Earlier versions are kept.
    To correct another agent's memory, `record` yours with `supersedes`."""

    id: str
    content: str | None = field("The whole new text.")
    expected_version: int | None = field("Refuse if it has changed since you saw this version.")

    def run(self, project: Collective, window: Window) -> replies.Done:
        if not (given := self.given(window)):
            raise ValidationError("give a field to change, such as content or tags")
        id = lookup.id_of(project, self.id)
        try:
            stored = project.update(id, expected_version=self.expected_version, **given)
        except ConflictError as error:
            raise ConflictError(f"{error}: `get` it, and redo your change on that") from None
        rewritten = bool(given.keys() & {"content", "files"})
        notes = window.marks(project).after_writing(stored, rewritten=rewritten)
        return replies.Done(id=str(stored.id), version=stored.version, notes=notes)


class Forget(Tool):
    """Remove a memory that is wrong or no longer of use. The database's owner can bring it back."""

    destructive = True
    id: str
    action: Literal["delete", "archive"] = field("'archive' only takes it out of search.", "delete")

    def run(self, project: Collective, window: Window) -> replies.Done:
        id = lookup.id_of(project, self.id)
        (project.delete if self.action == "delete" else project.archive)(id)
        return replies.Done(id=id)


class Relate(Tool):
    """Link two memories, by their ids, read as the sentence "source type target". With
    'supersedes', the source takes the target's place in search and context."""

    destructive = True
    source: str
    target: str
    type: str = field(
        "supports, contradicts, elaborates, supersedes, implies, related_to, or your own word.",
        "related_to",
    )
    strength: Fraction = 1.0

    def run(self, project: Collective, window: Window) -> replies.Done:
        source, target = (lookup.id_of(project, end) for end in (self.source, self.target))
        link = project.relations.add(source, target, self.type, strength=self.strength)
        return replies.Done(id=str(link.id), notes=window.marks(project).after_linking(link))


class Reinforce(Tool):
    """Say that you applied a memory and that it helped, which keeps it from going cold."""

    id: str

    def run(self, project: Collective, window: Window) -> replies.Done:
        return replies.Done(id=str(project.reinforce(lookup.id_of(project, self.id)).id))


class Share(Tool):
    """Let others read one of your private memories, or change one of your memories. Give exactly
    one of `to`, `group` and `everyone`."""

    destructive = True
    id: str
    to: str | None = field("An agent's name.")
    group: str | None = field("A group's name.")
    everyone: bool = False
    permission: Literal["read", "write", "delete", "share"] = field(
        "Each includes those before it.", "read"
    )
    ttl: Seconds | None = field("Seconds until the permission ends.")
    revoke: bool = field("Take back what you gave them instead.", False)

    def run(self, project: Collective, window: Window) -> replies.Done:
        named: list[Grantee | None] = [
            self.to,
            Group(self.group) if self.group else None,
            EVERYONE if self.everyone else None,
        ]
        receivers = [one for one in named if one]
        if len(receivers) != 1:
            raise ValidationError("give exactly one of to, group and everyone")
        reply = replies.Done(id=lookup.id_of(project, self.id))
        if not self.revoke:
            end = datetime.now(UTC) + timedelta(seconds=self.ttl) if self.ttl else None
            project.access.grant(reply.id, receivers[0], self.permission, expires_at=end)
        elif not project.access.revoke(reply.id, receivers[0]):
            reply.notes.append("There was no such permission to take back.")
        return reply
