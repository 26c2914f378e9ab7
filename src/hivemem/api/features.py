"""The way from a collective to its smaller handles."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from hivemem.api.access import Access
    from hivemem.api.activity import Activity
    from hivemem.api.audit import Audit
    from hivemem.api.cache import Cache
    from hivemem.api.checkpoints import Checkpoints
    from hivemem.api.claims import Claims
    from hivemem.api.energy import Energy
    from hivemem.api.entities import Entities
    from hivemem.api.events import Events
    from hivemem.api.guard import Guard
    from hivemem.api.inbox import Inbox
    from hivemem.api.insights import Insights
    from hivemem.api.profiles import Profiles
    from hivemem.api.relations import Relations
    from hivemem.api.sessions import Sessions
    from hivemem.api.training import Training
    from hivemem.api.users import Users
    from hivemem.kernel.store import Actor


class Features:
    """A base of `Collective`. Each handle loads on first use, to keep opening quick."""

    _actor: Actor

    @property
    def relations(self) -> Relations:
        """Typed links between experiences."""
        from hivemem.api.relations import Relations

        return Relations(self._actor)

    @property
    def insights(self) -> Insights:
        """Knowledge derived from experiences."""
        from hivemem.api.insights import Insights

        return Insights(self._actor)

    @property
    def entities(self) -> Entities:
        """Named things, and the graph of them."""
        from hivemem.api.entities import Entities

        return Entities(self._actor)

    @property
    def activity(self) -> Activity:
        """Who is working on what."""
        from hivemem.api.activity import Activity

        return Activity(self._actor)

    @property
    def claims(self) -> Claims:
        """The tasks and paths that agents have reserved."""
        from hivemem.api.claims import Claims

        return Claims(self._actor)

    @property
    def inbox(self) -> Inbox:
        """Messages between agents."""
        from hivemem.api.inbox import Inbox

        return Inbox(self._actor)

    @property
    def energy(self) -> Energy:
        """How alive experiences are, and which have gone cold."""
        from hivemem.api.energy import Energy

        return Energy(self._actor)

    @property
    def cache(self) -> Cache:
        """Opaque blobs, such as precomputed KV caches."""
        from hivemem.api.cache import Cache

        return Cache(self._actor)

    @property
    def training(self) -> Training:
        """Examples for fine-tuning."""
        from hivemem.api.training import Training

        return Training(self._actor)

    @property
    def sessions(self) -> Sessions:
        """Conversations, kept exactly as given."""
        from hivemem.api.sessions import Sessions

        return Sessions(self._actor)

    @property
    def users(self) -> Users:
        """List, export and erase the people that the `user` label names."""
        from hivemem.api.users import Users

        return Users(self._actor)

    @property
    def access(self) -> Access:
        """Grants, groups and delegation."""
        from hivemem.api.access import Access

        return Access(self._actor)

    @property
    def events(self) -> Events:
        """The append-only log of what agents did."""
        from hivemem.api.events import Events

        return Events(self._actor)

    @property
    def audit(self) -> Audit:
        """The tamper-evident chain of all changes."""
        from hivemem.api.audit import Audit

        return Audit(self._actor)

    @property
    def checkpoints(self) -> Checkpoints:
        """Saved state, and memory as it stood."""
        from hivemem.api.checkpoints import Checkpoints

        return Checkpoints(self._actor)

    @property
    def profiles(self) -> Profiles:
        """Each agent's running profile and baseline."""
        from hivemem.api.profiles import Profiles

        return Profiles(self._actor)

    @property
    def guard(self) -> Guard:
        """The opt-in screening of writes, and the quarantine."""
        from hivemem.api.guard import Guard

        return Guard(self._actor)
