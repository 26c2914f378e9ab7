"""What a turn's wording says about whether it holds a fact. The words are English."""

import re

_ABOUT_SELF = re.compile(r"\b(?:i|im|ive|me|my|we|our)\b")
_ABOUT_LISTENER = re.compile(r"\b(?:you|your|youre|u)\b")
_TIME = re.compile(
    r"\b(?:yesterday|today|tomorrow|tonight|ago|last|next|recently|just|week|weekend|month|year"
    r"|(?:mon|tues|wednes|thurs|fri|satur|sun)day)s?\b"
)
_ASKS_WHEN = re.compile(
    r"(?:since )?when\b|how long\b|(?:[io]n )?wh(?:at|ich) (?:date|day|month|year)\b"
)
ENOUGH_CHARACTERS = 1000  # Bounds the work on a long text.


def cues(text: str) -> tuple[bool, bool, bool]:
    """Whether it speaks of the speaker, of the listener, and of a time."""
    text = text[:ENOUGH_CHARACTERS].lower()
    return (
        bool(_ABOUT_SELF.search(text)),
        bool(_ABOUT_LISTENER.search(text)),
        bool(_TIME.search(text)),
    )


def has_question(text: str) -> bool:
    return "?" in text or "？" in text or "؟" in text


def asks_when(query: str) -> bool:
    return bool(_ASKS_WHEN.match(query[:ENOUGH_CHARACTERS].lower()))
