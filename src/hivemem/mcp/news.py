"""Tells an agent in an ordinary reply what others have done, since hosts often ignore pushes."""

from uuid import UUID

from hivemem.api.collective import Collective
from hivemem.errors import ConflictError

LOOK_AT = 100


class News:
    def __init__(self) -> None:
        self._heard: dict[tuple[UUID, str | None], str] = {}

    def since_last_call(self, project: Collective) -> str | None:
        who = project.info.id, project.agent
        with project.watch() as watch:
            cursor, self._heard[who] = self._heard.get(who), watch.cursor
        if cursor in (None, watch.cursor):
            return None
        try:
            changes = project.changes(cursor, LOOK_AT)
        except ConflictError:  # The log has been trimmed meanwhile.
            return None
        count = sum(change.agent != project.agent for change in changes)
        if not count:
            return None
        return (
            f"Changes by others since your last call: {count}{' or more' if changes.next else ''}."
            f" Call `changes` with after='{cursor}' to see them."
        )
