"""The handle on the audit chain."""

from hivemem.flows.maintenance.verify import verify
from hivemem.kernel.access import visibility
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.audit import AuditEntry, AuditReport, parsed_head, spelled_head
from hivemem.model.ids import Id
from hivemem.model.results import Page
from hivemem.records import audit
from hivemem.sql.clause import Clause, having


class Audit:
    """Reads and verifies the audit chain. Get it from `project.audit`.

    Every change adds an entry that includes the hash of the entry before it, so tampering can be
    detected. The chain names private records too, so an agent may call only `latest`.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def head(self) -> str:
        """Return the chain's head: one line of text that is a fingerprint of the whole history.

        Keep it where the database's writers cannot change it, and pass it to `verify` later.
        """
        visibility.require_owner(self._actor.agent, "read the audit chain's head")
        with self._actor.read() as view:
            return spelled_head(view.collective.seq, view.collective.hash)

    def verify(self, head: str | None = None) -> AuditReport:
        """Check the records against the chain, and report the first sign of tampering.

        Args:
            head: A head that you saved earlier. With it, the check also detects that the latest
                entries were removed, or that the whole chain was computed again.
        """
        visibility.require_owner(self._actor.agent, "verify the audit chain")
        saved = validate.optional(parsed_head, "head", head)
        with self._actor.read() as view:
            return verify(view, saved)

    def latest(self, *, agent: str | None = None, session: str | None = None) -> str | None:
        """Return the head as of an agent's or a session's last entry, or None if it has none.

        An agent may ask only about its own entries.
        """
        with self._actor.read() as view:
            named = visibility.acting_name(view, validate.optional(validate.name, "agent", agent))
            return audit.latest(view, _matching(named, session, None))

    def entries(
        self,
        *,
        id: Id | None = None,
        agent: str | None = None,
        session: str | None = None,
        limit: int = 1000,
        after: str | None = None,
    ) -> Page[AuditEntry]:
        """List the chain's entries, oldest first.

        Args:
            id: Lists only the entries about the record with this id.
            agent: Lists only the changes that this agent made.
            session: Lists only the entries of this session.
            limit: The most entries to return.
            after: The `next` of the previous page, or any head.
        """
        visibility.require_owner(self._actor.agent, "list the audit chain")
        limit = validate.integer("limit", limit, 1)
        start = 0 if after is None else parsed_head("after", after)[0]
        with self._actor.read() as view:
            return audit.page(view, _matching(agent, session, id), limit, start)


def _matching(agent: str | None, session: str | None, id: Id | None) -> Clause:
    return having(
        agent=validate.optional(validate.name, "agent", agent),
        session=validate.optional(validate.name, "session", session),
        id=validate.optional(validate.identifier, "id", id),
    )
