"""The handle on agents' profiles and baselines."""

from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.profile import Baseline, Profile
from hivemem.records.guard import profiles


class Profiles:
    """What each agent usually records, over the experiences that this handle can read now."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def get(self, agent: str) -> Profile | None:
        """None if there is nothing of that agent's to read."""
        with self._actor.read() as view:
            found = profiles.profiles(view, validate.name("agent", agent))
        return found[0] if found else None

    def list(self) -> list[Profile]:
        """Every agent's, by name."""
        with self._actor.read() as view:
            return profiles.profiles(view, None)

    def baseline(self, agent: str) -> Baseline | None:
        """Where the agent's vectors lie. None if there are none to read."""
        with self._actor.read() as view:
            return profiles.baseline(view, validate.name("agent", agent))
