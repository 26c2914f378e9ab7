"""An example for fine-tuning."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

ExampleSource: TypeAlias = Literal["experiences", "difficulties", "sessions"]
"""What a training example is made from."""


@dataclass(frozen=True, slots=True)
class TrainingExample:
    """One chat to fine-tune a model on.

    Attributes:
        messages: The chat, in the Chat Completions format. It ends with the answer to learn.
        source: What it was made from.
        source_ids: The ids of those experiences, or of that session.
        quality: How good an example it is, from 0 to 1.
    """

    messages: list[dict[str, Any]] = field(hash=False)
    source: ExampleSource
    source_ids: tuple[str, ...]
    quality: float
