"""What an agent's experiences are usually like."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Profile:
    """Summary statistics of an agent's experiences. Length is in characters."""

    agent: str
    count: int
    mean_importance: float
    mean_length: float


@dataclass(frozen=True, slots=True)
class Baseline:
    """The mean and variance, per dimension, of `count` vectors, each scaled to length 1."""

    agent: str
    count: int
    mean: tuple[float, ...] = field(repr=False)
    variance: tuple[float, ...] = field(repr=False)
