"""What exporting or erasing a user gives."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class UserReport:
    """How much was exported or erased. `sessions` counts those that were the user's alone.

    `out_of_reach` has a sentence for each place that may hold more about them, and was left out.
    """

    experiences: int
    messages: int
    sessions: int
    events: int
    checkpoints: int
    out_of_reach: tuple[str, ...]
