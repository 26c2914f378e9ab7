"""Adds the signals of a hybrid search into one score for each candidate.

The weights and shares were fitted on LoCoMo and rounded; docs/search.md explains each signal.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]

WEIGHTS = {
    "vector": 0.35,
    "keyword": 6.0,
    "phrase": 0.4,
    "neighbours": 6.0,
    "answer": 0.3,
    "session": 0.4,
    "substance": 1.5,
    "speaker": 1.3,
    "date": 4.0,
}
OFFSETS = (-2, -1, 1, 2)  # A turn's neighbours: the two before it, and the two after.
NEIGHBOUR_SHARES = np.array([0.7, 0.8, 0.6, 0.5])
"""How much of a query term a turn is credited with when the turn at each offset has it."""
NEIGHBOUR_VECTOR_SHARE = 0.02
ALONE_VECTOR, ALONE_KEYWORD = 1.0, 8.0  # The weights for an experience that is in no session.
MIN_SPREAD = 0.01  # Keeps nearly equal cosines from being scaled far apart.


class Signals(NamedTuple):
    """What is known of the candidates. Each array has one entry, or column, for each candidate."""

    vector: Scores  # From `scaled_cosines`.
    terms: Scores
    """A row for each query term: BM25, scaled so that having all terms once sums to about 1."""
    phrases: Scores  # How many pairs of adjacent query terms it has side by side.
    session: NDArray[np.int64]  # Equal for the turns of one session, and -1 outside any.
    neighbours: NDArray[np.int64]
    """A row for each of `OFFSETS`: the index of that turn among the candidates, or -1."""
    length: Scores
    has_question: NDArray[np.bool_]
    ends_in_question: NDArray[np.bool_]
    by_named_speaker: NDArray[np.bool_]
    near_named_date: Scores


def scaled_cosines(cosines: Scores, nearest: Scores) -> Scores:
    """Rescale so that the weakest of `nearest` is 0 and their average is 1, whatever the model."""
    if not len(nearest):
        return np.zeros(len(cosines))
    scaled: Scores = (cosines - nearest[-1]) / max(nearest.mean() - nearest[-1], MIN_SPREAD)
    return scaled


def own_scores(vector: Scores, terms: Scores) -> Scores:
    """A turn's score from its own text, without its neighbours."""
    own: Scores = WEIGHTS["vector"] * vector + WEIGHTS["keyword"] * terms.sum(axis=0)
    return own


def parts_of(pool: Signals) -> dict[str, Scores]:
    """Each signal's weighted share of the score. Those that are 0 for all are left out."""
    turns = pool.session >= 0
    keyword = pool.terms.sum(axis=0)
    signals: dict[str, NDArray[Any]] = {
        "phrase": pool.phrases,
        **(_conversation(pool) if turns.any() else {}),
        "speaker": pool.by_named_speaker,
        "date": pool.near_named_date,
    }
    # A text that stands alone has its whole meaning in its vector, and sharing one word of a long
    # query says little about it. A turn is a fragment, so there each word counts.
    alone = ALONE_KEYWORD * keyword**2
    # The nearest vectors may be noise, so the best keyword match scores at least their average.
    if keyword[best := keyword.argmax()]:
        alone[best] = max(alone[best], ALONE_VECTOR * (1 - pool.vector[best]))
    return {
        "vector": pool.vector * np.where(turns, WEIGHTS["vector"], ALONE_VECTOR),
        "keyword": np.where(turns, WEIGHTS["keyword"] * keyword, alone),
        **{name: WEIGHTS[name] * signal for name, signal in signals.items() if signal.any()},
    }


def _conversation(pool: Signals) -> dict[str, Scores]:
    """A turn is often about what the turns around it name, above all a question just before it."""
    turns = pool.session >= 0
    own = own_scores(pool.vector, pool.terms).clip(0)
    # The index -1 reads the zero that is appended to each array.
    around = np.pad(pool.terms, ((0, 0), (0, 1)))[:, pool.neighbours] * NEIGHBOUR_SHARES[:, None]
    borrowed = (around.max(axis=1) - pool.terms).clip(0).sum(axis=0)
    nearby = np.append(pool.vector.clip(0), 0)[pool.neighbours].max(axis=0)
    session_best = np.zeros(pool.session.max() + 2)
    np.maximum.at(session_best, pool.session, own)
    length = np.log(pool.length / np.median(pool.length[turns])).clip(-2, 0.5)
    return {
        "neighbours": borrowed + NEIGHBOUR_VECTOR_SHARE * nearby,
        "answer": np.append(own * pool.has_question, 0)[pool.neighbours[OFFSETS.index(-1)]],
        "session": turns * session_best[pool.session],
        "substance": turns * (length - 0.75 * pool.ends_in_question),
    }
