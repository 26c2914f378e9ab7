"""What hivemem asks of an embedder."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from hivemem.errors import ValidationError

if TYPE_CHECKING:
    from numpy.typing import NDArray


@runtime_checkable
class Embedder(Protocol):
    """Turns texts into vectors. Several threads may call it at once."""

    @property
    def name(self) -> str:
        """The identity that a collective stores. Change it whenever the vectors would change."""

    @property
    def dimension(self) -> int:
        """The length of every vector."""

    def embed(
        self, texts: Sequence[str]
    ) -> NDArray[Any] | Sequence[Sequence[float] | NDArray[Any]]:
        """Return one vector for each text, in order."""


def refuse_lone_text(texts: Sequence[str]) -> None:
    """A string is a sequence of strings too, and would be embedded letter by letter."""
    if isinstance(texts, str):
        raise ValidationError("texts must be a list of strings, not one string: pass [text]")
