"""A loaded embedding model: texts in, unit vectors out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from hivemem.embed.network import Batch, Floats, Network
from hivemem.embed.tokenizer import Tokenizer, Tokens

_TEXTS_AT_ONCE = 2048  # Sorted by length together. More saves padding, but holds more tokens.
_BATCH_TOKENS = 1024  # Bounds a run's memory. Larger runs were no quicker for each token.
# With MiniLM, a run's fixed cost was that of about 16 tokens. A batch ends where its padding would
# cost more than two runs.
_MAX_PADDING = 32


@dataclass(frozen=True)
class Encoder:
    tokenizer: Tokenizer
    network: Network
    dimension: int
    max_tokens: int
    pooling: str = "mean"
    layers: Sequence[Callable[[Floats], Floats]] = ()
    """Applied in turn to the pooled vectors."""
    batched: bool = True

    def encode(self, texts: Sequence[str]) -> Floats:
        vectors = np.empty((len(texts), self.dimension), np.float32)
        for start in range(0, len(texts), _TEXTS_AT_ONCE):
            some = texts[start : start + _TEXTS_AT_ONCE]
            tokens = [self.tokenizer.encode(text, self.max_tokens) for text in some]
            for rows in self._batches(tokens):
                vectors[start:][rows] = self._run(Batch.of([tokens[row] for row in rows]))
        return vectors

    def _batches(self, tokens: list[Tokens]) -> Iterator[list[int]]:
        """Group rows of like length, so that little work goes on padding."""
        lengths = [len(text.ids) for text in tokens]
        batch: list[int] = []
        padding = 0
        for row in sorted(range(len(tokens)), key=lengths.__getitem__, reverse=True):
            if batch:
                width = lengths[batch[0]]
                padding += width - lengths[row]
                full = not self.batched or width * (len(batch) + 1) > _BATCH_TOKENS
                if full or padding > _MAX_PADDING:
                    yield batch
                    batch, padding = [], 0
            batch.append(row)
        yield batch

    def _run(self, batch: Batch) -> Floats:
        vectors = self.network.run(batch)
        if vectors.ndim == 3:
            vectors = _pooled(vectors, batch, self.pooling)
            for layer in self.layers:
                vectors = layer(vectors)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        return vectors


def _pooled(states: Floats, batch: Batch, pooling: str) -> Floats:
    real = batch.mask[..., None] == 1
    pooled: Floats
    if pooling == "cls":
        pooled = states[:, 0]
    elif pooling == "lasttoken":
        pooled = states[np.arange(len(states)), batch.mask.sum(axis=1) - 1]
    elif pooling == "max":
        pooled = states.max(axis=1, where=real, initial=-np.inf)
    else:
        pooled = states.mean(axis=1, where=real)
    return pooled
