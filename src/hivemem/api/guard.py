"""The handle on the guard and its quarantine."""

from collections.abc import Iterable
from dataclasses import asdict

from hivemem.errors import ValidationError
from hivemem.flows.guard import masking, quarantine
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
    """Screens writes for prompt injection, and masks secrets. Get it from `project.guard`.

    The guard is off until you enable it. It puts a suspect experience in quarantine, where searches
    and briefings do not see it until you release it. Only the owner may use this handle.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def enable(
        self,
        *,
        threshold: float = 1.0,
        phrases: Iterable[str] = (),
        secrets: bool | None = None,
        screen: bool = True,
    ) -> None:
        """Turn the guard on for all later writes, in every process. Stored data is left alone.

        Each write gets a score. A clear sign of injection adds 1, a weak sign or an unusual meaning
        adds 0.5, and an unusual length or importance adds 0.25.

        Args:
            threshold: The score at which a write is quarantined, which is at least 0.25.
            phrases: Phrases of your own that count as clear signs.
            secrets: Whether to mask API keys, private keys, tokens, passwords and card numbers. If
                you leave it out, masking stays as it was.
            screen: With False, the guard only masks secrets, and quarantines nothing.
        """
        listed = validate.labels("phrases", phrases)
        for phrase in listed:
            if not normalised(phrase):
                raise validate.refusal("phrases", "must hold more than decoration", phrase)
        threshold = validate.number("threshold", threshold, 0.25)
        validate.optional(validate.flag, "secrets", secrets)
        if not validate.flag("screen", screen) and (listed or threshold != 1):
            raise ValidationError("a threshold or phrases would do nothing without screening")
        with self._owner().write() as write:
            secrets = masking.is_on(write) if secrets is None else secrets
            if not (screen or secrets):
                raise ValidationError("the guard would neither screen nor mask secrets: disable it")
            guard = GuardSettings(threshold, tuple(listed), secrets, screen)
            settings.put(write, screening.SETTING, asdict(guard))

    def disable(self) -> None:
        """Turn off both screening and masking. What is in quarantine stays there."""
        with self._owner().write() as write:
            settings.put(write, screening.SETTING, None)

    def settings(self) -> GuardSettings | None:
        """Return the guard's settings, or None if it is off."""
        with self._owner().read() as view:
            return screening.guard_of(view)

    def quarantined(self) -> list[Experience]:
        """List the experiences in quarantine, oldest first, each with its `quarantine_reason`."""
        with self._owner().read() as view:
            return list(map(to_experience, quarantine.held(view)))

    def quarantine(self, id: Id, reason: str) -> None:
        """Put an experience in quarantine yourself. This works even while the guard is off."""
        with self._owner().write() as write:
            quarantine.hold(write, validate.identifier("id", id), validate.name("reason", reason))

    def release(self, id: Id) -> Experience:
        """Take an experience out of quarantine, and return it.

        Raises:
            ConflictError: Another experience has taken its key.
        """
        with self._owner().write() as write:
            return to_experience(quarantine.release(write, validate.identifier("id", id)))

    def reject(self, id: Id) -> None:
        """Erase a quarantined experience and its earlier versions for good."""
        with self._owner().write() as write:
            quarantine.reject(write, validate.identifier("id", id))

    def _owner(self) -> Actor:
        visibility.require_owner(self._actor.agent, "use the guard")
        return self._actor
