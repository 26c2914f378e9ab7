"""Tells whether two texts make the same statement.

Embeddings cannot: they put "use port 80" beside "use port 443", and a swap of subject and object
closer than most paraphrases. So only differences that are known to be harmless are read past, and
any other word keeps two statements apart.
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_OPENER = re.compile(
    r"(?:(?:please|always|remember to|be sure to|make sure (?:to|you)"
    r"|it is (?:important|best) to|(?:you|we) (?:should|must|need to|have to))"
    r" (?-i:(?![A-Z]))|(?:note|remember) that "  # Before a capital, "Always" may be part of a name.
    r"|(?:note|tip|lesson|reminder|important): )+",
    re.IGNORECASE,
)
_FRONTED = re.compile(
    r"((?:before|after|when|whenever|if|unless|while|until|during) [^,.;]+), ([^,;]+)",
    re.IGNORECASE,
)
_SPELLED_OUT = [
    (re.compile(short, re.IGNORECASE), full)
    for short, full in (
        (r"\b(?:can't|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"n't\b", " not"),
        (r"\b(it|that|there)'s\b", r"\1 is"),
        (r"'re\b", " are"),
        (r"\bprior to\b", "before"),
        (r"\bin order to\b", "to"),
        (r"\brather than\b", "instead of"),
        (r"^never\b", "do not"),
        (r"\b(before|after|when|while) you\b", r"\1"),
    )
]
_FILLERS = frozenset({"a", "an", "the", "do", "does", "that", "it", "please"})
_ENDING = re.compile(r"(?<=...)(?:ing|(?<!e)ed)$")  # Not the "ed" of "speed".
_LINKS = frozenset({"of", "to", "for", "in", "at"})
_SYNONYMS = {
    word: group.split()[0]
    for group in (
        "every each",
        "should must",
        "when whenever",
        "large big",
        "fast quick",
        "need require",
        "use utilize utilise",
        "fix resolve solve",
        "verify check",
        "begin start",
        "occur happen",
    )
    for word in group.split()
}


class Word(NamedTuple):
    stem: str
    spelling: str
    link: str
    """The light prepositions before it. A rewording may drop them, but not change them."""
    exact: bool
    """It may be a name, so that another ending would make it another word."""
    after_be: bool = False
    """It follows "is" or "are", where its ending matters: "is shipping", "is shipped"."""


def words_of(text: str) -> list[Word]:
    """What is left of a statement once its harmless wording is taken away."""
    words, link, after_be = [], "", False
    for place, token in enumerate(_tokens(text)):
        # A capital says nothing at the start, except of a word that is all capitals.
        plain = token.lower() if place == 0 and token.istitle() and token.isalpha() else token
        if plain in _LINKS:
            link += f"{plain} "
        elif plain in ("is", "are"):
            after_be = True
        elif plain not in _FILLERS:
            stem = _stem(plain.lower()) if plain.isalpha() else plain
            spelling = _SYNONYMS.get(plain, plain.lower() if plain.istitle() else plain)
            words.append(Word(stem, spelling, link, not token.islower(), after_be))
            link, after_be = "", False
    return [*words, Word(link, link, "", True)]


def signature(words: list[Word]) -> int:
    """Equal for statements that may be alike. It holds only within one process."""
    return hash(tuple(word.stem for word in words))


def alike(ours: list[Word], theirs: list[Word]) -> bool:
    return len(ours) == len(theirs) and all(
        one.stem == other.stem
        and (one.link == other.link or not (one.link and other.link))
        and (one.spelling == other.spelling or _same_tense(one, other))
        for one, other in zip(ours, theirs, strict=True)
    )


def _same_tense(one: Word, other: Word) -> bool:
    """Whether two words with one stem say the same, though they are spelt differently."""
    if one.exact or other.exact:
        return False
    endings = [_ENDING.findall(word.spelling) for word in (one, other)]
    if one.after_be or other.after_be:
        return one.after_be == other.after_be and endings[0] == endings[1]
    return (endings[0] == ["ed"]) == (endings[1] == ["ed"])


def _tokens(text: str) -> list[str]:
    text = " ".join(unicodedata.normalize("NFC", text).replace("’", "'").split()).rstrip(".!。")
    if text.isupper():
        text = text.lower()
    if opener := _OPENER.match(text):
        text = text[opener.end() :]
    if fronted := _FRONTED.fullmatch(text):
        text = f"{fronted[2]} {fronted[1][0].lower()}{fronted[1][1:]}"
    for short, full in _SPELLED_OUT:
        text = short.sub(full, text)
    # Only white space splits, so that -5, 1.5, C++, --no-cache and paths stay whole.
    return [token for chunk in text.split() if (token := chunk.rstrip(",;").strip('`"“”'))]


@lru_cache(maxsize=1 << 14)
def _stem(word: str) -> str:
    stem = _uninflected(word)
    return _STEM_SYNONYMS.get(stem, stem)


def _uninflected(word: str) -> str:
    """Gentler than a search stemmer, which takes "general" and "generic" for one word."""
    if not word.isascii() or word.startswith("not"):  # Or "note" would become "not".
        return word
    stem = re.sub(r"(?<=...)(?:ing|ed|(?<![su])s)$", "", re.sub(r"(?<=..)ie[sd]$", "y", word))
    if not re.search("[aeiouy]", stem):
        return word
    return re.sub(r"(?<=..)([bgmnpt])\1$", r"\1", re.sub(r"(?<=...)e$", "", stem))


_STEM_SYNONYMS = {_uninflected(word): _uninflected(head) for word, head in _SYNONYMS.items()}
