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
    """Exports and erases the data of one end user. Get it from `project.users`. Owner only.

    A user's data is the experiences and messages that have their `user` label, and all that was
    derived from those. For a session that is theirs alone, it also includes the session's metadata,
    events and checkpoints.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def list(self) -> builtins.list[str]:
        """List every `user` label that an experience, a message or a session has, sorted."""
        visibility.require_owner(self._actor.agent, "list users")
        with self._actor.read() as view:
            return users_of(view)

    def export(self, user: str, file: str | PathLike[str]) -> UserReport:
        """Write a user's data to a JSON Lines file, with what is archived, deleted or private."""
        visibility.require_owner(self._actor.agent, "export a user")
        user, path = validate.name("user", user), path_of(file)
        with self._actor.read() as view:
            return export(view, user, path)

    def erase(self, user: str) -> UserReport:
        """Erase a user's data for good, and report how much there was.

        Their events lose their payloads and embeddings, but keep their types, times and costs.
        Erased text may linger in the database's free pages until `db.compact()` runs. Read the
        report's `out_of_reach` for the places that may hold more about the user.
        """
        visibility.require_owner(self._actor.agent, "erase a user")
        return erase(self._actor, validate.name("user", user))
