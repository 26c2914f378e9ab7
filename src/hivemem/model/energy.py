"""An entry of the cold list."""

from dataclasses import dataclass

from hivemem.model.experience import Experience


@dataclass(frozen=True, slots=True)
class ColdExperience:
    """An experience, and the little energy that it has left."""

    experience: Experience
    energy: float
