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
        """The handle on links between experiences, such as "supports" and "contradicts"."""
        from hivemem.api.relations import Relations

        return Relations(self._actor)

    @property
    def insights(self) -> Insights:
        """The handle on conclusions that were drawn from experiences."""
        from hivemem.api.insights import Insights

        return Insights(self._actor)

    @property
    def entities(self) -> Entities:
        """The handle on named things, such as services and people, and the links between them."""
        from hivemem.api.entities import Entities

        return Entities(self._actor)

    @property
    def activity(self) -> Activity:
        """The handle on which agent is working on what."""
        from hivemem.api.activity import Activity

        return Activity(self._actor)

    @property
    def claims(self) -> Claims:
        """The handle on the tasks and files that agents have reserved."""
        from hivemem.api.claims import Claims

        return Claims(self._actor)

    @property
    def inbox(self) -> Inbox:
        """The handle on messages between agents."""
        from hivemem.api.inbox import Inbox

        return Inbox(self._actor)

    @property
    def energy(self) -> Energy:
        """The handle on energy, a score that fades while an experience goes unused."""
        from hivemem.api.energy import Energy

        return Energy(self._actor)

    @property
    def cache(self) -> Cache:
        """The handle on cached binary data, such as a model's precomputed KV caches."""
        from hivemem.api.cache import Cache

        return Cache(self._actor)

    @property
    def training(self) -> Training:
        """The handle that turns memories into examples for fine-tuning."""
        from hivemem.api.training import Training

        return Training(self._actor)

    @property
    def sessions(self) -> Sessions:
        """The handle on stored conversations."""
        from hivemem.api.sessions import Sessions

        return Sessions(self._actor)

    @property
    def users(self) -> Users:
        """The handle that lists end users, and exports or erases their data."""
        from hivemem.api.users import Users

        return Users(self._actor)

    @property
    def access(self) -> Access:
        """The handle on permissions: grants, groups and delegations."""
        from hivemem.api.access import Access

        return Access(self._actor)

    @property
    def events(self) -> Events:
        """The handle on the append-only log of what agents did, such as tool calls."""
        from hivemem.api.events import Events

        return Events(self._actor)

    @property
    def audit(self) -> Audit:
        """The handle on the audit chain, a tamper-evident record of all changes."""
        from hivemem.api.audit import Audit

        return Audit(self._actor)

    @property
    def checkpoints(self) -> Checkpoints:
        """The handle on agents' saved states, and on the memories as they stood at the time."""
        from hivemem.api.checkpoints import Checkpoints

        return Checkpoints(self._actor)

    @property
    def profiles(self) -> Profiles:
        """The handle on statistics of what each agent usually records."""
        from hivemem.api.profiles import Profiles

        return Profiles(self._actor)

    @property
    def guard(self) -> Guard:
        """The handle that screens writes for prompt injection and masks secrets."""
        from hivemem.api.guard import Guard

        return Guard(self._actor)
