"""A query's terms as format version 1 made them, for such a database that is opened read-only."""

import re
import unicodedata
from itertools import pairwise

from hivemem.index.languages import ENGLISH, Stemmers, stop_words
from hivemem.index.terms import QueryTerms

_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u4dbf\u4e00-\u9fff"
    "\uac00-\ud7af\uf900-\ufaff\U00020000-\U000323af"
)
_LETTER = rf"(?:[^\W_{_UNSPACED}]|[\u0900-\u0963\u0966-\u0dff])"
_WORD = rf"({_LETTER}{{1,80}}+(?:(?:\+\+|#)(?![a-z]))?){_LETTER}*+"
_JOINED = r"(?<![a-z0-9])[a-z0-9]++(?:[-_./:][a-z0-9]++)+"
_EMOJI = "[\u2600-\u27bf\U0001f300-\U0001faff]"
_ACCENTS = "[\u0300-\u036f\u0591-\u05c7\u064b-\u065f]"
_BARE_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_STEMMERS = Stemmers(ENGLISH)


def query_terms(query: str) -> QueryTerms:
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFKD", query)).casefold()
    text = unicodedata.normalize("NFC", bare).translate(_BARE_LETTERS)
    pieces = re.findall(_WORD, text) + re.findall(_EMOJI, text)
    for run in re.findall(f"[{_UNSPACED}]+", text):
        pieces += [one + other for one, other in pairwise(run)] or [run]
    pieces += [joined[:80] for joined in re.findall(_JOINED, text)]
    pieces = [piece for piece in pieces if piece not in stop_words(ENGLISH)] or pieces
    stems = (_STEMMERS.stem(piece) if piece.isascii() else piece for piece in pieces)
    return QueryTerms(list(dict.fromkeys(stems)), [])
