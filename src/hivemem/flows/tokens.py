"""What one of a server's callers may do."""

from typing import NamedTuple, NoReturn

from hivemem.errors import NotFoundError, PermissionDeniedError
from hivemem.flows.replication.service import Scope, Service
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import Actor, Store
from hivemem.model import validate
from hivemem.records import collectives, tokens


class UnknownTokenError(PermissionDeniedError):
    def __init__(self) -> None:
        super().__init__("the token is wrong or has been revoked")


class _Reader(Actor):
    def write(self, origin: bytes | None = None) -> NoReturn:
        raise PermissionDeniedError("this token may only read")


class Caller(NamedTuple):
    store: Store
    scope: Scope
    hash: bytes | None = None
    """Of its token, if it has one."""
    named: tuple[str, ...] | None = None
    """The collectives that its token named when it came in."""

    def bearing(self, secret: str) -> "Caller":
        """The holder of a token, kept within this caller's collectives."""
        hash = tokens.hash_of(secret)
        with self.store.engine.read() as tx:
            token = tokens.find(tx, hash)
        if token is None:
            raise UnknownTokenError
        names = self.scope.collectives
        if token.collectives is not None:
            names = frozenset(name for name in token.collectives if self.scope.covers(name, ""))
        return Caller(self.store, Scope(names, token.write, token.agent), hash, token.collectives)

    def confirm(self) -> None:
        """Refuse a caller whose token has been revoked, or names other collectives than it did."""
        with self.store.engine.read() as tx:
            token = tokens.find(tx, self.hash) if self.hash else None
        if self.hash and token is None:
            raise UnknownTokenError
        if token and token.collectives != self.named:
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
        return (Actor if scope.write else _Reader)(self.store.state_of(collective), scope.agent)
