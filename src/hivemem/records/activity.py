"""Who is working on what. It is short-lived, so it is neither logged nor replicated."""

from typing import NamedTuple

from hivemem.errors import NotFoundError, ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import times
from hivemem.model.activity import ActiveAgent
from hivemem.records import settings
from hivemem.sql.clause import Clause
from hivemem.sql.table import Table

SETTING = "stale_after"
STALE_AFTER = 300 * times.SECOND  # The default that the manual states.


class ActivityRow(NamedTuple):
    agent: str
    started_at: int
    heartbeat_at: int
    task: str
    summary: str | None
    window: str
    """Empty for none, since a key cannot hold NULL."""


ACTIVITY = Table("activity", ActivityRow, key=("agent", "window"), defaults={"window": "''"})


def stale_after(view: View) -> int:
    return int(settings.get(view, SETTING, STALE_AFTER))


def register(
    write: Write, named: str | None, task: str, summary: str | None, window: str = ""
) -> ActivityRow:
    row = ActivityRow(_agent(write, named), write.now, write.now, task, summary, window)
    end(write, row.agent, window)
    # A window that was killed never ends its task, and its name does not come again.
    lapsed = _task_of(write, row.agent, None, None) & Clause(
        '"window" <> ? AND heartbeat_at < ?', "", write.now - stale_after(write)
    )
    write.tx.execute(f"DELETE FROM activity WHERE {lapsed.sql}", lapsed.args)
    write.tx.insert(ACTIVITY, [(write.cid, *row)])
    return row


def heartbeat(
    write: Write, named: str | None, window: str | None, started_at: int | None = None
) -> None:
    one = _task_of(write, named, window, started_at)
    sql = f"UPDATE activity SET heartbeat_at = ? WHERE {one.sql}"
    if not write.tx.execute(sql, (write.now, *one.args)):
        raise NotFoundError(f"{_agent(write, named)!r} has no task in {write.collective.name!r}")


def end(write: Write, named: str | None, window: str | None, started_at: int | None = None) -> None:
    one = _task_of(write, named, window, started_at)
    write.tx.execute(f"DELETE FROM activity WHERE {one.sql}", one.args)


def active(view: View) -> list[ActiveAgent]:
    fresh = Clause("r.heartbeat_at > ?", view.now - stale_after(view))
    return list(map(to_active_agent, view.stored(ACTIVITY, fresh, order='r.agent, r."window"')))


def to_active_agent(row: ActivityRow) -> ActiveAgent:
    since, last = times.to_datetime(row.started_at), times.to_datetime(row.heartbeat_at)
    return ActiveAgent(row.agent, row.task, row.summary, since, last, row.window or None)


def _agent(view: View, named: str | None) -> str:
    agent = visibility.acting_name(view, named)
    if agent is None:
        raise ValidationError("activity belongs to an agent: use as_agent(name), or give agent")
    return agent


def _task_of(view: View, named: str | None, window: str | None, started_at: int | None) -> Clause:
    """An agent's tasks, or one window's. Given `started_at`, that one task and not a later one."""
    one = Clause("cid = ? AND agent = ?", view.cid, _agent(view, named))
    if window is not None:
        one &= Clause('"window" = ?', window)
    return one if started_at is None else one & Clause("started_at = ?", started_at)
