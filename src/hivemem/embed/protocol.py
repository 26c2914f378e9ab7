"""What hivemem asks of an embedder."""

from __future__ import annotations

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol, runtime_checkable

from hivemem.errors import EmbeddingError, ValidationError

if TYPE_CHECKING:
    from numpy.typing import NDArray

_WORD_OR_SIGN = re.compile(r"\w+|\S")


@runtime_checkable
class Embedder(Protocol):
    """The interface of a model that turns texts into vectors. Implement it to use your own.

    Several threads may call an embedder at once. Besides the members below, it may have:

    - `embed_query(text)`, which returns one query's vector, if the model treats queries apart.
    - `max_tokens`, the most that the model reads of a text. Longer texts are split into passages.
    - `count_tokens(text)`, which counts a text's tokens. Without it they are estimated.
    """

    @property
    def name(self) -> str:
        """The name that a collective stores for it. Change it whenever the vectors change."""

    @property
    def dimension(self) -> int:
        """The length of every vector."""

    def embed(
        self, texts: Sequence[str]
    ) -> NDArray[Any] | Sequence[Sequence[float] | NDArray[Any]]:
        """Return one vector for each text, in order."""


class RefusedText(EmbeddingError):
    """An embedder refused one of its texts. The caller may know which row that came from."""

    text = ""


class Window(NamedTuple):
    """How much of a text an embedder reads: all of it, if `count(text) <= tokens`."""

    tokens: int
    count: Callable[[str], int]

    def fits(self, text: str) -> bool:
        """Whether the embedder reads all of the text. At most its start is tokenised."""
        # A token is at least a byte. The other half is room for a prefix and special tokens.
        if len(text) <= self.tokens and len(text.encode(errors="replace")) <= self.tokens // 2:
            return True
        size = 16 * self.tokens  # About four windows of English.
        while size < len(text):
            if self.count(text[:size]) > 2 * self.tokens:
                return False
            size *= 8
        return self.count(text) <= self.tokens


def window_of(embedder: Embedder) -> Window | None:
    """None for an embedder that states no `max_tokens`, and so takes whole texts."""
    tokens = getattr(embedder, "max_tokens", None)
    if tokens is None:
        return None
    if type(tokens) is not int or tokens < 1:
        raise ValidationError(f"an embedder's max_tokens must be a positive integer: {tokens!r}")
    return Window(tokens, getattr(embedder, "count_tokens", estimate_tokens))


def estimate_tokens(text: str) -> int:
    """On the high side: English has about four bytes to a token, and Chinese about three."""
    return max(-(-len(text.encode(errors="replace")) // 3), len(_WORD_OR_SIGN.findall(text)))


def fingerprint(*settings: str) -> str:
    """A short digest for an embedder's name, which is stored: this must never change."""
    return hashlib.sha256(json.dumps(settings).encode()).hexdigest()[:12]


def refuse_lone_text(texts: Sequence[str]) -> None:
    """A string is a sequence of strings too, and would be embedded letter by letter."""
    if isinstance(texts, str):
        raise ValidationError("texts must be a list of strings, not one string: pass [text]")
