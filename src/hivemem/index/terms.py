"""Turns text into search terms, the same way for both backends and for queries.

The terms are part of the stored format: a change here needs a migration that indexes again.
"""

import re
import threading
import unicodedata
from functools import lru_cache
from itertools import pairwise

import Stemmer

LONGEST_TERM = 80  # Room for a SHA-256 in hex. A longer word is cut.
UNSPACED = (  # Thai, Lao, Myanmar, Khmer, kana, Han and Hangul, which attaches its particles
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff"
    "\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af"
)
_VOWEL_SIGNS = "\u0900-\u0963\u0966-\u0dff"  # Indic marks, which `\w` leaves out
_LETTER = rf"(?:[^\W_{UNSPACED}]|[{_VOWEL_SIGNS}])"
_EMOJI = "\u2600-\u27bf\U0001f300-\U0001faff"
_WORD = r"({0}{{1,{1}}}+(?:(?:\+\+|#)(?![a-z]))?){0}*+"  # With the endings of C++ and C#.
_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]"
_BARE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_ANY_WORD = _WORD.format(_LETTER, LONGEST_TERM)  # Compiled on first use, which takes a while.
_ASCII_WORD = re.compile(_WORD.format("[a-z0-9]", LONGEST_TERM))
_JOINT = re.compile(r"[-_./:][a-z0-9]")
_JOINED = re.compile(rf"(?<![a-z0-9])[a-z0-9]++(?:{_JOINT.pattern}++)+")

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
    return list(map(_stem, _pieces(text, whole_runs=True)))


def query_terms(query: str) -> list[str]:
    """The distinct terms worth searching for. Stop words count only when there is nothing else."""
    pieces = _pieces(query, whole_runs=False)
    content_words = [piece for piece in pieces if piece not in STOP_WORDS]
    return list(dict.fromkeys(map(_stem, content_words or pieces)))


def _pieces(text: str, *, whole_runs: bool) -> list[str]:
    """Words, pairs of unspaced characters, and identifiers such as `bug-12` whole as well."""
    if text.isascii():
        folded = text.lower()
        pieces = _ASCII_WORD.findall(folded)
    else:
        bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", text)).casefold()
        folded = unicodedata.normalize("NFC", bare).translate(_BARE_LETTERS)
        pieces = re.findall(_ANY_WORD, folded) + re.findall(f"[{_EMOJI}]", folded)
        for run in re.findall(f"[{UNSPACED}]+", folded):
            pieces += [first + second for first, second in pairwise(run)]
            if whole_runs or len(run) == 1:
                pieces += run
    if _JOINT.search(folded):
        pieces += [joined[:LONGEST_TERM] for joined in _JOINED.findall(folded)]
    return pieces


@lru_cache(maxsize=1 << 16)
def _stem(piece: str) -> str:
    if len(piece) < 3 or not (piece.isascii() and piece.isalpha()):
        return piece
    if not hasattr(_stemmers, "porter"):  # A stemmer is not thread-safe.
        _stemmers.porter = Stemmer.Stemmer("porter", 0)
    stem: str = _stemmers.porter.stemWord(piece)
    return stem
