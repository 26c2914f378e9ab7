"""The messages of sessions, in the order of their ids, and their links to remembered turns."""

import json
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, REDACTED, ExperienceRow
from hivemem.kernel.record_type import Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.messages import calls_of, start_of_last
from hivemem.model.session import DREAM_SOURCE, TURN_SOURCE, Session
from hivemem.model.times import to_datetime
from hivemem.records.dream import derivations
from hivemem.records.experiences import lifecycle
from hivemem.records.sessions import sessions
from hivemem.records.sessions.sessions import SESSIONS, SessionRow
from hivemem.sql.clause import Clause
from hivemem.sql.table import Index


class MessageRow(NamedTuple):
    id: bytes
    thread: bytes
    """The id of its session's row."""
    agent: str | None
    created_at: int
    key: str | None
    turn: bytes | None
    """The experience that remembers it."""
    consolidated: int
    body: str
    user: str | None = None
    """The user that it was appended with. Read it through `user_of`."""


def readable(view: View) -> Clause:
    """A message holds the same text as its turn, so it is hidden while the turn is."""
    session = sessions.readable(view)
    in_session = Clause(
        "EXISTS (SELECT 1 FROM sessions s"
        f" WHERE s.cid = r.cid AND s.id = r.thread AND {session.sql})",
        *session.args,
    )
    turn = visibility.experience_at("turn", visibility.readable(view))
    return in_session & (Clause("r.turn IS NULL") | turn)


USER_INDEX = Index(("user",), '"user" IS NOT NULL')
MESSAGES = RecordType(
    "message",
    "messages",
    MessageRow,
    indexes=[
        Index(("thread", "id")),
        Index(("thread", "key"), '"key" IS NOT NULL'),
        Index(("turn",), "turn IS NOT NULL"),
        Index(("consolidated", "thread"), "consolidated = 0"),
        USER_INDEX,
    ],
    readable=readable,
    quiet=True,
    cascade={"thread": SESSIONS},
    editable=("consolidated", "user"),
    added=("user",),
)


def authorize(write: Write, edits: Sequence[Edit[MessageRow]]) -> None:
    """Anyone may append, and remove their own message or one that is past `max_messages`."""
    for old, new in edits:
        if new and new.turn and not old:
            for turn in write.stored_by_id(EXPERIENCES, [new.turn]):
                visibility.require_author(write, turn.agent, "the message's turn")
        elif old and new:
            sessions.require_author(write, write.require(SESSIONS, old.thread), "dream of")
        elif old and old.agent != write.agent:
            session = write.require(SESSIONS, old.thread)
            kept = session.max_messages and latest(write, session, session.max_messages)
            if not kept or (old.id >= kept[0].id and old not in _surplus(write, session)):
                sessions.require_author(write, session, "remove another's message from")


def of(session: SessionRow) -> Clause:
    return Clause("r.thread = ?", session.id)


def user_of(row: MessageRow, session: SessionRow) -> str | None:
    """A message that was stored with no user belongs to the first that its session is given."""
    return row.user or session.user


def latest(view: View, session: SessionRow, limit: int | None = None) -> list[MessageRow]:
    """Oldest first."""
    return view.select(MESSAGES, of(session), order="r.id DESC", limit=limit)[::-1]


def messages_as_sources(rows: Iterable[MessageRow]) -> list[bytes]:
    """The ids under which a dream names these messages, and their turns, as its sources."""
    return [id for row in rows for id in (row.id, row.turn) if id]


def known_keys(view: View, session: SessionRow, keys: list[str]) -> set[str]:
    return set(view.column(MESSAGES, "r.key", of(session) & Clause("r.key = ANY(?)", keys)))


def trim(write: Write, session: SessionRow) -> None:
    if rows := _surplus(write, session):
        write.remove(MESSAGES, rows)


def _surplus(view: View, session: SessionRow) -> list[MessageRow]:
    """The messages past `max_messages`. A tool's call and its results go together."""
    if session.max_messages is None:
        return []
    newest_past = f"ORDER BY r.id DESC LIMIT 1 OFFSET {session.max_messages:d}"
    if not (last := view.column(MESSAGES, "r.id", of(session), newest_past)):
        return []
    rows = view.stored(MESSAGES, of(session) & Clause("r.id <= ?", *last))
    if not any(any(calls_of(json.loads(row.body))) for row in rows):
        return rows
    rows = view.stored(MESSAGES, of(session), order="r.id")
    return rows[: start_of_last([json.loads(row.body) for row in rows], session.max_messages)]


def pop(write: Write, session: SessionRow) -> MessageRow | None:
    """Take back the last message, and with it the turn that remembers it."""
    rows = latest(write, session, 1)
    if not rows:
        return None
    [row] = rows
    authorize(write, [(row, None)])
    write.remove(MESSAGES, rows)
    if row.turn:
        turn = Clause("e.id = ?", row.turn) & visibility.may(write, "delete")
        lifecycle.ACTIONS["delete"].apply(write, write.stored(EXPERIENCES, turn))
    sessions.mark(write, session, "popped", write.now)
    return row


def clear(write: Write, session: SessionRow) -> int:
    sessions.require_author(write, session, "clear")
    visible = counts(write, [session]).get(session.id, 0)
    write.remove(MESSAGES, write.stored(MESSAGES, of(session)))
    sessions.mark(write, session, "cleared", write.now)
    return visible


def delete(write: Write, session: SessionRow, purge_turns: bool) -> None:
    sessions.authorize(write, [(session, None)])
    if purge_turns and (erasure_id := sessions.erasure_id(write, session)):
        # A replica that began a session of the same name may know it by another `erasure_id`.
        derivations.erase_sources(write, [erasure_id, *write.column(MESSAGES, "id", of(session))])
    write.remove(SESSIONS, [session])
    if purge_turns:
        # Found by their fields, since the turns of trimmed messages have no message left.
        turns = _made_of(session.label, session.scope, session.agent, [TURN_SOURCE, DREAM_SOURCE])
        allowed = visibility.known(write) & visibility.may(write, "delete")
        lifecycle.ACTIONS["purge"].apply(write, write.stored(EXPERIENCES, turns & allowed))


def _made_of(label: str, scope: str, agent: str | None, sources: list[str]) -> Clause:
    made = Clause("e.session = ? AND e.scope = ? AND e.source = ANY(?)", label, scope, sources)
    return made & Clause("coalesce(e.agent, '') = ?", agent or "") if scope == "private" else made


def counts(view: View, rows: Sequence[SessionRow]) -> dict[bytes, int]:
    visible = Clause("r.thread = ANY(?)", [row.id for row in rows]) & readable(view)
    sql = f"SELECT thread, count(*) FROM messages r WHERE cid = ? AND {visible.sql} GROUP BY thread"
    return dict(view.tx.rows(sql, (view.cid, *visible.args)))


def described(view: View, rows: Sequence[SessionRow]) -> list[Session]:
    sizes = counts(view, rows)
    return [
        Session(
            row.session,
            row.agent,
            row.user,
            "private" if row.scope == "private" else "collective",
            json.loads(row.metadata or "{}"),
            row.max_messages,
            sizes.get(row.id, 0),
            to_datetime(row.created_at),
            to_datetime(row.updated_at),
        )
        for row in rows
    ]


def keep_users(write: Write, edits: Sequence[Edit[SessionRow]]) -> None:
    """A trigger. When a session passes to another user, its messages so far stay the last one's."""
    for old, new in edits:
        if old and new and old.user not in (None, new.user) and not write.arriving:
            rows = write.stored(MESSAGES, of(old) & Clause('r."user" IS NULL'))
            write.update_many(MESSAGES, [(row, row._replace(user=old.user)) for row in rows])


def erase_with_turns(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger. Erasing a turn erases its message too, since that holds the same text."""
    if erased := [row.id for row in _erased(edits)]:
        write.remove(MESSAGES, write.stored(MESSAGES, Clause("r.turn = ANY(?)", erased)))


def erase_later_dreams(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """Purging or redacting a turn also erases the later dreams of its session, to be safe.

    Anyone can label a note as a turn, so this takes only what the turn's agent and the writer may
    both erase. What was really derived from it goes whoever it belongs to: see `derivations`. So
    another user's dreams stay, since they come from that user's own messages.
    """
    if write.arriving or write.expiring:
        return
    earliest = {
        (row.session, row.scope, row.agent, row.user): row.id
        for row in sorted(_erased(edits), key=lambda row: row.id, reverse=True)
        if row.session and row.source == TURN_SOURCE
    }
    for (label, scope, agent, user), turn in earliest.items():
        later = Clause("e.id > ? AND e.content <> ?", turn, REDACTED)
        if user is not None:
            later &= Clause('(e."user" IS NULL OR e."user" = ?)', user) | _SOURCES_UNKNOWN
        allowed = visibility.may(write, "delete") & visibility.may(write.as_agent(agent), "delete")
        dreamt = _made_of(label, scope, agent, [DREAM_SOURCE]) & later & allowed
        lifecycle.ACTIONS["purge"].apply(write, write.stored(EXPERIENCES, dreamt))


_SOURCES_UNKNOWN = Clause(
    "NOT EXISTS (SELECT 1 FROM derivations d WHERE d.cid = e.cid AND d.id = e.id)"
)
"""Release 1 dreamt it, and mixed the messages of all the session's users."""


def _erased(edits: Sequence[Edit[ExperienceRow]]) -> list[ExperienceRow]:
    return [old for old, new in edits if old and (new is None or new.content == REDACTED)]
