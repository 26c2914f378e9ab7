"""The handle on the guard and its quarantine."""

from collections.abc import Iterable

from hivemem.flows.guard import quarantine
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import to_experience
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.experience import Experience
from hivemem.model.guard import GuardSettings
from hivemem.model.ids import Id
from hivemem.ranking.injection import normalised
from hivemem.records import settings
from hivemem.records.guard import screening


class Guard:
    """Screens new and changed experiences, and holds the suspects for review. Owner only."""

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def enable(self, *, threshold: float = 1.0, phrases: Iterable[str] = ()) -> None:
        """Screen from now on, in every process. What is already stored is left alone.

        A clear sign of injection, or one of your own `phrases`, scores 1. A weak sign or an
        unusual meaning scores 0.5, and an unusual length or importance 0.25.
        """
        listed = validate.labels("phrases", phrases)
        for phrase in listed:
            if not normalised(phrase):
                raise validate.refusal("phrases", "must hold more than decoration", phrase)
        self._set({"threshold": validate.number("threshold", threshold, 0.25), "phrases": listed})

    def disable(self) -> None:
        """Stop screening. What is in quarantine stays there."""
        self._set(None)

    def settings(self) -> GuardSettings | None:
        """None while the guard is off."""
        with self._owner().read() as view:
            return screening.guard_of(view)

    def quarantined(self) -> list[Experience]:
        """What awaits review, oldest first, each with its `quarantine_reason`."""
        with self._owner().read() as view:
            return list(map(to_experience, quarantine.held(view)))

    def quarantine(self, id: Id, reason: str) -> None:
        """Hold an experience for review, whether or not the guard is on."""
        with self._owner().write() as write:
            quarantine.hold(write, validate.identifier("id", id), validate.name("reason", reason))

    def release(self, id: Id) -> Experience:
        """Let it be read. Raises `ConflictError` if another experience has taken its key."""
        with self._owner().write() as write:
            return to_experience(quarantine.release(write, validate.identifier("id", id)))

    def reject(self, id: Id) -> None:
        """Purge a quarantined experience, with its earlier versions."""
        with self._owner().write() as write:
            quarantine.reject(write, validate.identifier("id", id))

    def _set(self, value: object) -> None:
        with self._owner().write() as write:
            settings.put(write, screening.SETTING, value)

    def _owner(self) -> Actor:
        visibility.require_owner(self._actor.agent, "use the guard")
        return self._actor
