"""Finds all that belongs to one user. Export and erasure both start here, so they agree.

Experiences and messages carry the `user` label. Events and checkpoints carry none, and belong to a
user through the name of a session in which no other user has anything.
"""

import json
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from hivemem.flows.spool import batched
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.record_type import RecordType
from hivemem.kernel.view import View
from hivemem.model.checkpoint import LANGGRAPH_THREAD
from hivemem.model.session import DREAM_SOURCE, TURN_SOURCE
from hivemem.model.validate import to_json
from hivemem.records.checkpoints import CHECKPOINTS
from hivemem.records.events import EVENTS
from hivemem.records.experiences.versions import VERSIONS, VersionRow
from hivemem.records.sessions.messages import MESSAGES
from hivemem.records.sessions.sessions import SESSIONS, SessionRow
from hivemem.sql.clause import Clause
from hivemem.sql.table import R

BATCH = 200  # Rows in memory at once. A judgement: messages and checkpoints can be large.


class Holdings(NamedTuple):
    user: str
    experiences: list[bytes]
    overwritten: list[VersionRow]
    """The user's old versions of experiences that have since passed to someone else."""
    messages: list[bytes]
    own_sessions: list[SessionRow]
    shared_sessions: list[SessionRow]
    own_names: set[str]
    """The names of the sessions that are theirs alone, also those known only from experiences."""
    shared_names: set[str]


def users_of(view: View) -> list[str]:
    labelled = Clause('"user" IS NOT NULL')
    tables: list[RecordType[Any]] = [EXPERIENCES, MESSAGES, SESSIONS]
    return sorted({one for t in tables for one in view.column(t, 'DISTINCT "user"', labelled)})


def holdings_of(view: View, user: str) -> Holdings:
    theirs, anothers = Clause('"user" = ?', user), Clause('"user" <> ?', user)
    labelled = view.column(SESSIONS, "id", theirs)
    spoken_in = view.column(MESSAGES, "DISTINCT thread", theirs)
    sessions = view.stored_by_id(SESSIONS, list({*labelled, *spoken_in}))
    unlabelled = Clause('"user" IS NULL')  # Such a message belongs to its session's user.
    not_theirs = anothers | (unlabelled & Clause("NOT (thread = ANY(?))", labelled))
    mixed = {row.id for row in sessions if row.user not in (None, user)}
    mixed.update(
        view.column(MESSAGES, "DISTINCT thread", any_of("thread", ids_of(sessions)) & not_theirs)
    )
    own = [row for row in sessions if row.id not in mixed]
    shared = [row for row in sessions if row.id in mixed]

    names = {row.label for row in sessions}
    names.update(filter(None, view.column(EXPERIENCES, "DISTINCT session", theirs)))
    shared_names = {row.label for row in shared} | _used_by_others(view, names, anothers)
    own_names = names - shared_names

    said = [theirs, any_of("thread", labelled) & unlabelled]
    messages = {id for where in said for id in view.column(MESSAGES, "id", where)}
    # Turns and dreams lack the label if their session was given it later.
    turns = {id for where in said for id in view.column(MESSAGES, "turn", where) if id}
    made = any_of("session", own_names) & any_of("source", [TURN_SOURCE, DREAM_SOURCE])
    recorded = [theirs, any_of("id", turns) & unlabelled, made & unlabelled]
    experiences = {id for where in recorded for id in view.column(EXPERIENCES, "id", where)}
    overwritten = [row for row in _versions_of(view, user) if row.experience not in experiences]
    return Holdings(
        user,
        sorted(experiences),
        overwritten,
        sorted(messages),
        own,
        shared,
        own_names,
        shared_names,
    )


def events_in(view: View, names: set[str]) -> list[bytes]:
    """The events of these sessions, and their descendants that name no session."""
    found: set[bytes] = set()
    new = set(view.column(EVENTS, "id", any_of("session", names)))
    while new:
        found |= new
        children = any_of("parent", new) & Clause("session IS NULL")
        new = set(view.column(EVENTS, "id", children)) - found
    return sorted(found)


def checkpoints_in(view: View, names: set[str]) -> list[bytes]:
    return sorted(view.column(CHECKPOINTS, "id", any_of("thread", _threads_of(names))))


def in_batches(view: View, table: RecordType[R], ids: Iterable[bytes]) -> Iterator[list[R]]:
    """Each batch is read when it is asked for, so it lacks the rows that have gone by then."""
    for batch in batched(ids, BATCH):
        yield view.stored(table, any_of("id", batch), order="id")


def any_of(column: str, values: Iterable[object]) -> Clause:
    return Clause(f'"{column}" = ANY(?)', list(values))


def ids_of(rows: Iterable[Any]) -> list[bytes]:
    return [row.id for row in rows]


def _threads_of(names: set[str]) -> set[str]:
    return names | {LANGGRAPH_THREAD + name for name in names}


def _used_by_others(view: View, names: set[str], anothers: Clause) -> set[str]:
    """The session names under which another user also has a session, thread or experience."""
    plain = {name.removeprefix(LANGGRAPH_THREAD) for name in names}
    where = any_of("session", _threads_of(plain)) & anothers
    used = {
        *view.column(SESSIONS, "session", where),
        *view.column(EXPERIENCES, "DISTINCT session", where),
    }
    return names & _threads_of({name.removeprefix(LANGGRAPH_THREAD) for name in used})


def _versions_of(view: View, user: str) -> list[VersionRow]:
    """A version's fields are JSON, in which SQL finds candidates by their spelling."""
    spelled = Clause("replace(r.body, ?, '') <> r.body", f'"user":{to_json(user)}')
    rows = view.stored(VERSIONS, spelled, order="r.experience, r.version")
    return [row for row in rows if json.loads(row.body)["user"] == user]
