"""Adds the signals of a hybrid search into one score for each candidate.

A text that stands alone and a turn of a conversation are scored differently.
docs/explanation/ranking.md explains each signal. The weights were fitted on the data that
docs/explanation/search-quality.md names, and then rounded.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Scores = NDArray[np.float64]
Flags = NDArray[np.bool_]

ALONE = {"vector": 1.0, "share": 8.0, "evidence": 2.0, "phrase": 0.8}
TURN = {
    "vector": 0.45,
    "keyword": 4.3,
    "phrase": 0.85,
    "neighbour terms": 3.2,
    "neighbour vector": 0.2,
    "answer": 0.4,
    "session": 0.4,
    "length": 0.8,
    "ends in a question": -0.9,
    "about self": 0.6,
    "about listener": -0.3,
    "tells time": 0.45,
    "tells time when asked": 1.3,
}
SPEAKER, DATE = 1.5, 4.2  # For turns and other texts alike.

OFFSETS = (-2, -1, 1, 2)  # A turn's neighbours: the two before it, and the two after.
NEIGHBOUR_SHARES = np.array([0.7, 0.8, 0.6, 0.5])
"""How much of a query term a turn is credited with when the turn at each offset has it."""
NONE = -1  # In place of a session or a neighbour.
MIN_SPREAD = 0.01  # Keeps nearly equal cosines from being scaled far apart.


class Match(NamedTuple):
    """How the candidates match the query. Each array has one entry, or column, for each of them."""

    vector: Scores  # From `scaled_cosines`.
    terms: Scores
    """A row for each query term: BM25, scaled so that having all terms once sums to about 1."""
    one_rare_term: float  # On that scale, the score of a term that only one document holds.
    phrases: Scores  # How many pairs of adjacent query terms it has side by side.
    has_best_keywords: bool = True  # False if another collective of the search has a better match.


class Turns(NamedTuple):
    """The candidates as turns of conversations."""

    session: NDArray[np.int64]  # Equal for the turns of one session, or `NONE`.
    neighbours: NDArray[np.int64]
    """A row for each of `OFFSETS`: the index of that turn among the candidates, or `NONE`."""
    speaker: NDArray[np.int64]  # Equal for the turns of one speaker, or `NONE`.
    length: Scores
    has_question: Flags
    ends_in_question: Flags
    about_self: Flags
    about_listener: Flags
    tells_time: Flags
    query_asks_when: bool


def scaled_cosines(cosines: Scores, nearest: Scores) -> Scores:
    """Rescale so that the weakest of `nearest` is 0 and their average is 1, whatever the model."""
    if not len(nearest):
        return np.zeros(len(cosines))
    spread = nearest.sum() / len(nearest) - nearest[-1]
    scaled: Scores = (cosines - nearest[-1]) / max(spread, MIN_SPREAD)
    return scaled


def own_scores(vector: Scores, terms: Scores) -> Scores:
    """A turn's score from its own text, without its neighbours."""
    own: Scores = TURN["vector"] * vector + TURN["keyword"] * terms.sum(axis=0)
    return own


def parts_alone(match: Match) -> dict[str, Scores]:
    """For texts in no session, whose vectors hold their whole meaning.

    One shared word may be chance, as when the query is in other words or another language, so it
    earns little. Several rare ones are not, and win where the model does not know the language.
    """
    share = match.terms.sum(axis=0)
    evidence = np.maximum(share / match.one_rare_term - 1, 0)
    keyword = ALONE["share"] * share**2 + ALONE["evidence"] * evidence
    # The nearest vectors may be noise, so the best keyword match scores at least their average.
    if match.has_best_keywords and share[best := share.argmax()]:
        copies = (share == share[best]) & (abs(match.vector - match.vector[best]) < 1e-4)
        keyword[copies] = max(keyword[best], ALONE["vector"] * (1 - match.vector[best]))
    vector, phrase = ALONE["vector"] * match.vector, ALONE["phrase"] * match.phrases
    return {"vector": vector, "keyword": keyword, "phrase": phrase}


def parts_of_turns(match: Match, turns: Turns) -> dict[str, Scores]:
    """A turn is a fragment, so each word counts, and so does what the turns around it say."""
    own = own_scores(match.vector, match.terms).clip(0)
    # `NONE` as an index reads the last entry, so each array that it indexes gets one more.
    terms_around = np.pad(match.terms, ((0, 0), (0, 1)))[:, turns.neighbours]
    borrowed = (terms_around * NEIGHBOUR_SHARES[:, None]).max(axis=1) - match.terms
    vector_around = np.append(match.vector.clip(0), 0)[turns.neighbours].max(axis=0)
    previous = turns.neighbours[OFFSETS.index(-1)]
    replies = (turns.speaker == NONE) | (turns.speaker != np.append(turns.speaker, 0)[previous])
    session_best = np.zeros(turns.session.max() + 2)
    np.maximum.at(session_best, turns.session, own)
    usual_length = np.median(turns.length[turns.session != NONE])
    time_weight = TURN["tells time"] + TURN["tells time when asked"] * turns.query_asks_when
    return {
        "vector": TURN["vector"] * match.vector,
        "keyword": TURN["keyword"] * match.terms.sum(axis=0),
        "phrase": TURN["phrase"] * match.phrases,
        "neighbours": TURN["neighbour terms"] * borrowed.clip(0).sum(axis=0)
        + TURN["neighbour vector"] * vector_around,
        "answer": TURN["answer"] * replies * np.append(own * turns.has_question, 0)[previous],
        "session": TURN["session"] * session_best[turns.session],
        "substance": TURN["length"] * np.log(turns.length / usual_length).clip(-2, 1.5)
        + TURN["ends in a question"] * turns.ends_in_question
        + TURN["about self"] * turns.about_self
        + TURN["about listener"] * turns.about_listener,
        "time": time_weight * turns.tells_time,
    }
