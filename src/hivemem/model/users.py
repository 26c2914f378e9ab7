"""What exporting or erasing a user gives."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class UserReport:
    """How much of a user's data was exported or erased.

    Attributes:
        experiences: The number of experiences.
        messages: The number of messages in sessions.
        sessions: The number of sessions that were this user's alone.
        events: The number of events in those sessions.
        checkpoints: The number of checkpoints of those sessions.
        out_of_reach: A sentence for each place that the call left out, and that may hold more about
            the user.
    """

    experiences: int
    messages: int
    sessions: int
    events: int
    checkpoints: int
    out_of_reach: tuple[str, ...]
