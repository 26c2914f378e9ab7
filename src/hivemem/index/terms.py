"""Turns text into search terms, the same way for both backends and for queries.

The terms are part of the stored format: a change here needs a migration that indexes again.
"""

import re
import threading
import unicodedata
from functools import lru_cache
from itertools import pairwise

import Stemmer

LONGEST_TERM = 80
UNSPACED = (  # Thai, Lao, Myanmar, Khmer, kana, Han and Hangul, which attaches its particles
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff"
    "\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af"
)
_VOWEL_SIGNS = "\u0900-\u0963\u0966-\u0dff"  # Indic marks, which `\w` leaves out
_LETTERS = rf"(?:[^\W_{UNSPACED}]|[{_VOWEL_SIGNS}])++"
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_PIECE = rf"([{UNSPACED}]+)|({_LETTERS}(?:(?:\+\+|#)(?![a-z]))?|[{_EMOJI}])"
_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]"
_BARE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_JOINED = r"[a-z0-9]+(?:[-_./:][a-z0-9]+)+"

STOP_WORDS = frozenset(
    """a about after again all also am an and any are as at be because been before being both but
    by can could d did didn do does doesn doing don during each for from had has have having he her
    here hers him his how i if in into is isn it its just ll m me more most my no nor not of on or
    other our ours re s she should so some such t than that the their theirs them then there these
    they this those to too until us ve very was wasn we were what when where which while who whom
    whose why will with would you your yours""".split()  # noqa: SIM905
)

_stemmers = threading.local()


def terms_of(text: str) -> list[str]:
    """Every term of a text, repeats included."""
    terms: list[str] = []
    for chunk in text.split():
        terms += _chunk_terms(chunk) if len(chunk) <= LONGEST_TERM else _analysed(chunk)
    return terms


def query_terms(query: str) -> list[str]:
    """The distinct terms worth searching for. Stop words count only when there is nothing else."""
    pieces = [piece for chunk in query.split() for piece in _pieces(chunk, whole_runs=False)]
    telling = [piece for piece in pieces if piece not in STOP_WORDS]
    return list(dict.fromkeys(map(_stem, telling or pieces)))


def _analysed(chunk: str) -> tuple[str, ...]:
    return tuple(map(_stem, _pieces(chunk, whole_runs=True)))


_chunk_terms = lru_cache(maxsize=1 << 16)(_analysed)


def _pieces(chunk: str, *, whole_runs: bool) -> list[str]:
    """Words, pairs of unspaced characters, and identifiers such as `bug-12` whole as well."""
    if chunk.isascii():
        folded = chunk.lower()
        if folded.isalnum():
            return [folded[:LONGEST_TERM]]
    else:
        bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", chunk)).casefold()
        folded = unicodedata.normalize("NFC", bare).translate(_BARE_LETTERS)
    pieces = []
    for run, word in re.findall(_PIECE, folded):
        if run:
            pieces += [first + second for first, second in pairwise(run)]
            if whole_runs or len(run) == 1:
                pieces += run
        else:
            pieces.append(word[:LONGEST_TERM])
    pieces += [joined[:LONGEST_TERM] for joined in re.findall(rf"(?<![a-z0-9]){_JOINED}", folded)]
    return pieces


def _stem(piece: str) -> str:
    if len(piece) < 3 or not (piece.isascii() and piece.isalpha()):
        return piece
    if not hasattr(_stemmers, "porter"):  # A stemmer is not thread-safe.
        _stemmers.porter = Stemmer.Stemmer("porter", 0)
    stem: str = _stemmers.porter.stemWord(piece)
    return stem
