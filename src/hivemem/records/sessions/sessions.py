"""Sessions: what each is called, whose it is, and who may change it."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from hivemem.errors import ConflictError, PermissionDeniedError
from hivemem.kernel.record_type import EVERYONE, OWNER_ONLY, Edit, RecordType
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids, validate
from hivemem.model.results import Page
from hivemem.sql.clause import TRUE, Clause, every
from hivemem.sql.table import Index

LATEST_FIRST = "s.updated_at DESC, s.id DESC"
_SETTINGS = ("user", "max_messages", "metadata", "shared")


class SessionRow(NamedTuple):
    id: bytes
    session: str
    """The caller's id for it."""
    scope: str
    agent: str | None
    created_at: int
    updated_at: int
    user: str | None = None
    max_messages: int | None = None
    metadata: str | None = None
    shared: int | None = None
    """1 once it has passed from one user to another, or to none."""

    @property
    def label(self) -> str:
        """The `session` of experiences that come from it, which cannot be blank."""
        return self.session if self.session.strip() else f'"{self.session[:64]}"'


def readable(view: View) -> Clause:
    if view.agent is None:
        return TRUE
    return Clause("(s.scope = 'collective' OR s.agent = ?)", view.agent)


SESSIONS = RecordType(
    "session",
    "sessions",
    SessionRow,
    alias="s",
    indexes=[Index(("session",)), Index(("updated_at", "id"))],
    readable=readable,
    audience=lambda view, row: EVERYONE if row.scope == "collective" else row.agent or OWNER_ONLY,
    id_of=lambda row: id_of(row.session, row.scope, row.agent),
    editable=("created_at", "updated_at", *_SETTINGS),
    added=("shared",),
)


def id_of(name: str, scope: str, agent: str | None) -> bytes:
    private_to = [agent or OWNER_ONLY] if scope == "private" else []
    return ids.derived("session", name, *private_to)


def erasure_ids(view: View, where: Clause) -> dict[bytes, bytes]:
    """For each session's id, the one under which its dreams name it as their source.

    A session that is deleted and begun again gets another, since it has another stamp.
    """
    sql = f"SELECT s.id, s.stamp FROM sessions s WHERE s.cid = ? AND {where.sql}"
    rows = view.tx.rows(sql, (view.cid, *where.args))
    return {id: ids.derived("session erasure", id, str(stamp)) for id, stamp in rows}


def erasure_id(view: View, row: SessionRow) -> bytes | None:
    """None if it has been deleted."""
    return erasure_ids(view, Clause("s.id = ?", row.id)).get(row.id)


def named(view: View, name: str) -> SessionRow | None:
    """Agents cannot see each other's private sessions, so several may have the same name."""
    rows = view.select(SESSIONS, Clause("s.session = ?", name), order="s.scope DESC")
    for row in rows:
        if row.scope == "collective" or row.agent == view.agent:
            return row
    if len(rows) > 1:
        raise ConflictError(
            f"{len(rows)} agents each have a private session {name!r}: choose one with as_agent"
        )
    return rows[0] if rows else None


def opened(
    write: Write, name: str, scope: str | None, columns: Mapping[str, Any], began: int
) -> SessionRow:
    """The session of that name with these columns set. It is made if it is missing."""
    row = named(write, name)
    if row is None:
        scope = scope or "collective"
        id = id_of(name, scope, write.agent)
        row = SessionRow(id, name, scope, write.agent, began, began, **columns)
        write.insert(SESSIONS, [row])
        return row
    if scope not in (None, row.scope):
        raise ConflictError(f"the session {name!r} is {row.scope}, and cannot become {scope}")
    return amend(write, row, columns)


def amend(write: Write, row: SessionRow, columns: Mapping[str, Any]) -> SessionRow:
    if row.user not in (None, columns.get("user", row.user)):
        columns = {**columns, "shared": 1}
    authorize(write, [(row, row._replace(**columns))])
    return write.update(SESSIONS, row, **columns)


def mark(write: Write, row: SessionRow, type: str, time: int) -> SessionRow:
    """Tell the feed that its messages changed. They have no entries of their own there."""
    return write.update(SESSIONS, row, type, updated_at=max(time, row.updated_at + 1))


def authorize(write: Write, edits: Sequence[Edit[SessionRow]]) -> None:
    """Appending moves a session's times. Any other change takes its agent or the owner."""
    for old, new in edits:
        if old and not (new and all(getattr(old, f) == getattr(new, f) for f in _SETTINGS)):
            require_author(write, old, "change" if new else "delete")


def require_author(view: View, row: SessionRow, action: str) -> None:
    if view.agent not in (None, row.agent):
        raise PermissionDeniedError(
            f"{view.agent!r} cannot {action} the session {row.session!r}, which it did not begin"
        )


def page(view: View, where: Clause, limit: int | None, after: str | None) -> Page[SessionRow]:
    if after is not None:
        if not isinstance(after, str) or not re.fullmatch(r"-?\d{1,18}:[0-9a-f]{32}", after):
            raise validate.refusal("after", "must be the `next` of a page of sessions", after)
        time, id = after.split(":")
        where &= Clause("(s.updated_at, s.id) < (?, ?)", int(time), bytes.fromhex(id))
    rows = view.select(SESSIONS, where, order=LATEST_FIRST, limit=limit and limit + 1)
    cut = limit and len(rows) > limit
    return Page(rows[:limit], f"{rows[-2].updated_at}:{rows[-2].id.hex()}" if cut else None)


def belonging_to(agent: str | None, user: str | None) -> Clause:
    return every(
        Clause(f's."{field}" = ?', validate.name(field, value))
        for field, value in (("agent", agent), ("user", user))
        if value is not None
    )
