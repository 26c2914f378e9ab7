"""Long texts with one fact in the middle, and an embedder that reads only a text's beginning."""

import random

from tests.support.embedder import WordsEmbedder

FACT = "The rooftop hives gave forty jars of honey."
QUESTION = "rooftop hives jars honey"


class WindowedEmbedder(WordsEmbedder):
    def __init__(self, name="windowed", dimension=64, max_tokens=100):
        super().__init__(name, dimension)
        self.max_tokens = max_tokens
        self.seen = []

    def count_tokens(self, text):
        return len(text.split())

    def embed(self, texts):
        self.seen += texts
        return super().embed([" ".join(text.split()[: self.max_tokens]) for text in texts])


def filler(paragraphs, seed=0):
    pick = random.Random(seed)
    sentences = (" ".join(f"w{pick.randrange(300)}" for _ in range(9)) for _ in iter(int, 1))
    return "\n\n".join(
        " ".join(f"Then {next(sentences)}." for _ in range(7)) for _ in range(paragraphs)
    )


def report(fact=FACT, paragraphs=6, seed=0):
    """The fact fills a paragraph, so that its passage is about nothing else."""
    middle = " ".join([fact] * 4)
    return f"{filler(paragraphs, seed)}\n\n{middle}\n\n## Other\n\n{filler(paragraphs, seed + 1)}"


def finds(collective, question=QUESTION, fact=FACT):
    """The fact is found by its passage's own vector."""
    hits = collective.search(question, mode="vector", min_similarity=0.55)
    return any(fact in hit.passage.text for hit in hits)
