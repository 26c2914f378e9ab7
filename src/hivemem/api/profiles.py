"""The handle on agents' profiles and baselines."""

import builtins

from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.profile import Baseline, Profile
from hivemem.records.guard import profiles


class Profiles:
    """Describes what each agent usually records. Get it from `project.profiles`.

    The statistics cover only the experiences that this handle may read.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def get(self, agent: str) -> Profile | None:
        """Return an agent's profile, or None if this handle can read none of its experiences."""
        with self._actor.read() as view:
            found = profiles.profiles(view, validate.name("agent", agent))
        return found[0] if found else None

    def list(self) -> builtins.list[Profile]:
        """List the profiles of all agents, sorted by name."""
        with self._actor.read() as view:
            return profiles.profiles(view, None)

    def baseline(self, agent: str) -> Baseline | None:
        """Return the mean and variance of an agent's vectors, or None if there are none to read."""
        with self._actor.read() as view:
            return profiles.baseline(view, validate.name("agent", agent))
