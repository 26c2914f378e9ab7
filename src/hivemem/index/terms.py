"""Turns text into search terms, the same way for both backends and for queries.

Text is split at white space into chunks, and each chunk gives:

- the stem of each word, and of each part of a `camelCase` word;
- each identifier whole as well, so that `bug-12` ranks above a text with `bug` and `12` apart;
- each emoji, and the leading digits of a hex id;
- for a script without spaces, each character and each pair of them.

The terms are part of the stored format: a change here needs a migration that indexes again.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import chain, pairwise
from typing import NamedTuple, TypeVar

from hivemem.index.folding import EMOJI, FLAG_LETTERS, Memo, folded, without_accents
from hivemem.index.languages import ENGLISH, Stemmers, stop_words

T = TypeVar("T")

LONGEST_TERM = 80  # Room for a SHA-256 in hex. A longer word is cut.
HEX_PREFIXES = range(7, 13)  # From git's usual abbreviation, to one that no two ids share.
GOES_ON = "..."  # `9fceb02...` is a term of every id that starts with those digits and goes on.
CACHED_CHUNKS = 100_000  # About 20 MB for each language in use.

_UNSPACED = (
    "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"  # Thai, Lao, Myanmar and Khmer.
    "\u1950-\u19df\u1a20-\u1aaf\u1b00-\u1b7f\ua980-\ua9df"  # Tai scripts, Balinese and Javanese.
    "\u3005-\u3007\u3040-\u312f\ua000-\ua48f"  # Kana, Bopomofo and Yi.
    "\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"  # Han.
    "\uac00-\ud7af"  # Hangul has spaces, but joins particles to its words.
)
# One Thai, Lao, Myanmar or Khmer letter says little. So a character is a consonant with its vowels,
# marks and stacked consonants, which no word boundary splits.
_CHARACTER = (
    "[\u0e40-\u0e44\u0ec0-\u0ec4]?.(?:[\u1039\u17d2].|[\u0e30-\u0e39\u0e47-\u0e4e\u0eb0-\u0ebc"
    "\u0ec8-\u0ecd\u102b-\u103e\u17b6-\u17d3]){0,9}"
)
_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z0-9])(?=[A-Z](?!s(?![a-z]))[a-z])")  # Not `URLs`.
_AS_ASCII = Memo[int, int | str](
    lambda code: code if code < 128 else "A" if chr(code).isupper() else "a"
)
_INNER_DASH = re.compile(r"(?<!\d)[-_]|[-_](?!\d)")  # `1-23` and `12-3` must stay different.
_PLAIN_WORD = (
    re.compile(  # With the punctuation around it. A word such as `defaced` may be a hex id.
        rf"""["'(\[]*(?![a-fA-F]{{7}})([A-Za-z][a-z]{{,{LONGEST_TERM - 1}}})["')\],.;:!?]*"""
    )
)
_BETWEEN_NAMES = re.compile("[./:]")
_UUID = "[0-9a-f]{8}(?:-[0-9a-f]{4}){1,4}[0-9a-f]{,8}"  # Or the start of one.
_HEX_ID = re.compile(  # `git describe` puts "-g" before it.
    rf"(?<![^-_./:])(?:0x|(?<=-)g)?({_UUID}|[0-9a-f]{{7,}}+)(?![^-_./:])"
)


class QueryTerms(NamedTuple):
    words: list[str]
    """The distinct terms of the query. A text that matches in full has all of them."""
    variants: list[str]
    """Other spellings of those words. They add to a match, but a full match needs none of them."""


class Analyzer:
    """Makes the terms of one language. Threads may share it."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._stem = Stemmers(language).stem
        self._stop_words = stop_words(language)
        self._chunks = _ChunkCache(self._chunk_terms)
        self._query_chunks = _ChunkCache(self._chunk_query_terms)

    def terms(self, text: str) -> list[str]:
        """Every term of a text, repeats included."""
        return list(chain.from_iterable(map(self._chunks.__getitem__, text.split())))

    def query_terms(self, query: str) -> QueryTerms:
        """The terms worth searching for. Stop words count only when there is nothing else."""
        roles: dict[str, list[str]] = {"word": [], "variant": [], "stop word": []}
        for chunk in dict.fromkeys(query.split()):
            for term, role in self._query_chunks[chunk]:
                roles[role].append(term)
        words = dict.fromkeys(roles["word"] or roles["stop word"])
        variants = [term for term in dict.fromkeys(roles["variant"]) if term not in words]
        return QueryTerms(list(words), variants)

    def _chunk_query_terms(self, chunk: str) -> Iterator[tuple[str, str]]:
        """Each term, with its role."""
        for identifier, run, emoji in _tokens(chunk):
            if not identifier:
                characters = _characters(run) or [emoji]
                yield from ((term, "word") for term in _pairs(characters) or characters)
                continue
            for word in _words(identifier):
                stem, *other_stems = self._stems(word)
                if word in self._stop_words:
                    yield stem, "stop word"
                else:
                    yield stem, "word"
                    yield from ((other, "variant") for other in other_stems)
            for digits in _hex_ids(identifier):  # The stored id may be longer or shorter.
                yield digits[: HEX_PREFIXES[-1]] + GOES_ON, "variant"
                yield from ((one, "variant") for one in _prefixes(digits) if not one.isalpha())

    def _chunk_terms(self, chunk: str) -> list[str]:
        if plain := _PLAIN_WORD.fullmatch(chunk):  # Most chunks, which so skip the rest.
            return [self._stem(plain[1].lower())]
        terms: list[str] = []
        for identifier, run, emoji in _tokens(chunk):
            if identifier:
                terms += chain.from_iterable(map(self._stems, _words(identifier)))
                for digits in _hex_ids(identifier):
                    if len(digits) >= 32 or not digits.isdecimal():  # Or it is just a number.
                        terms += [prefix + GOES_ON for prefix in _prefixes(digits)]
            else:
                characters = _characters(run) or [emoji]
                terms += _pairs(characters) + characters
        return terms

    def _stems(self, word: str) -> tuple[str, ...]:
        """A stemmer needs the accents, which people leave out. So a word may have two stems."""
        if word.isascii():
            return (self._stem(word),)
        stems = (self._stem(word), self._stem(without_accents(word)))
        return tuple(dict.fromkeys(without_accents(stem) or word for stem in stems))


@cache
def analyzer(language: str = ENGLISH) -> Analyzer:
    return Analyzer(language)


class _ChunkCache(dict[str, tuple[T, ...]]):
    """Most chunks are common words, and `map` finds their terms here with no Python call."""

    def __init__(self, terms_of: Callable[[str], Iterable[T]]) -> None:
        self._terms_of = terms_of

    def __missing__(self, chunk: str) -> tuple[T, ...]:
        terms = tuple(self._terms_of(chunk))
        if len(self) >= CACHED_CHUNKS:
            self.clear()
        if len(chunk) <= 30 and len(terms) <= 4:  # Longer ones seldom recur, and are large.
            self[chunk] = terms
        return terms


def _tokens(chunk: str) -> list[tuple[str, str, str]]:
    """Each is an identifier (which may be just a word), a run without spaces, or an emoji."""
    text = chunk if chunk.isascii() else folded(chunk)
    return _token_pattern(text.isascii()).findall(text)


@cache
def _token_pattern(is_ascii: bool) -> re.Pattern[str]:
    """The wide ranges take a while to compile, so ASCII text goes without."""
    letter = "[A-Za-z0-9]" if is_ascii else rf"[^\0-/:-@\[-`{{-\x7f{_UNSPACED}{EMOJI}]"
    word = rf"{letter}++(?:(?:\+\+|#)(?![A-Za-z]))?"  # With the endings of C++ and C#.
    others = "()()" if is_ascii else f"|([{_UNSPACED}]+)|([{FLAG_LETTERS}]{{2}}|[{EMOJI}])"
    return re.compile(f"({word}(?:[-_./:]{word})*+){others}")


def _words(identifier: str) -> list[str]:
    """In lower case. `app/loadShelf.py` and `app/load_shelf.py` both give `app`, `load`, `shelf`,
    `loadshelf`, `py` and `app/loadshelf.py`."""
    if _PLAIN_WORD.fullmatch(identifier):
        return [identifier.lower()]
    words = []
    names = _BETWEEN_NAMES.split(identifier)
    for name in names:
        parts = [part for word in re.split("[-_]", name) for part in _camel_case_parts(word)]
        words += parts if len(parts) == 1 else [*parts, _INNER_DASH.sub("", name)]
    if len(names) > 1:
        words.append(_INNER_DASH.sub("", identifier))
    return [word[:LONGEST_TERM].casefold() for word in words]


def _camel_case_parts(word: str) -> list[str]:
    """A very long word is data, such as base64, and stays whole."""
    if word.isupper() or word[1:] == word[1:].lower() or len(word) > LONGEST_TERM:
        return [word]
    humps = [hump.start() for hump in _HUMP.finditer(word.translate(_AS_ASCII))]
    return [word[start:stop] for start, stop in pairwise([0, *humps, len(word)])]


def _hex_ids(identifier: str) -> list[str]:
    """The digits of each. A UUID counts as one."""
    return [found.replace("-", "") for found in _HEX_ID.findall(identifier.lower())]


def _prefixes(digits: str) -> list[str]:
    return [digits[:length] for length in HEX_PREFIXES if length < len(digits)]


def _characters(run: str) -> list[str]:
    return re.findall(_CHARACTER, run)


def _pairs(characters: list[str]) -> list[str]:
    return [one + other for one, other in pairwise(characters)]
