"""The collectives of a database."""

import builtins

from hivemem.api.collective import Collective
from hivemem.kernel.store import Actor, Store
from hivemem.model import validate
from hivemem.model.results import CollectiveInfo
from hivemem.records import collectives
from hivemem.sql.clause import Clause


class Collectives:
    """Lists and manages a database's collectives. Get it from `db.collectives`.

    None of these calls creates a collective. Changing a missing one raises `NotFoundError`.
    """

    def __init__(self, store: Store) -> None:
        self._store = store

    def list(self, *, owner: str | None = None) -> builtins.list[CollectiveInfo]:
        """Describe all collectives, or those with this `owner` label, sorted by name."""
        where = Clause("r.purpose = ''")
        if owner is not None:
            where &= Clause("r.owner = ?", validate.name("owner", owner))
        with self._store.engine.read() as tx:
            return [collectives.to_info(collective) for collective in collectives.listed(tx, where)]

    def get(self, name: str) -> Collective | None:
        """Return the owner's handle on a collective, or None if there is none of that name."""
        with self._store.engine.read() as tx:
            collective = collectives.named(tx, validate.name("name", name))
        return Collective(Actor(self._store.state_of(collective))) if collective else None

    def rename(self, name: str, new_name: str) -> None:
        """Rename a collective. Open handles and server tokens go on working.

        Raises:
            ConflictError: The new name is taken.
        """
        new_name = validate.name("new_name", new_name)
        with self._existing(name).write() as write:
            collectives.rename(write, new_name)

    def set_language(self, name: str, language: str) -> None:
        """Set the language of a collective's keyword search, such as `"german"`.

        The language decides the stemming and the stop words. All keywords are indexed again in one
        transaction, and other writers wait until that is done.
        """
        from hivemem.index.languages import checked_language
        from hivemem.records.language import set_language

        language = checked_language("language", language)
        with self._existing(name).write() as write:
            set_language(write, language)

    def delete(self, name: str) -> None:
        """Erase a collective and all that it holds, and take its name out of server tokens."""
        with self._existing(name).write() as write:
            collectives.delete(write)

    def _existing(self, name: str) -> Actor:
        with self._store.engine.read() as tx:
            collective = collectives.required(tx, validate.name("name", name))
        return Actor(self._store.state_of(collective))
