"""How alive an experience is: it grows with use and fades with time."""

import math


def energy(importance: float, applications: int, half_lives: float) -> float:
    """`half_lives` is the time since it was last reinforced or, if it never was, created."""
    fading: float = 0.5 ** max(half_lives, 0)
    return min(importance * (1 + 0.25 * math.log1p(applications)) * fading, 1.0)
