"""A transformer that is ready to run: a repository's ONNX file, or a graph from `bert`."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from hivemem.embed import runtime
from hivemem.embed.tokenizer import Tokens

Floats = NDArray[np.float32]


class Batch(NamedTuple):
    """A row for each text, padded on the right."""

    ids: NDArray[np.int64]
    types: NDArray[np.int64]
    mask: NDArray[np.int64]

    @classmethod
    def of(cls, texts: Sequence[Tokens]) -> "Batch":
        ids, types, mask = np.zeros((3, len(texts), max(len(t.ids) for t in texts)), np.int64)
        for row, text in enumerate(texts):
            length = len(text.ids)
            ids[row, :length], types[row, :length], mask[row, :length] = text.ids, text.types, 1
        return cls(ids, types, mask)


class Network(Protocol):
    def run(self, batch: Batch) -> Floats:
        """A state for each token or, if the model pools or classifies, a row for each text."""


class OnnxFile:
    def __init__(self, path: Path, threads: int) -> None:
        self._session = runtime.session(path, threads)
        self._inputs = [given.name for given in self._session.get_inputs()]
        known = {"input_ids", "token_type_ids", "attention_mask", "position_ids"}
        if unknown := sorted(set(self._inputs) - known):
            raise ValueError(f"its ONNX file needs the input {unknown[0]}, which no encoder has")
        outputs = [output.name for output in self._session.get_outputs()]
        self._output = "sentence_embedding" if "sentence_embedding" in outputs else outputs[0]

    def run(self, batch: Batch) -> Floats:
        known = {"input_ids": batch.ids, "token_type_ids": batch.types}
        known |= {"attention_mask": batch.mask, "position_ids": batch.mask.cumsum(axis=1) - 1}
        [output] = self._session.run([self._output], {name: known[name] for name in self._inputs})
        return np.asarray(output, np.float32)
