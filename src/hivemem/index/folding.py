"""Gives one form to characters that readers take for the same, before text is split."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")

EMOJI = (  # The blocks that hold Unicode's pictographs.
    "\u00a9\u00ae\u203c\u2049\u2122\u2139\u2194-\u21aa\u231a-\u23ff\u24c2\u25aa-\u25fe\u2600-\u27bf"
    "\u2934\u2935\u2b00-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"
)
FLAG_LETTERS = "\U0001f1e6-\U0001f1ff"
_IGNORED = (
    "\u0640\u064b-\u065f\u0670\u06d6-\u06ed"  # Arabic: the stretching stroke and the vowel marks.
    "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7"  # Hebrew points.
    "\u093c"  # The Devanagari nukta.
    "\u20e3\ufe00-\ufe0f\U000e0100-\U000e01ef\U0001f3fb-\U0001f3ff"  # Glyph variants, skin tones.
)
_SAME_LETTERS = {
    **dict(zip("أإآٱىیيېےةۀہکؤئ", "اااايييييهههكوي", strict=True)),  # Arabic, Persian and Urdu.
    **dict(zip("ךםןףץ", "כמנפצ", strict=True)),  # Hebrew final forms.
    **{chr(code): chr(code - 0x60) for code in range(0x30A1, 0x30F7)},  # Katakana as hiragana.
    **dict(zip("‐‑’ʼँİ", "--''ंI", strict=True)),
}
_BARE_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_ACCENTS = "(?!(?<=и)\u0306)[\u0300-\u036f]"  # But й is a letter of its own.
_FOOTNOTE = r"(?<=[^\W\d]{3})(?=[¹²³⁰⁴-⁹])"  # After a shorter word it is a power, as in km².


class Memo(dict[K, V]):
    """A function's results, by argument. `str.translate` and `map` read it with no Python call."""

    def __init__(self, function: Callable[[K], V]) -> None:
        self._function = function

    def __missing__(self, key: K) -> V:
        self[key] = value = self._function(key)
        return value


def folded(text: str) -> str:
    """Keeps case and accents. Beyond ASCII, only letters, their marks and emoji are left."""
    spelled_out = re.sub(_FOOTNOTE, " ", text).translate(_SPELLED_OUT)
    # Normalising takes quadratic time over a run of marks. No real text has 30 in a row (UAX #15).
    bounded = re.sub(r"[^\w\0-\x7f]{30}", r"\g<0> ", spelled_out)
    return unicodedata.normalize("NFC", bounded).translate(_ONE_FORM)


def without_accents(word: str) -> str:
    bare = re.sub(_ACCENTS, "", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_BARE_LETTERS)


def _spelled_out(code: int) -> str:
    """NFKC, except that ™ stays, and ℃ or ½ does not join the word before it."""
    char = chr(code)
    plain = unicodedata.normalize("NFKC", char)
    if plain == char or re.match(f"[{EMOJI}]", char):
        return char
    is_radical = "\u2e80" <= char <= "\u2fdf"  # PDFs put these in place of the Han they look like.
    is_symbol = unicodedata.category(char)[0] == "S" or "⁄" in plain
    return f" {plain} " if is_symbol and not is_radical else plain


def _one_form(code: int) -> str:
    char = chr(code)
    category = unicodedata.category(char)
    if char in _SAME_LETTERS:
        return _SAME_LETTERS[char]
    if re.match(f"[{_IGNORED}]", char) or (category == "Cf" and char != "\u200b"):
        return ""
    if category == "Nd":
        return str(unicodedata.digit(char))
    # Cn is a character that is newer than this Python. Most of those are letters.
    if char.isascii() or category[0] in "LMN" or category == "Cn" or re.match(f"[{EMOJI}]", char):
        return char
    return " "


_SPELLED_OUT, _ONE_FORM = Memo(_spelled_out), Memo(_one_form)
