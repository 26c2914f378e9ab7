"""How a collective's guard is set."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class GuardSettings:
    """A write is quarantined when its score reaches `threshold`. `phrases` are the owner's."""

    threshold: float
    phrases: tuple[str, ...]
    secrets: bool = False
    """Secrets are masked before they are embedded or stored."""
    screen: bool = True
    """If False, nothing is scored or quarantined."""
