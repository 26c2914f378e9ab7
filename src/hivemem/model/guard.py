"""How a collective's guard is set."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GuardSettings:
    """How a collective's guard is set up.

    Attributes:
        threshold: The score at which a write is quarantined.
        phrases: The owner's own phrases, which count as clear signs of injection.
        secrets: Whether secrets are masked before they are embedded or stored.
        screen: Whether writes are scored and quarantined.
    """

    threshold: float
    phrases: tuple[str, ...]
    secrets: bool = False
    screen: bool = True
