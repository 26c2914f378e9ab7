"""Whether a memory bears on a prompt clearly enough to be shown unasked.

A search always has a best hit, and its score says only how it compares with the others. So a hit is
judged by how far its cosine stands above those of memories that are near by chance, and by the rare
words that it shares with the prompt. benchmarks/prompts/ has the prompts that set the weights.
"""

import math
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

BACKGROUND_RANK = 10  # The hit at this rank stands for those that are near by chance.
BACKGROUND_WEIGHT = 0.7
BACKGROUND_RANGE = 0.1, 0.4
"""The background is kept within this range of cosines.

A small collective has too few hits to measure it, and ten hits on one topic are not near by chance.
"""
WORD_WEIGHT = 0.2  # Of a shared word that no other memory has.
LEAST_COSINE = 0.2  # Below it, shared words are a coincidence.
BAR = 0.355
SIZE_WEIGHT, SIZE_RANGE = 0.06, (100, 3000)
"""More memories give more near misses, so each tenfold within this range raises the bar."""
LEAST_SIZE = 100  # A word's rarity is judged as among this many, or two of four would be common.
WORDS_BAR = 1.1  # Without cosines: more than any one word can give.

EVERYDAY_WORDS = """
add again ahead back better change check code continue create delete do done explain file find
finish first fix get give go good great help instead just keep last let like look make more need new
next no now ok okay one open option other please proceed put remove right run second set show start
still stop sure take thank thanks thing try undo update use wait want way work write wrong yes
"""
"""People say these to an assistant whatever the subject, so they are no sign of one."""

QUESTION_CHARS = 600  # About what the built-in model reads of code or a log.
MOST_ERRORS = 2  # Each text that is searched for takes a run of the model.
ENDS_CHARS = 50_000  # Of a longer prompt, only this much of each end is read.
_ERROR = re.compile(r"error|exception|fail|fatal|panic|denied|refused", re.I)
_FENCED = re.compile(r"^```.*?(?:^```|\Z)", re.M | re.S)
_LOG_LINE = re.compile(r"\s|\W*\d+[-:/]\d|.{0,40}\b(?:TRACE|DEBUG|INFO|LOG|WARN|WARNING|ERROR)\b")
_PLAIN_WORD = re.compile(r"""["(]?[^\W\d_]+(?:['’-][^\W\d_]+)*["),.:;?!]*""")


def questions_in(prompt: str) -> list[str]:
    """What to search for. Of a long prompt, the first and last that was typed, and pasted errors.

    The rest of a pasted log or file would drown the question, and match memories by accident.
    """
    if len(prompt.strip()) <= QUESTION_CHARS:
        return [prompt.strip()]
    if len(prompt) > 2 * ENDS_CHARS:
        prompt = f"{prompt[:ENDS_CHARS]}\n{prompt[-ENDS_CHARS:]}"
    typed = list(_typed_paragraphs(prompt))
    pasted = (line.strip() for line in prompt.splitlines() if not _seems_typed(line))
    errors = list(dict.fromkeys(filter(_ERROR.search, pasted)))[-MOST_ERRORS:]
    starts = [text[:QUESTION_CHARS] for text in (*typed[:2], *errors)]
    ends = [text[-QUESTION_CHARS:] for text in typed[-1:]]
    return list(dict.fromkeys([*starts, *ends])) or [prompt.strip()[:QUESTION_CHARS]]


def margins(cosines: Sequence[float], words: Sequence[float], size: int) -> list[float]:
    """How far each hit is over the bar. A word counts for 1 if only that memory has it."""
    background = sorted(cosines)[-BACKGROUND_RANK] if len(cosines) >= BACKGROUND_RANK else 0
    bar = BAR + BACKGROUND_WEIGHT * _within(background, *BACKGROUND_RANGE)
    bar += SIZE_WEIGHT * math.log10(_within(size, *SIZE_RANGE) / SIZE_RANGE[0])
    return [
        cosine + (WORD_WEIGHT * shared if cosine >= LEAST_COSINE else 0) - bar
        for cosine, shared in zip(cosines, words, strict=True)
    ]


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def _typed_paragraphs(prompt: str) -> Iterator[str]:
    for is_typed, lines in groupby(_FENCED.sub("", prompt).splitlines(), _seems_typed):
        if is_typed:
            yield " ".join(lines)


def _seems_typed(line: str) -> bool:
    """It is not indented or stamped, and at least half of it is plain words."""
    words = line.split()
    plain = sum(bool(_PLAIN_WORD.fullmatch(word)) for word in words)
    return 0 < len(words) <= 2 * plain and not _LOG_LINE.match(line)
