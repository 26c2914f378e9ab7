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
    """The hash chain of all changes. It names every record, so agents may call only `latest`."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def head(self) -> str:
        """One line of text that commits to the whole history. Keep it outside the database."""
        visibility.require_owner(self._actor.agent, "read the audit chain's head")
        with self._actor.read() as view:
            return spelled_head(view.collective.seq, view.collective.hash)

    def verify(self, head: str | None = None) -> AuditReport:
        """Find the first entry or record that was changed without an entry in the chain.

        Given an earlier `head`, it also finds a cut tail and a rewritten chain.
        """
        visibility.require_owner(self._actor.agent, "verify the audit chain")
        saved = validate.optional(parsed_head, "head", head)
        with self._actor.read() as view:
            return verify(view, saved)

    def latest(self, *, agent: str | None = None, session: str | None = None) -> str | None:
        """The head as of an agent's or a session's last entry. An agent is told of its own."""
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
        """Matches, oldest first. `after` is a page's `next`, or any head."""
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
