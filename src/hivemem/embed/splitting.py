"""Splits a text into passages at headings, paragraphs and sentences.

The passages are in order, and only white space lies between them.
"""

import re
from collections.abc import Iterator
from itertools import pairwise

from semantic_text_splitter import TextSplitter

from hivemem.embed.protocol import Window
from hivemem.model.passage import Span

PASSAGE_BYTES = 400
"""Two or three sentences. It is in bytes because the budgets of briefings are."""
BLOCK_PASSAGES = 12
"""The splitter gets this much at a time: on text with no spaces, its time grows quadratically."""

_HEADING = re.compile(r"^#{1,6} ", re.MULTILINE)
_WRAPPED_LINE = re.compile(r"(?<=[\w,;`)])\r?\n(?=[a-zà-öø-ÿа-я`(])")
_INITIAL = re.compile(r"(?<=\b[A-Z])\.(?= )")


def spans_of(text: str, window: Window | None = None) -> list[Span]:
    """With a window, every passage fits it."""
    # The splitter would sooner end a passage at a line break than at a full stop, and takes the
    # dot after an initial for one. So it reads a copy without those, of the same length.
    unwrapped = _WRAPPED_LINE.sub(lambda found: " " * len(found[0]), _INITIAL.sub("_", text))
    sections = pairwise([0, *(found.start() for found in _HEADING.finditer(text)), len(text)])
    spans = _joined(text, (span for section in sections for span in _by_size(unwrapped, *section)))
    if window:
        spans = (part for span in spans for part in _fitted(text, span, window))
    return list(spans) or [(0, len(text))]


def _by_size(text: str, start: int, end: int) -> Iterator[Span]:
    while start < end:
        sample = text[start : min(start + PASSAGE_BYTES, end)]
        chars = PASSAGE_BYTES * len(sample) // len(sample.encode())
        stop = min(start + BLOCK_PASSAGES * chars, end)
        spans = _split(TextSplitter(chars), text, start, stop)
        # The end of a block is no boundary, so its last passage starts the next block.
        start = spans.pop()[0] if stop < end and len(spans) > 1 else stop
        yield from spans


def _joined(text: str, spans: Iterator[Span]) -> Iterator[Span]:
    """A few words, such as a heading, belong with what follows, unless that starts a section."""
    held = next(spans, None)
    if held is None:
        return
    for start, end in spans:
        short = len(text[held[0] : held[1]].encode()) < PASSAGE_BYTES // 4
        if short and (_HEADING.match(text, held[0]) or not _HEADING.match(text, start)):
            held = (held[0], end)
        else:
            yield held
            held = (start, end)
    yield held


def _fitted(text: str, span: Span, window: Window) -> list[Span]:
    if window.fits(text[span[0] : span[1]]):
        return [span]
    return _split(TextSplitter.from_callback(window.count, window.tokens), text, *span)


def _split(splitter: TextSplitter, text: str, start: int, end: int) -> list[Span]:
    chunks = splitter.chunk_indices(text[start:end])
    return [(start + at, start + at + len(chunk)) for at, chunk in chunks]
