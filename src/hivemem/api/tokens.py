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
    """Manages the bearer tokens that this database's server accepts. Get it from `db.tokens`."""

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
        """Create a token, and return it with its secret. The secret cannot be read again later.

        Give either `agent` or `replica=True`, and say what it reaches with `collectives` or
        `prefixes`.

        Args:
            collectives: The names of the collectives that it reaches. None means all of them,
                unless you give `prefixes`.
            agent: The agent that the token's holder acts as, with that agent's permissions.
            replica: Makes it a trusted replica's token, which has the owner's permissions.
            write: Lets it write. By default it only reads.
            name: A label by which you can recognise it in lists.
            prefixes: Lets it reach every collective whose name starts with one of these, such as
                `"user/"`. If it may write, a missing one is created on first use.
            expires_at: When it stops working. By default it works until it is revoked.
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
        """List all tokens, oldest first, without their secrets."""
        with self._store.engine.read() as tx:
            return tokens.listed(tx)

    def revoke(self, token: Id) -> None:
        """Revoke a token, given its id or its secret. Running servers end its connections.

        Raises:
            NotFoundError: There is no such token.
        """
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
