"""How a text's terms and length are packed for the keyword index.

The index answers only "which documents hold this token". BM25 also needs each document's length,
which is packed into the posting, and the term's count, which extra tokens such as `retri~2` mark.
"""

import math

from hivemem.index.protocol import Document

LENGTH_BITS = 8
LENGTH_STEPS = 12  # For each doubling: 8 bits then reach 2 million terms, to within 3%.
REPEATS = (2, 3, 6)  # The counts that are marked. BM25 levels off, so finer ones would add little.


def repeated(term: str, times: int) -> str:
    return f"{term}~{times}"


def document_of(num: int, terms: list[str]) -> Document:
    tokens = list(dict.fromkeys(terms))
    if len(tokens) < len(terms):
        seen: dict[str, int] = {}
        for term in terms:
            seen[term] = times = seen.get(term, 0) + 1
            if times in REPEATS:
                tokens.append(repeated(term, times))
    length = min(round(math.log2(len(terms) or 1) * LENGTH_STEPS), (1 << LENGTH_BITS) - 1)
    return Document(num << LENGTH_BITS | length, tokens)
