"""An entry of the cold list."""

from dataclasses import dataclass

from hivemem.model.experience import Experience


@dataclass(frozen=True, slots=True)
class ColdExperience:
    """An item of the list that `energy.cold` returns.

    Attributes:
        experience: The experience.
        energy: Its energy, from 0 to 1.
    """

    experience: Experience
    energy: float
