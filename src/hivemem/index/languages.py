"""What keyword search knows of each language: its stemmer and its stop words."""

import re
import threading
import unicodedata
from functools import cache
from pathlib import Path

import Stemmer

from hivemem.index.folding import folded, without_accents
from hivemem.model import validate

ENGLISH = "english"
ENGLISH_ASCII_SHARE = 0.85  # Of its letters. A judgement that leaves room for foreign names.
_SCRIPTS = {
    "english": "LATIN",
    "russian": "CYRILLIC",
    "greek": "GREEK",
    "arabic": "ARABIC",
    "hindi": "DEVANAGARI",
    "tamil": "TAMIL",
    "armenian": "ARMENIAN",
}
"""A word in another script than the collective's language is stemmed as one of these."""
_OTHER_SCRIPTS = {
    "serbian": ("CYRILLIC", "LATIN"),
    "persian": ("ARABIC",),
    "nepali": ("DEVANAGARI",),
    "yiddish": ("HEBREW",),
}


def checked_language(field: str, value: object) -> str:
    """A language for which Snowball has a stemmer, by its English name in any case."""
    known = [name for name in Stemmer.algorithms() if "porter" not in name]
    return validate.choice(field, value.lower() if isinstance(value, str) else value, known)


class Stemmers(threading.local):
    """A stemmer for each script. A stemmer is not thread-safe, so each thread gets its own."""

    def __init__(self, language: str) -> None:
        checked_language("the collective's language", language)
        scripts = _OTHER_SCRIPTS.get(language) or (_SCRIPTS.get(language, "LATIN"),)
        names = {script: name for name, script in _SCRIPTS.items()} | dict.fromkeys(
            scripts, language
        )
        # Snowball's own English stemmer changes between releases, and Porter's original does not.
        self._by_script = {
            script: Stemmer.Stemmer("porter" if name == ENGLISH else name, 0)
            for script, name in names.items()
        }

    def stem(self, word: str) -> str:
        if word.isascii():
            script = "LATIN" if word.isalpha() else ""
        else:
            script = unicodedata.name(word[0], "").partition(" ")[0]
        if len(word) < 3 or script not in self._by_script:
            return word
        if script == "ARABIC":  # Folding hid the feminine ending from the stemmer.
            word = word.removesuffix("ه")
        return self._by_script[script].stemWord(word) or word


def may_be_english(text: str) -> bool:
    """False if the letters or the stop words are more those of another language."""
    letters = re.sub(r"[\W\d_]", "", text)
    if len(letters.encode("ascii", "ignore")) < ENGLISH_ASCII_SHARE * len(letters):
        return False
    words = re.findall(r"\w+", text.lower())
    counts = {name: sum(word in own for word in words) for name, own in _stop_word_lists().items()}
    return counts[ENGLISH] >= max(counts.values()) or max(counts.values()) < 2


@cache
def stop_words(language: str) -> frozenset[str]:
    """Folded, with and without their accents. Some languages have none listed."""
    listed = _stop_word_lists().get(language, ())
    words = [word if word.isascii() else folded(word).casefold() for word in listed]
    return frozenset({*words, *(without_accents(word) for word in words if not word.isascii())})


@cache
def _stop_word_lists() -> dict[str, frozenset[str]]:
    text = Path(__file__).with_name("stop_words.txt").read_text(encoding="utf-8")
    lists = {}
    for block in text.split("\n\n")[1:]:
        language, *words = block.replace(":", "").split()
        lists[language] = frozenset(words)
    return lists
