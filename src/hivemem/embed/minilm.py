"""The built-in embedder."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.embed.protocol import refuse_lone_text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class MiniLM:
    """all-MiniLM-L6-v2, run on this machine's CPU. It reads a text's first 256 word pieces.

    The model comes from `folder`, else from HIVEMEM_MODEL_DIR, else from the Hugging Face cache,
    where it is downloaded once. It loads on the first `embed`. The `quantized` model is a
    quarter of the size and counts as a different embedder.
    """

    def __init__(
        self, folder: str | os.PathLike[str] | None = None, *, quantized: bool = False
    ) -> None:
        from pathlib import Path

        folder = folder or os.environ.get("HIVEMEM_MODEL_DIR")
        self._folder = Path(folder).expanduser().absolute() if folder else None
        self._quantized = bool(quantized)

    @property
    def name(self) -> str:
        """The model and its pinned revision."""
        return "all-MiniLM-L6-v2@751bff3" + ("-quantized" if self._quantized else "")

    @property
    def dimension(self) -> int:
        """The length of its vectors."""
        return 384

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one unit vector for each text, as the rows of an array."""
        from hivemem.embed import encoder

        refuse_lone_text(texts)
        return encoder.shared(self._folder, self._quantized).encode(texts)

    def __repr__(self) -> str:
        return f"<MiniLM {self.name}>"


def recipe(embedder: MiniLM) -> dict[str, object]:
    return {"type": "minilm", "quantized": embedder._quantized}
