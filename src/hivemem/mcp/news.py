"""Tells an agent in an ordinary reply what others have done, since hosts often ignore pushes."""

from uuid import UUID

from hivemem.api.collective import Collective
from hivemem.errors import ConflictError
from hivemem.mcp.window import Window

MOST_COUNTED = 100  # Bounds the reads that each tool call adds. Past it, a note says "or more".


class News:
    def __init__(self) -> None:
        self._cursors: dict[tuple[UUID, str | None], str] = {}
        self._announced: dict[tuple[UUID, str | None, str | None], set[UUID]] = {}

    def unread(self, project: Collective, window: Window) -> str | None:
        """A note on the unread messages, if any of them has not been announced before."""
        who = project.info.id, project.agent, window.name
        waiting = {one.id for one in window.unread(project, MOST_COUNTED)}
        announced, self._announced[who] = self._announced.get(who, set()), waiting
        if waiting <= announced:
            return None
        more = " or more" if len(waiting) == MOST_COUNTED else ""
        return f"Unread messages: {len(waiting)}{more}. Call `message` to read them."

    def since_last_call(self, project: Collective) -> str | None:
        who = project.info.id, project.agent
        with project.watch() as watch:
            cursor, self._cursors[who] = self._cursors.get(who), watch.cursor
        if cursor in (None, watch.cursor):
            return None
        try:
            changes = project.changes(cursor, MOST_COUNTED)
        except ConflictError:  # The log has been trimmed meanwhile.
            return None
        count = sum(change.agent != project.agent for change in changes)
        if not count:
            return None
        return (
            f"Changes by others since your last call: {count}{' or more' if changes.next else ''}."
            f" Call `changes` with after='{cursor}' to see them."
        )
