"""What an agent's experiences are usually like."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Profile:
    """Statistics of the experiences that one agent recorded.

    Attributes:
        agent: The agent's name.
        count: How many experiences were counted.
        mean_importance: Their average importance.
        mean_length: Their average length, in characters.
    """

    agent: str
    count: int
    mean_importance: float
    mean_length: float


@dataclass(frozen=True, slots=True)
class Baseline:
    """Statistics of one agent's vectors, each of which is first scaled to length 1.

    Attributes:
        agent: The agent's name.
        count: How many vectors were counted.
        mean: Their mean in each dimension.
        variance: Their variance in each dimension.
    """

    agent: str
    count: int
    mean: tuple[float, ...] = field(repr=False)
    variance: tuple[float, ...] = field(repr=False)
