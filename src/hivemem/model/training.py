"""An example for fine-tuning."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

ExampleSource: TypeAlias = Literal["experiences", "difficulties", "sessions"]


@dataclass(frozen=True, slots=True)
class TrainingExample:
    """A chat that ends with the answer to learn, and the ids of its experiences or its session."""

    messages: list[dict[str, Any]] = field(hash=False)
    source: ExampleSource
    source_ids: tuple[str, ...]
    quality: float
