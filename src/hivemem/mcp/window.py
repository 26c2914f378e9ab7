"""The running copy of an agent that a server answers, with its own claims and task."""

import threading
from collections.abc import Sequence
from contextlib import suppress

from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of
from hivemem.errors import ConflictError, HivememError
from hivemem.flows.activity import BEATS, LONGEST_PAUSE
from hivemem.flows.inbox import for_this_window
from hivemem.flows.marks import Marks
from hivemem.flows.work_tree import WorkTree
from hivemem.model import times
from hivemem.model.briefing import quoted_name
from hivemem.model.claims import Claim
from hivemem.model.inbox import InboxMessage

LOSSES_NAMED = 2  # So that the note fits the smallest budget.


class Window:
    """A window whose end the server cannot see, as over the network. Its claims just expire."""

    renews = False

    def __init__(
        self, name: str | None = None, tree: WorkTree | None = None, also: Sequence[Collective] = ()
    ) -> None:
        self.name, self._tree = name, tree
        self.also = also
        """The other collectives that its searches read."""

    def marks(self, project: Collective) -> Marks:
        return Marks(actor_of(project), self._tree)

    def file_names(self, names: Sequence[str]) -> list[str]:
        return [*map(self._tree.file_name, names)] if self._tree else [*names]

    def claim_names(self, names: Sequence[str]) -> list[str]:
        return [*map(self._tree.claim_name, names)] if self._tree else [*names]

    def holds(self, project: Collective, claim: Claim) -> bool:
        return (claim.agent, claim.window) == (project.agent, self.name)

    def unread(self, project: Collective, limit: int = 100) -> list[InboxMessage]:
        return for_this_window(actor_of(project), project.inbox.unread(limit, window=self.name))

    def acquire(self, project: Collective, names: list[str], ttl: float) -> list[Claim]:
        return project.claims.acquire(names, ttl, window=self.name)

    def release(self, project: Collective, names: list[str] | None) -> int:
        return project.claims.release(names, window=self.name)

    def lost_claims(self) -> list[str]:
        """Notes on the claims that it has lost, without releasing them, since the last call."""
        return []


class RenewingWindow(Window):
    """A window that lasts as long as this process. A thread renews its claims until `close`."""

    renews = True

    def __init__(self, project: Collective, name: str, tree: WorkTree | None) -> None:
        super().__init__(name, tree)
        self._project = project
        self._held: dict[str, tuple[Claim, float]] = {}
        """By name, each with its ttl."""
        self._lost: list[str] = []
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._keep, name="hivemem-claims", daemon=True).start()

    def acquire(self, project: Collective, names: list[str], ttl: float) -> list[Claim]:
        with self._changed:
            if self._closed:
                raise ConflictError("the server is ending")
            claims = super().acquire(project, names, ttl)
            self._held |= {claim.name: (claim, ttl) for claim in claims}
            self._changed.notify()
        return claims

    def release(self, project: Collective, names: list[str] | None) -> int:
        with self._changed:
            count = super().release(project, names)
            kept = {one.name for one in project.claims.list() if self.holds(project, one)}
            self._held = {name: held for name, held in self._held.items() if name in kept}
        return count

    def lost_claims(self) -> list[str]:
        # No lock, so that a renewal that waits for the database holds up no reply.
        lost, self._lost = self._lost, []
        if not lost:
            return []
        more = f" and {len(lost) - LOSSES_NAMED} more" if len(lost) > LOSSES_NAMED else ""
        names = ", ".join(map(quoted_name, lost[:LOSSES_NAMED]))
        return [f"You no longer hold {names}{more}. Call `claim` before you go on."]

    def close(self) -> None:
        with self._changed, suppress(HivememError):  # What cannot be released expires.
            self._closed = True
            self._changed.notify()
            if self._held:
                self.release(self._project, None)

    def _keep(self) -> None:
        with self._changed:
            while not self._closed:
                pauses = [min(ttl / BEATS, LONGEST_PAUSE) for _, ttl in self._held.values()]
                self._changed.wait(min(pauses, default=None))
                if self._held and not self._closed:
                    with suppress(HivememError):  # Tried again after the next pause.
                        self._renew()

    def _renew(self) -> None:
        """A claim that expired, as while the machine slept, is taken again if it is still free.

        A claim that is gone before its expiry was released by the owner, and is not taken again.
        """
        renewed = {one.name: one for one in self._project.claims.renew(window=self.name)}
        for name, (last, ttl) in list(self._held.items()):
            claim = renewed.get(name)
            if claim is None and times.to_micros(last.expires_at) <= times.now():
                with suppress(ConflictError):
                    [claim] = super().acquire(self._project, [name], ttl)
            if claim:
                self._held[name] = claim, ttl
            else:
                del self._held[name]
                self._lost.append(name)
