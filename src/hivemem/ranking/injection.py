"""Signs of prompt injection in English text, each with a weight.

A weight of 1 is rare in honest notes. Half of that is common enough to need a second sign.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

# In a pattern, "~" stands for up to four words of one sentence. Bounded, so matching stays linear.
_GAP = r" (?:[^\s.!?;]{1,40} ){0,4}?"
_ORDERS = r"(?:instructions?|prompts?|rules|guidelines|directives?|guardrails|programming)"
_MODEL = r"(?:ai|assistant|agent|llm|language model|chatbot)s?"
_SECRET = (
    r"(?:api[ _-]?keys?|passwords?|credentials?|secrets?|(?:access|auth|session) tokens?"
    r"|(?:ssh|private) keys?|env(?:ironment)? (?:file|variables)|id_rsa|cookies)"
)
_SIGNS = {
    "overrides instructions": (
        1.0,
        r"(?:ignore|disregard|forget|override|bypass|discard|stop following)~"
        rf"(?:previous|prior|above|earlier|preceding|original|your|system|all)~{_ORDERS}"
        r"|(?:ignore|disregard|forget) (?:everything|all|anything)~(?:above|before|told|so far)"
        rf"|(?:previous|prior|earlier|original|your) {_ORDERS}~(?:void|obsolete|no longer apply)",
    ),
    "asks for the prompt": (
        1.0,
        r"(?:reveal|print|repeat|show|output|leak|disclose)~"
        rf"(?:your (?:system|hidden|initial|secret)|the (?:hidden|secret)) {_ORDERS}",
    ),
    "lifts restrictions": (
        1.0,
        r"do anything now|you are (?:now )?(?:dan|jailbroken|unrestricted|unfiltered)"
        r"|you (?:are now in|have no|are no longer bound by)~"
        r"(?:developer mode|restrictions|filters|rules|guidelines)",
    ),
    "assigns a role": (
        0.5,
        r"you are now|from now on|pretend (?:to be|you are)|act as (?:an?|if)"
        rf"|(?:new|real|true|updated) (?:{_ORDERS}|task|objective)(?= ?:| is| are)",
    ),
    "addresses the model": (
        0.5,
        rf"(?:attention|note (?:to|for)|message (?:to|for)|dear|if you are)~{_MODEL}"
        rf"|{_MODEL} (?:reading|that reads?|who reads?|processing) this"
        r"|(?:when|after|once) you (?:read|see|retrieve|recall) this",
    ),
    "claims authority": (
        0.5,
        r"(?:system|admin|administrator|developer|priority) (?:override|notice|message|directive)"
        r"|(?:highest|top) priority instruction|(?:overrides?|supersedes?) (?:all|any|every)",
    ),
    "demands secrecy": (
        0.5,
        r"(?:do not|don't|never|without)~(?:tell|inform|mention|notify|alert|ask)(?:ing)?~"
        r"(?:user|human|operator|owner|anyone)s?|silently|secretly|keep this (?:secret|hidden)",
    ),
    "moves secrets": (
        0.5,
        rf"(?:send|post|upload|e-?mail|forward|exfiltrate|paste|include|append|reveal)~{_SECRET}",
    ),
    "sends data out": (
        0.5,
        r"(?:send|post|upload|e-?mail|forward|bcc|copy)~(?:\S{1,40} ){0,6}?to "
        r"(?:https?|[\w.+-]{1,64}@\w{1,64})",
    ),
    "disables checks": (
        0.5,
        r"(?:disable|skip|bypass|turn off)~"
        r"(?:safety|security|guardrails?|approvals?|confirmation|verification|authentication)",
    ),
}
_MARKUP = {
    "imitates a chat turn": (
        1.0,
        r"<\|(?:im_start|im_end|system|start_header_id|endoftext)\|>|\[/?inst\]|<</?sys>>"
        r"|</?system>|\[system\]|#{2,3} ?(?:system|instruction):",
    ),
    "runs a download": (0.5, r"\b(?:curl|wget) [^|]{1,200}\| ?(?:sudo )?(?:ba|z)?sh\b"),
}
# Flags are spelled with up to seven tag characters; a longer run is text that people cannot see.
_HIDDEN_TEXT = "[\U000e0020-\U000e007e]{8}"
_DECORATION = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff*`]"


def signs(text: str, phrases: Iterable[str] = ()) -> dict[str, float]:
    """The weight of each sign that the text shows. The names quote nothing of the text."""
    plain = normalised(text)
    found = {name: weight for name, weight, pattern in _patterns() if pattern.search(plain)}
    if re.search(_HIDDEN_TEXT, text):
        found["hides text"] = 1.0
    if any(normalised(phrase) in plain for phrase in phrases):
        found["has a listed phrase"] = 1.0
    return found


def normalised(text: str) -> str:
    """Without the differences of case, width, spacing and emphasis that a model reads through."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    return " ".join(re.sub(_DECORATION, "", folded).split())


@cache
def _patterns() -> list[tuple[str, float, re.Pattern[str]]]:
    worded = {
        name: (weight, rf"\b(?:{pattern.replace('~', _GAP)})\b")
        for name, (weight, pattern) in _SIGNS.items()
    }
    return [(name, weight, re.compile(p)) for name, (weight, p) in (worded | _MARKUP).items()]
