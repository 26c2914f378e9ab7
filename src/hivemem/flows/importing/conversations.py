"""Adds a file's conversations to sessions, message by message."""

from hivemem.flows.importing.job import DELETED, Job, Report, removed
from hivemem.flows.sessions import saving
from hivemem.formats import Conversation
from hivemem.formats.items import ROLES
from hivemem.formats.source import at
from hivemem.kernel.store import Actor
from hivemem.model import ids, validate
from hivemem.records.sessions import sessions
from hivemem.records.sessions.sessions import SESSIONS


def check(actor: Actor, chat: Conversation, report: Report) -> None:
    with at(chat.location):
        name, entries = saving.name_of(chat.session), _entries(actor, chat)
        validate.json_object("the conversation's metadata", chat.metadata)
        for entry in entries:
            if entry.turn:
                validate.text("a message's text", entry.turn.text)
                validate.optional(validate.name, "a message's name", entry.turn.speaker)
    with actor.read() as view:
        session = sessions.named(view, name)
        if session and saving.appending(view, session, entries).added:
            reason = "messages joined a session that was there already (see --key-prefix)"
            report.notes.add(chat.location, reason)
    for message in chat.messages:
        if message.body.get("role", "tool") not in ROLES:
            reason = "a message cannot be searched, since its role is not 'user' or 'assistant'"
            report.notes.add(chat.location, reason)
    if not _can_index(actor):
        reason = (
            f"messages cannot be searched, since {actor.state.collective.name!r} has no embedder"
        )
        report.notes.add(chat.location, reason)


def store(actor: Actor, job: Job, chat: Conversation, report: Report) -> None:
    entries = _entries(actor, chat)
    with actor.read() as view:
        session = sessions.named(view, chat.session)
        id = ids.derived("session", chat.session)
        if session is None and not job.revive and removed(view, SESSIONS.entity, [id]):
            report.skipped.add(chat.location, DELETED)
            return
        fresh = saving.appending(view, session, entries).added
    added = 0
    if fresh:
        fields = {"metadata": chat.metadata} if chat.metadata and session is None else {}
        added = saving.store(actor, chat.session, entries, saving.appending, None, fields)
    report.added["messages"] += added
    report.unchanged["messages"] += len(entries) - added


def _entries(actor: Actor, chat: Conversation) -> list[saving.NewMessage]:
    return saving.entries_of(
        [message.body for message in chat.messages],
        _can_index(actor),
        [message.key for message in chat.messages],
        [message.created_at for message in chat.messages],
    )


def _can_index(actor: Actor) -> bool:
    return bool(actor.state.collective.embedder or not actor.state.collective.dimension)
