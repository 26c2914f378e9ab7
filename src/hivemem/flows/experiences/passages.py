"""Splits the texts that an embedder cannot read whole, and embeds their passages."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import TYPE_CHECKING

from hivemem.embed.protocol import window_of
from hivemem.flows import embedding
from hivemem.flows.spool import batched
from hivemem.index.protocol import Floats
from hivemem.model.passage import Span
from hivemem.records.experiences.passages import Split, most_passages

if TYPE_CHECKING:
    from hivemem.embed.protocol import Embedder

BATCH_CHARS = 1 << 18
"""Texts are embedded and stored about this much at a time, so memory does not grow with a job."""


def split(embedder: "Embedder", texts: Mapping[int, str]) -> dict[int, Split]:
    """Splits the texts that are too long for the model, and embeds all but their first passages."""
    window = window_of(embedder)
    long = {at: text for at, text in texts.items() if not window.fits(text)} if window else {}
    if not long:
        return {}
    from hivemem.embed.splitting import spans_of

    spans = {at: spans_of(text, window) for at, text in long.items()}
    later = (long[at][start:end] for at, own in spans.items() for start, end in own[1:])
    batches = (embedding.embedded(embedder, batch) for batch in batched(later, embedding.BATCH))
    vectors = chain.from_iterable(batches)
    return {at: _within_limit(own, vectors, embedder.dimension) for at, own in spans.items()}


def first_passages(texts: Sequence[str], splits: Mapping[int, Split]) -> Sequence[str]:
    """What to embed for each experience's own vector."""
    if not splits:
        return texts
    return [
        text[slice(*next(splits[at].spans()))] if at in splits else text
        for at, text in enumerate(texts)
    ]


def _within_limit(spans: list[Span], vectors: Iterator[Floats], dimension: int) -> Split:
    """Takes one text's vectors. If it has too many passages, it joins and averages neighbours."""
    import numpy as np

    size = -(-len(spans) // (most_passages(dimension) - 1))
    if size == 1:
        return Split.of(spans, b"".join(map(bytes, islice(vectors, len(spans) - 1))))
    groups = list(batched(spans[1:], size))
    means = [np.mean(list(islice(vectors, len(group))), axis=0) for group in groups]
    joined = [(group[0][0], group[-1][1]) for group in groups]
    return Split.of([spans[0], *joined], embedding.checked(means, dimension).tobytes())
