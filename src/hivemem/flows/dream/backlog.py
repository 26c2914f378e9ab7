"""The sessions that hold messages which no dream has read."""

from collections.abc import Sequence

from hivemem.flows.spool import batched
from hivemem.kernel.access import visibility
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.sessions import messages, sessions
from hivemem.records.sessions.messages import MESSAGES, MessageRow
from hivemem.records.sessions.sessions import SESSIONS, SessionRow
from hivemem.sql.clause import TRUE, Clause

WAITING = Clause("r.consolidated = 0")
BATCH = 1000


def waiting_sessions(view: View, limit: int, where: Clause = TRUE) -> list[SessionRow]:
    """Newest first. An agent dreams of the sessions that it began, and the owner of all."""
    return view.stored(SESSIONS, _waiting(view) & where, order=sessions.LATEST_FIRST, limit=limit)


def count(view: View) -> int:
    return view.count(SESSIONS, _waiting(view))


def waiting_messages(view: View, session: SessionRow) -> list[MessageRow]:
    return view.stored(MESSAGES, messages.of(session) & WAITING & _usable(view), order="r.id")


def earlier_messages(view: View, session: SessionRow, limit: int | None) -> list[MessageRow]:
    """The last of those that were consolidated, oldest first."""
    where = messages.of(session) & ~WAITING & _usable(view)
    return view.stored(MESSAGES, where, order="r.id DESC", limit=limit)[::-1]


def still_waiting(view: View, ids: Sequence[bytes]) -> bool:
    """False once another dreamer has taken any of these messages, or one is gone or hidden."""
    where = Clause("r.id = ANY(?)", list(ids)) & WAITING & _usable(view)
    return view.count(MESSAGES, where) == len(ids)


def mark_consolidated(write: Write, ids: Sequence[bytes]) -> None:
    for batch in batched(ids, BATCH):
        rows = write.stored_by_id(MESSAGES, batch)
        write.update_many(MESSAGES, [(row, row._replace(consolidated=1)) for row in rows])


def _usable(view: View) -> Clause:
    """A turn that was made private must not return as a memory of its shared session."""
    as_open = Clause(
        "(e.scope = 'collective' OR EXISTS (SELECT 1 FROM sessions p"
        " WHERE p.cid = r.cid AND p.id = r.thread AND p.scope = 'private'))"
    )
    return messages.readable(view) & (
        Clause("r.turn IS NULL") | visibility.experience_at("turn", as_open)
    )


def _waiting(view: View) -> Clause:
    message = WAITING & _usable(view)
    threads = Clause(
        f"s.id IN (SELECT r.thread FROM messages r WHERE r.cid = ? AND {message.sql})",
        *(view.cid, *message.args),
    )
    return threads & sessions.belonging_to(view.agent, None)
