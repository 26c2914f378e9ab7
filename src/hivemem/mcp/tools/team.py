"""The tools with which agents keep out of each other's way."""

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.errors import ConflictError, HivememError, ValidationError
from hivemem.flows import inbox
from hivemem.mcp import entries, replies
from hivemem.mcp.tools.base import DEFAULT_TOKENS, Budgeted, Tool, field
from hivemem.mcp.window import Window
from hivemem.model.briefing import estimated_tokens
from hivemem.model.claims import DEFAULT_TTL
from hivemem.model.inbox import InboxMessage, name_of, recipient


class Activity(Budgeted):
    """See which agents are working on what. With `task`, also announce your own work, so that
    nobody repeats it. An announcement lapses in a few minutes unless you make it again."""

    task: str | None = field("What you are working on, in a line.")
    summary: str | None = field("Your plan or progress. It goes with `task`.")
    done: bool = field("End your task.", False)

    def run(self, project: Collective, window: Window) -> replies.Agents:
        if self.done:
            project.activity.end(window=window.name)
        elif self.task:
            project.activity.register(self.task, self.summary, window=window.name)
        elif self.summary:
            raise ValidationError("give the task along with its summary")
        return replies.Agents(
            agents=[
                entries.Agent(
                    agent=one.agent,
                    task=one.task,
                    summary=one.summary,
                    since=entries.when(one.started_at),
                    yours=(one.agent, one.window) == (project.agent, window.name) or None,
                )
                for one in project.activity.list()
            ]
        )


class Claim(Budgeted):
    """Reserve files or a task before you work on them, so that other agents are warned off. It
    fails, and takes none, if another's claim overlaps one. Release them when you are done. The
    reply lists everyone's claims, so call it with no arguments to look."""

    names: list[str] | None = field("Paths from the repository's root, globs, or tasks in words.")
    release: bool = field("Give up these names, or without names all of yours.", False)
    ttl: float = field("Seconds that it lasts unless renewed.", DEFAULT_TTL, ge=1)

    def run(self, project: Collective, window: Window) -> replies.Claims:
        names, notes = window.claim_names(self.names or ()), []
        if self.release:
            notes.append(f"Released: {window.release(project, names or None)}.")
        elif names:
            try:
                window.acquire(project, names, self.ttl)
            except ConflictError as error:
                advice = "Nothing was claimed. Work on something else, or `message` the holder"
                raise ConflictError(f"{error}. {advice}") from None
            kept = "are renewed while you run" if window.renews else "end unless you claim again"
            notes.append(f"Claimed. Your claims {kept}.")
        claims = [
            entries.Claim(
                name=one.name,
                agent=one.agent,
                until=entries.when(one.expires_at),
                yours=window.holds(project, one) or None,
            )
            for one in project.claims.list()
        ]
        # Other agents' claims come first, so a tight budget drops the caller's own first.
        return replies.Claims(claims=sorted(claims, key=lambda one: bool(one.yours)), notes=notes)


class Message(Tool):
    """Send a message, which waits until its recipient next runs. With no arguments, read the
    messages that wait for you."""

    text: str | None = None
    to: str | None = field("An agent's name, 'group:NAME', 'everyone' or 'owner'.")
    reply_to: str | None = field("A message's id. Without `to`, its sender gets the answer.")

    def run(self, project: Collective, window: Window) -> replies.Mail:
        if self.text is None:
            if self.to or self.reply_to:
                raise ValidationError("give the text to send, or no arguments to read")
            return _read(project, window)
        asked = lookup.message(project, self.reply_to) if self.reply_to else None
        to = recipient(self.to, asked)
        sent = inbox.send(actor_of(project), to, self.text, asked and asked.id, window.name)
        return replies.Mail(id=str(sent.message.id), notes=[sent.warning] if sent.warning else [])


def _read(project: Collective, window: Window) -> replies.Mail:
    """The oldest messages that fit, and at least one. Each is shown once, so none is cut."""
    waiting = window.unread(project)
    shown: list[entries.Message] = []
    room = DEFAULT_TOKENS
    for entry in map(_entry, waiting):
        if (room := room - estimated_tokens(entry.model_dump_json())) < 0 and shown:
            break
        shown.append(entry)
    reply = replies.Mail(messages=shown)
    try:
        if shown:
            project.inbox.mark_read([one.id for one in shown])
    except HivememError as error:  # As when the caller may only read.
        reply.notes.append(f"These stay unread: {error}.")
    if len(shown) < len(waiting):
        reply.notes.append("More are waiting. Call `message` again.")
    return reply


def _entry(message: InboxMessage) -> entries.Message:
    return entries.Message(
        id=str(message.id),
        sender=name_of(message.sender),
        to=name_of(message.to),
        text=message.text,
        reply_to=str(message.reply_to) if message.reply_to else None,
        created_at=entries.when(message.created_at),
    )
