"""Reserved tasks and paths. They are short-lived, so they are neither logged nor replicated.

No two holders have live claims that overlap: each change is made under the collective's lock.
A holder is an agent, or the owner, together with its window.
"""

from collections.abc import Callable
from typing import NamedTuple

from hivemem.errors import ConflictError, NotFoundError, PermissionDeniedError, ValidationError
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.claims import Claim, key_of
from hivemem.sql.clause import Clause
from hivemem.sql.table import Table

MOST = 1000  # For one agent. A judgement: each new claim and each edit is compared with all.
CONFLICTS_NAMED = 5  # Enough to plan around, in an error that a model may have to read.


class ClaimRow(NamedTuple):
    name: str
    agent: str | None
    window: str | None
    acquired_at: int
    expires_at: int
    ttl: int
    """How far a renewal moves the expiry, unless it says otherwise."""


CLAIMS = Table("claims", ClaimRow, key=("name",))


def live(view: View) -> list[ClaimRow]:
    return view.stored(CLAIMS, Clause("r.expires_at > ?", view.now), order="r.name")


def remove_expired(write: Write) -> None:
    write.tx.execute("DELETE FROM claims WHERE cid = ? AND expires_at <= ?", (write.cid, write.now))


def acquire(
    write: Write, names: list[str], overlaps: Callable[[str], bool], ttl: int, window: str | None
) -> list[ClaimRow]:
    remove_expired(write)
    rows = live(write)
    if taken := [row for row in rows if not _holds(write, window, row) and overlaps(row.name)]:
        raise ConflictError(_described(write, taken))
    held = {key_of(row.name): row for row in rows if row.agent == write.agent}
    if len(held.keys() | set(map(key_of, names))) > MOST:
        raise ValidationError(f"an agent may hold {MOST:,} claims: release some, or claim a folder")
    fresh = [ClaimRow(name, write.agent, window, write.now, write.now, ttl) for name in names]
    return _extend(write, [held.get(key_of(row.name), row) for row in fresh], ttl)


def renew(
    write: Write, names: list[str] | None, ttl: int | None, window: str | None
) -> list[ClaimRow]:
    rows = [row for row in live(write) if _holds(write, window, row)]
    if names is None:
        return _extend(write, rows, ttl)
    held = {key_of(row.name): row for row in rows}
    if lost := [name for name in names if key_of(name) not in held]:
        raise NotFoundError(f"you hold no claim on {lost[0]!r}: if it expired, acquire it again")
    return _extend(write, [held[key_of(name)] for name in names], ttl)


def release(write: Write, names: list[str] | None, window: str | None) -> int:
    if names is None:
        rows = [row for row in live(write) if _holds(write, window, row)]
    else:
        keys = set(map(key_of, names))
        rows = [row for row in live(write) if key_of(row.name) in keys]
        if refused := [row for row in rows if not _may_release(write, window, row)]:
            reason = _described(write, refused)
            raise PermissionDeniedError(f"only its holder or the owner may release it: {reason}")
    _remove(write, rows)
    return len(rows)


def to_claim(row: ClaimRow) -> Claim:
    since, until = times.to_datetime(row.acquired_at), times.to_datetime(row.expires_at)
    return Claim(row.name, row.agent, row.window, since, until)


def _holds(view: View, window: str | None, row: ClaimRow) -> bool:
    return (row.agent, row.window) == (view.agent, window)


def _may_release(view: View, window: str | None, row: ClaimRow) -> bool:
    """A window may not release another window's. The agent itself may release any of its own."""
    same_window = None in (window, row.window) or window == row.window
    return view.agent is None or (row.agent == view.agent and same_window)


def _extend(write: Write, rows: list[ClaimRow], ttl: int | None) -> list[ClaimRow]:
    rows = [row._replace(ttl=ttl or row.ttl) for row in rows]
    rows = [row._replace(expires_at=min(write.now + row.ttl, times.LATEST)) for row in rows]
    if rows:
        _remove(write, rows)
        write.tx.insert(CLAIMS, [(write.cid, *row) for row in rows])
    return rows


def _remove(write: Write, rows: list[ClaimRow]) -> None:
    if names := [row.name for row in rows]:
        write.tx.execute("DELETE FROM claims WHERE cid = ? AND name = ANY(?)", (write.cid, names))


def _described(view: View, rows: list[ClaimRow]) -> str:
    lines = []
    for row in rows[:CONFLICTS_NAMED]:
        holder = "the owner" if row.agent is None else repr(row.agent)
        where = " in another window" if row.agent == view.agent else ""
        until = times.to_datetime(row.expires_at).isoformat(timespec="seconds")
        lines.append(f"{row.name!r} is claimed by {holder}{where} until {until}")
    more = [f"and {len(rows) - len(lines):,} more"] if len(rows) > len(lines) else []
    return "; ".join([*lines, *more])
