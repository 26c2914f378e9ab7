"""The sessions that hold messages which no dream has read."""

from collections import defaultdict
from collections.abc import Sequence

from hivemem.flows.spool import batched
from hivemem.kernel.access import visibility
from hivemem.kernel.filters import unindexed
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.records.dream.failures import LAST_FAILED
from hivemem.records.sessions import messages, sessions
from hivemem.records.sessions.messages import MESSAGES, MessageRow
from hivemem.records.sessions.sessions import SESSIONS, SessionRow
from hivemem.sql.clause import TRUE, Clause

WAITING = Clause("r.consolidated = 0")
BATCH = 1000
"""Messages held in memory at once."""


def waiting_sessions(view: View, limit: int, where: Clause = TRUE) -> list[SessionRow]:
    """Newest first, and then those that failed, in turn.

    An agent dreams of the sessions that it began, and the owner of all.
    """
    order = f"{LAST_FAILED}, {sessions.LATEST_FIRST}"
    return view.stored(SESSIONS, _waiting(view) & where, order=order, limit=limit)


def in_reading_order(view: View, waiting: list[SessionRow]) -> list[SessionRow]:
    """Each user's sessions from the oldest on, which a model follows best. Failed ones go last."""
    these = Clause("s.id = ANY(?)", [row.id for row in waiting])
    failed = set(view.column(SESSIONS, "s.id", these & Clause(f"{LAST_FAILED} > 0")))
    stories = defaultdict(list)
    for row in (row for row in waiting if row.id not in failed):
        stories[row.user, row.scope, row.agent if row.scope == "private" else None].append(row)
    fresh = (row for story in stories.values() for row in reversed(story))
    return [*fresh, *(row for row in waiting if row.id in failed)]


def dreamable_session(view: View, id: bytes) -> SessionRow | None:
    """The session as it is now, if it exists and the view's agent may dream of it."""
    rows = view.stored(SESSIONS, Clause("s.id = ?", id) & sessions.belonging_to(view.agent, None))
    return rows[0] if rows else None


def count(view: View) -> int:
    return view.count(SESSIONS, _waiting(view))


def waiting_messages(view: View, session: SessionRow) -> list[MessageRow]:
    where = messages.of(session) & unindexed(WAITING) & _usable(view)
    return view.stored(MESSAGES, where, order="r.id")


def earlier_messages(view: View, session: SessionRow, limit: int | None) -> list[MessageRow]:
    """The last of those that were consolidated, oldest first."""
    where = messages.of(session) & ~WAITING & _usable(view)
    return view.stored(MESSAGES, where, order="r.id DESC", limit=limit)[::-1]


def usable(view: View, ids: list[bytes], *, waiting: bool) -> set[bytes]:
    """Those of these messages that are neither gone nor hidden, and that wait or do not."""
    state = unindexed(WAITING if waiting else ~WAITING)
    return set(view.column(MESSAGES, "r.id", Clause("r.id = ANY(?)", ids) & state & _usable(view)))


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
