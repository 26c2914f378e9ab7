"""How a text's terms and length are packed for the keyword index.

The index answers only "which documents hold this token". BM25 also needs each document's length,
which rides in the posting, and the term's count, which extra tokens such as `retri~2` mark.
"""

import math
from collections import Counter

from hivemem.index.protocol import Document

LENGTH_BITS = 8
LENGTH_STEPS = 12
"""Steps for each doubling of the length."""
REPEATS = (2, 3, 6)


def repeated(term: str, times: int) -> str:
    return f"{term}~{times}"


def document_of(num: int, terms: list[str]) -> Document:
    tokens = list(dict.fromkeys(terms))
    if len(tokens) < len(terms):
        for term, count in Counter(terms).items():
            if count > 1:
                tokens += [repeated(term, times) for times in REPEATS if count >= times]
    length = min(round(math.log2(len(terms) or 1) * LENGTH_STEPS), (1 << LENGTH_BITS) - 1)
    return Document(num << LENGTH_BITS | length, tokens)
