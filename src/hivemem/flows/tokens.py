"""Authenticates a server's callers, and says what each may do."""

from typing import NamedTuple, NoReturn
from uuid import UUID

from hivemem.errors import NotFoundError, PermissionDeniedError
from hivemem.flows.replication.service import Scope, Service
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.model import validate
from hivemem.model.token import Token
from hivemem.records import collectives, tokens


class UnknownTokenError(PermissionDeniedError):
    def __init__(self) -> None:
        super().__init__("the token is wrong or has been revoked")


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
        names = self.scope.collectives
        if token.collectives is not None:
            names = frozenset(name for name in token.collectives if self.scope.covers(name, ""))
        scope = Scope(names, token.write, token.agent)
        return Caller(self.store, scope, hash, token.collectives, token.id)

    def recheck(self) -> None:
        """Refuse a caller whose token has been revoked, or names other collectives than it did."""
        if self.hash and self._token(self.hash).collectives != self.token_collectives:
            raise PermissionDeniedError("the token's collectives have changed: connect again")

    def reachable(self) -> list[CollectiveRow]:
        with self.store.engine.read() as tx:
            return self.scope.reachable(tx)

    def service(self) -> Service:
        return Service(self.store, self.scope)

    def actor(self, name: str | None) -> Actor:
        """Its agent in the named collective, or else in its only one, or else in "default"."""
        scope = self.scope
        if scope.agent is None:
            raise PermissionDeniedError("this needs a caller that is one agent, not a replica")
        if name is None:
            names = list(scope.collectives or ())
            name = names[0] if len(names) == 1 else "default"
        with self.store.engine.read() as tx:
            collective = collectives.named(tx, validate.name("collective", name))
        if collective is None or not scope.covers(name, ""):
            raise NotFoundError(f"this caller is offered no collective named {name!r}")
        actor_type = Actor if scope.write else _ReadOnlyActor
        return actor_type(self.store.state_of(collective), scope.agent)

    def _token(self, hash: bytes) -> Token:
        with self.store.engine.read() as tx:
            if token := tokens.find(tx, hash):
                return token
        raise UnknownTokenError
