"""The handle on the end users of one collective."""

import builtins
from os import PathLike

from hivemem.flows.files import path_of
from hivemem.flows.users.erase import erase
from hivemem.flows.users.export import export
from hivemem.flows.users.holdings import users_of
from hivemem.kernel.access import visibility
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.users import UserReport


class Users:
    """The people that the `user` label names. Only the owner may use it.

    A user has their experiences, their messages, all that was derived from those, and the metadata,
    events and checkpoints of the sessions that are theirs alone.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def list(self) -> builtins.list[str]:
        """Every user of an experience, a message or a session, in order."""
        visibility.require_owner(self._actor.agent, "list users")
        with self._actor.read() as view:
            return users_of(view)

    def export(self, user: str, file: str | PathLike[str]) -> UserReport:
        """Write what the user has as JSON Lines, also what is archived, deleted or private."""
        visibility.require_owner(self._actor.agent, "export a user")
        user, path = validate.name("user", user), path_of(file)
        with self._actor.read() as view:
            return export(view, user, path)

    def erase(self, user: str) -> UserReport:
        """Erase what the user has, for good. After `db.compact()`, no file holds any of it.

        An event loses its payload and embedding, and keeps its type, time and costs.
        """
        visibility.require_owner(self._actor.agent, "erase a user")
        return erase(self._actor, validate.name("user", user))
