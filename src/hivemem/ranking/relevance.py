"""Whether a memory bears on a prompt clearly enough to be shown unasked.

A search always has a best hit, and its score says only how it compares with the others. So a hit is
judged by how far its cosine stands above those of memories that are near by chance, and by the rare
words that it shares with the prompt. benchmarks/unasked.py has the prompts that set the weights.
"""

import re
from collections.abc import Sequence

BACKGROUND_RANK = 10  # The hit at this rank stands for those that are near by chance.
BACKGROUND_WEIGHT = 0.5
BACKGROUND_RANGE = 0.1, 0.35
"""A small memory has too few hits to measure it, and ten on one topic are not there by chance."""
WORD_WEIGHT = 0.25  # Of a shared word that no other memory has.
LEAST_COSINE = 0.2  # Below it, shared words are a coincidence.
BAR = 0.42
WORDS_BAR = 1.2  # Without cosines: more than any one word can give.

EVERYDAY_WORDS = """
add again ahead back better change check code continue create delete do done explain file find
finish first fix get give go good great help instead just keep last let like look make more need new
next no now ok okay one open option other please proceed put remove right run second set show start
still stop sure take thank thanks thing try undo update use wait want way work write wrong yes
"""
"""People say these to an assistant whatever the subject, so they are no sign of one."""

QUESTION_CHARS = 600  # About what the built-in model reads of code or a log.
MOST_ERRORS = 2  # Each line that is searched for takes a run of the model.
ENDS_CHARS = 100_000  # Errors are sought this far from each end of a prompt.
_ERROR = re.compile(r"error|exception|fail|fatal|panic|denied|refused", re.I)


def questions_in(prompt: str) -> list[str]:
    """What to search for. People ask before or after what they paste, and errors sum up a log."""
    prompt = prompt.strip()
    if len(prompt) <= QUESTION_CHARS:
        return [prompt]
    if len(prompt) > 2 * ENDS_CHARS:
        prompt = f"{prompt[:ENDS_CHARS]}\n{prompt[-ENDS_CHARS:]}"
    lines = [line.strip() for line in prompt.splitlines()]
    errors = list(dict.fromkeys(filter(_ERROR.search, lines[1:-1])))[-MOST_ERRORS:]
    starts = [line[:QUESTION_CHARS] for line in (lines[0], *errors)]
    return list(dict.fromkeys([*starts, lines[-1][-QUESTION_CHARS:]]))


def margins(cosines: Sequence[float], words: Sequence[float]) -> list[float]:
    """How far each hit is over the bar. A word counts for 1 if only that memory has it."""
    low, high = BACKGROUND_RANGE
    ranked = sorted(cosines, reverse=True)
    chance = (
        min(max(ranked[BACKGROUND_RANK - 1], low), high) if ranked[BACKGROUND_RANK - 1 :] else low
    )
    return [
        cosine - BACKGROUND_WEIGHT * chance + WORD_WEIGHT * shared * (cosine >= LEAST_COSINE) - BAR
        for cosine, shared in zip(cosines, words, strict=True)
    ]
