"""A memory that a dream proposes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from hivemem.flows.dream.audience import Audience
from hivemem.kernel.experience_row import ExperienceRow, parsed_labels
from hivemem.model import times
from hivemem.model.session import DREAM_SOURCE
from hivemem.records.sessions.sessions import SessionRow

BY_MODEL = "llm"


class Insight(NamedTuple):
    text: str
    confidence: float
    time: int
    session: SessionRow
    audience: Audience
    turns: list[bytes]
    """The remembered turns that it rests on."""
    sources: list[bytes]
    """The session, messages and turns whose erasure must erase it."""
    rule: str = BY_MODEL
    kind: str = "generic"
    rivals: Sequence[ExperienceRow] = ()
    """The memories that the model said it conflicts with."""
    quoted: Sequence[ExperienceRow] = ()
    """The memories that it took words from, whose erasure must erase it too."""
    confirms: ExperienceRow | None = None
    """The memory that it is a copy of. It is stored only if it folds into that."""

    def row(self, offset: int) -> ExperienceRow:
        """The row to show the model. Until it is stored, it has the negative number `~offset`."""
        row = ExperienceRow(~offset, b"", self.time, self.time, **self.audience._asdict())
        return row._replace(content=self.text, confidence=self.confidence)

    def fields(self) -> dict[str, Any]:
        return {
            "content": self.text,
            "kind": self.kind,
            "tier": "procedural" if self.kind == "success_pattern" else "semantic",
            "confidence": self.confidence,
            "created_at": times.to_datetime(self.time),
            "session": self.session.label,
            "speaker": self.confirms.speaker if self.confirms else None,
            "source": DREAM_SOURCE,
            "metadata": {"rule": self.rule, "sessions": [self.session.session]},
            **self.audience._asdict(),
            **self._labels(),
        }

    def _labels(self) -> dict[str, tuple[str, ...]]:
        """The tags and files of the memory that it corrects.

        A private memory inherits none, since a delegated tag would let other agents read it.
        """
        for row in self.rivals if self.audience.scope == "collective" else ():
            if row.tags or row.files:
                labels = {"tags": row.tags, "files": row.files}
                return {field: parsed_labels(stored or "[]") for field, stored in labels.items()}
        return {}
