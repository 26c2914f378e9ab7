"""A quick, deterministic embedder for tests that are not about meaning."""

import re
import zlib

import numpy as np


class WordsEmbedder:
    """Texts that share words get similar vectors."""

    def __init__(self, name="words", dimension=64):
        self.name = name
        self.dimension = dimension

    def embed(self, texts):
        return [sum(map(self._direction, re.findall(r"\w+", t.lower()) or [t])) for t in texts]

    def _direction(self, word):
        return np.random.default_rng(zlib.crc32(word.encode())).normal(size=self.dimension)
