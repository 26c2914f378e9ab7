"""Who may reach a database through its server."""

import builtins
import secrets
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime

from hivemem.errors import NotFoundError, ValidationError
from hivemem.kernel.store import Store
from hivemem.model import ids, validate
from hivemem.model.ids import Id
from hivemem.model.token import NewToken, Token
from hivemem.records import tokens

PREFIX = "hivemem_"
"""Lets a secret scanner recognise a token."""


class Tokens:
    """`db.tokens`."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def create(
        self,
        *,
        collectives: Iterable[str] | None = (),
        agent: str | None = None,
        replica: bool = False,
        write: bool = False,
        name: str | None = None,
        prefixes: Iterable[str] | None = None,
        expires_at: datetime | None = None,
    ) -> NewToken:
        """A token for the named collectives, or for all if that is None.

        It is either one `agent`'s, and held to that agent's rights, or a trusted `replica`'s, which
        has the owner's. It only reads unless `write` is set. `name` is a label for lists.

        With `prefixes`, such as "user/", it reaches the collectives whose names start so, and no
        others but those named. If it may write, it makes a missing one on first use.
        """
        agent = validate.optional(validate.agent, "agent", agent)
        if validate.flag("replica", replica) == (agent is not None):
            raise ValidationError("give either agent or replica=True")
        starts = [] if prefixes is None else validate.labels("prefixes", prefixes)
        names = (
            validate.collectives(collectives) if prefixes is None else _beside(starts, collectives)
        )
        secret, now = PREFIX + secrets.token_hex(32), self._store.now()
        row = tokens.TokenRow(
            hash=tokens.hash_of(secret),
            id=next(ids.ascending(now)),
            name=validate.optional(validate.name, "name", name),
            agent=agent,
            collectives=validate.to_json(names),
            writable=validate.flag("write", write),
            created_at=now,
            prefixes=validate.to_json(starts) if starts else None,
            expires_at=validate.optional(validate.moment, "expires_at", expires_at),
        )
        with self._store.engine.write() as tx:
            tx.insert(tokens.TOKENS, [row])
        return NewToken(**asdict(tokens.to_token(row)), secret=secret)

    def list(self) -> builtins.list[Token]:
        """Oldest first."""
        with self._store.engine.read() as tx:
            return tokens.listed(tx)

    def revoke(self, token: Id) -> None:
        """Remove a token, given its id or its secret. Running servers end its connections."""
        try:
            key = validate.identifier("token", token)
        except ValidationError:  # Not passed on, since its message would quote a secret.
            key = tokens.hash_of(str(token).strip())
        with self._store.engine.write() as tx:
            removed = tokens.remove(tx, key)
        if not removed:
            raise NotFoundError("no token has that id or secret")


def _beside(prefixes: list[str], collectives: Iterable[str] | None) -> list[str] | None:
    """Beside prefixes no name is needed, and None does not mean all."""
    if given := [] if collectives is None else list(validate.several("collectives", collectives)):
        return validate.collectives(given)
    if not prefixes:
        raise ValidationError("the token would reach nothing: give a prefix or a collective")
    return []
