"""The built-in embedder."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from hivemem.embed import runtime
from hivemem.embed.protocol import refuse_lone_text

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hivemem.embed.encoder import Encoder
    from hivemem.embed.tokenizer import Tokenizer

_DIMENSION = 384
_MAX_TOKENS = 256  # The max_seq_length in the model's sentence_bert_config.json.


class MiniLM:
    """The built-in embedder: the English model all-MiniLM-L6-v2, run on this machine's CPU.

    The model is loaded when the first text is embedded.

    Args:
        folder: A folder with the model's files. The default is `HIVEMEM_MODEL_DIR` if that is set.
            Otherwise the model is downloaded once into the Hugging Face cache.
        quantized: Uses a model that is a quarter of the size. It counts as a different embedder.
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
        return _DIMENSION

    @property
    def max_tokens(self) -> int:
        """How many tokens of a text the model reads."""
        return _MAX_TOKENS

    def count_tokens(self, text: str) -> int:
        """How many of `max_tokens` a text takes, with the special tokens."""
        return self._tokenizer().count(text)

    def embed(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """Return one unit vector for each text, as the rows of an array."""
        refuse_lone_text(texts)
        return runtime.shared(("minilm", self._folder, self._quantized), self._load).encode(texts)

    def _tokenizer(self) -> Tokenizer:
        return runtime.shared(("minilm", self._folder), self._load_tokenizer)

    def _load_tokenizer(self) -> Tokenizer:
        from hivemem.embed import model_files
        from hivemem.embed.tokenizer import Tokenizer

        return Tokenizer(model_files.locate(model_files.TOKENIZER, self._folder))

    def _load(self) -> Encoder:
        from concurrent.futures import ThreadPoolExecutor

        from hivemem.embed import model_files

        tokenizer = self._tokenizer()
        weights = model_files.QUANTIZED_WEIGHTS if self._quantized else model_files.WEIGHTS
        # Hashing the weights releases the GIL, so the libraries load meanwhile.
        with ThreadPoolExecutor(1) as background:
            background.submit(runtime.load_library)
            path = model_files.locate(weights, self._folder)
        from hivemem.embed.encoder import Encoder
        from hivemem.embed.network import OnnxFile

        network = OnnxFile(path, runtime.cores())
        # The quantised model gets one text per run: it scales activations by the whole batch, so a
        # vector would depend on the other texts.
        return Encoder(tokenizer, network, _DIMENSION, _MAX_TOKENS, batched=not self._quantized)

    def __repr__(self) -> str:
        return f"<MiniLM {self.name}>"


def recipe(embedder: MiniLM) -> dict[str, object]:
    return {"type": "minilm", "quantized": embedder._quantized}
