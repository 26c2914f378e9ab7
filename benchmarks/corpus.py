"""Texts with their real MiniLM vectors. Each is embedded once and kept in the user's cache.

python -m benchmarks.corpus COUNT    embeds ahead of a run
"""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.texts import texts
from hivemem import MiniLM

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "hivemem-benchmarks")
QUERIES = 1000
PART = 1000


class Corpus(NamedTuple):
    texts: list[str]
    vectors: NDArray[np.float32]
    questions: list[str]
    """Texts of the same kind that are not among `texts`."""
    queries: NDArray[np.float32]
    """Their vectors."""


def corpus(count: int) -> Corpus:
    every = texts(QUERIES + -(-count // PART) * PART)
    model = MiniLM(quantized=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    vectors = np.empty((len(every), model.dimension), np.float32)
    for start in range(0, len(every), PART):
        file = CACHE / f"minilm-{start}.npy"
        if not file.exists():
            np.save(
                partial := CACHE / f"{os.getpid()}.npy", model.embed(every[start : start + PART])
            )
            partial.replace(file)
        vectors[start : start + PART] = np.load(file)
    stored = slice(QUERIES, QUERIES + count)
    return Corpus(every[stored], vectors[stored], every[:QUERIES], vectors[:QUERIES])


if __name__ == "__main__":
    corpus(int(sys.argv[1]))
