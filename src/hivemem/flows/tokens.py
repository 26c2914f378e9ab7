"""Authenticates a server's callers, and says what each may do."""

from typing import NamedTuple, NoReturn
from uuid import UUID

from hivemem.errors import NotFoundError, PermissionDeniedError, ValidationError
from hivemem.flows.replication.service import DeclinedError, Scope, Service, adopt, instance_of
from hivemem.flows.transfer.identity import Identity
from hivemem.kernel.collective_row import COLLECTIVES, CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.model import times, validate
from hivemem.model.token import Token
from hivemem.records import collectives, language, settings, tokens
from hivemem.records.guard import screening

_COPIED = (screening.SETTING, language.SETTING)
"""The settings that a collective starts with when a token makes it."""


class UnknownTokenError(PermissionDeniedError):
    """The token is wrong, revoked or expired."""


class _ReadOnlyActor(Actor):
    def write(self, *, arriving: bool = False) -> NoReturn:
        raise PermissionDeniedError("this token may only read")


class Caller(NamedTuple):
    store: Store
    scope: Scope
    hash: bytes | None = None
    """The SHA-256 of its token, if it has one."""
    token_collectives: tuple[str, ...] | None = None
    """The collectives that its token named when it was authenticated."""
    token_id: UUID | None = None

    def authenticate(self, secret: str) -> "Caller":
        """The caller who holds this token, limited to the collectives that the server offers."""
        hash = tokens.hash_of(secret)
        token = self._token(hash)
        scope = Scope.of(token)
        if (offered := self.scope.collectives) is not None:
            both = frozenset(name for name in offered if scope.covers(name, ""))
            scope = Scope(both, token.write, token.agent)
        return Caller(self.store, scope, hash, token.collectives, token.id)

    def recheck(self) -> None:
        """Refuse a caller whose token has been revoked, has expired, or names other collectives."""
        if self.hash and self._token(self.hash).collectives != self.token_collectives:
            raise PermissionDeniedError("the token's collectives have changed: connect again")

    def reachable(self) -> list[CollectiveRow]:
        with self.store.engine.read() as tx:
            return self.scope.reachable(tx)

    def ping(self) -> None:
        """Raises unless the database can be read."""
        with self.store.engine.read() as tx:
            instance_of(tx)

    def service(self) -> Service:
        return Service(self.store, self.scope)

    def actor(self, name: str | None, *, create: bool = False) -> Actor:
        """The caller as an agent of the named collective, its only collective, or "default".

        With `create`, a missing collective is made if the caller may make it.
        """
        scope = self.scope
        if scope.agent is None:
            raise PermissionDeniedError("this needs a caller that is one agent, not a replica")
        if name is None:
            names = list(scope.collectives or ())
            if scope.prefixes:  # A guess could put one user's words in a collective that all read.
                raise ValidationError("this token has prefixes, so give ?collective=NAME")
            name = names[0] if len(names) == 1 else "default"
        with self.store.engine.read() as tx:
            collective = collectives.named(tx, validate.name("collective", name))
        if collective is None and create and scope.may_create(name, ""):
            collective = self._create(name)
        if collective is None or not scope.covers(name, ""):
            raise NotFoundError(f"this caller is offered no collective named {name!r}")
        actor_type = Actor if scope.write else _ReadOnlyActor
        return actor_type(self.store.state_of(collective), scope.agent)

    def _create(self, name: str) -> CollectiveRow:
        """The new collective copies the embedder and settings of the caller's oldest one."""
        where = self.scope.condition()
        sql = f"{COLLECTIVES.select_sql} WHERE {where.sql} ORDER BY r.cid LIMIT 1"
        with self.store.engine.read() as tx:
            oldest = tx.rows(sql, where.args)
        if oldest:
            example = CollectiveRow._make(oldest[0])
            source = collectives.source_of(example)
            with Actor(self.store.state_of(example)).read() as view:
                copied = {one: value for one in _COPIED if (value := settings.get(view, one))}
        else:
            from hivemem.embed.minilm import MiniLM

            source, copied = collectives.source_for(MiniLM()), {}
        try:
            return adopt(self.store, Identity(name, "", None, *source), copied)
        except DeclinedError:
            raise NotFoundError(
                f"the collective {name!r} was deleted or renamed: only the owner may make it again"
            ) from None

    def _token(self, hash: bytes) -> Token:
        with self.store.engine.read() as tx:
            token = tokens.find(tx, hash)
        if token is None:
            raise UnknownTokenError("the token is wrong or has been revoked")
        if token.expires_at and times.to_micros(token.expires_at) <= self.store.now():
            raise UnknownTokenError("the token has expired")
        return token
