"""Secrets that only their surroundings give away, as in `DB_PASSWORD=...` or `Bearer ...`."""

import re
from collections.abc import Iterator

_FLAGS = re.ASCII | re.IGNORECASE | re.VERBOSE

_NAME = re.compile(
    r"(?=[abckpst])(?:(?P<password>pass(?:word|wd|phrase)?|pwd)"
    r"|secret|token|key|credentials?|auth(?:orization)?|bearer|sig(?==))",
    _FLAGS,
)
# Most keys are a map's or a cache's, and these tokens are a place in a list.
_SECRET_KEY = re.compile(
    r"""(?:(?:api|app|access|secret|private|account|auth|client|master|service|signing|encryption
        |license|subscription|admin)[ _.-]? | (?-i:[A-Z]_(?=KEY)) | [?&] ) key\Z""",
    _FLAGS,
)
_HARMLESS = re.compile(
    r"""(?:(?:page|next|continuation|sync|cursor)[_-]?token
        | (?:public|publishable|cache|idempotency)_key | [a-z]pass )\Z""",
    _FLAGS,
)
_VALUE = re.compile(
    r"""(?:_(?!id|name|url|uri|path|file|hash|type|arn)[a-z0-9]{1,12})?  # As in API_KEY_PROD.
        (?:\\{0,3}["'`*]\]?){0,2}
        (?P<link> [ ]{0,24} (?::[ ]?\w{1,12}[ ]=|:=|=>|[:=>]) \*{0,2} [ \t]{0,24}
            | (?:[ ](?:for|of|to|on)(?:[ ][\w.'-]{1,24}){1,3})? [ ](?:is|was)(?:[ ]now)?:?[ ]
            | ,[ ]?(?=\\?["']) | [ ] )
        (?: [bru]? \\{0,3} (?P<quote>["'`]) (?P<quoted>[^\s"'`\\]{6,4096}+) (?=\\{0,3}(?P=quote))
            | (?P<bare>[^\s"'`\\,;&<>()\[\]{}]{6,4096}+) (?![(\[]) )""",
    _FLAGS,
)
_LOGIN = re.compile(
    r"""://[^\s:/@"'<>]{0,128}+:(?P<url>[^\s/"'<>]{1,256})@[\w\[]
        | [ ](?:-u|--user)[ ]["']?[\w.@-]{1,128}+:(?![\d$]++\s)(?P<option>[^\s"'\\]{6,256}+)
        | :[ ]Basic[ ](?P<header>[a-z0-9+/]{8,4096}+=*)""",
    _FLAGS,
)
_PLACEHOLDER = re.compile(
    r"""[$%{<\[*/~] | \.\.\. | x{3} | .{0,24}(?:\{|pass(?:word|wd)?\Z|pwd\Z|secret\Z|token\Z)
        | (?:your|example|dummy|fake|redacted|changeme)""",
    _FLAGS,
)
_ENCODED = re.compile(r"[\w+/=.~%:|-]{16,}", re.ASCII)
_AWS_SECRET = re.compile(r"(?=.*\d)[A-Za-z0-9+/]{40}")  # By chance, some read like words.
_ADDRESS = re.compile(r"[\d.:]+")
_LONG_RUN = re.compile(r"[A-Za-z\d]{16,}")
_NUMBER = re.compile(r"\d+")
_UUID = re.compile(r"[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
_PIECE = re.compile(r"[A-Z]?[a-z]+|[A-Z]+|\d+")
_WORD_LENGTH = 3.0
"""Random characters change between digits, capitals and small letters about every second one."""
_CODE = re.compile(r"[A-Za-z_]\w*(?:(?:\.|->|::)[A-Za-z_]\w*)+|[a-z]\w*_\w*|[A-Z]+_[A-Z\d_]*")
_WORDS = re.compile(r"[A-Za-z_.:/-]+|[^\x00-\x7f]+")


def find(text: str) -> Iterator[tuple[int, int, str]]:
    done = 0
    for name in _NAME.finditer(text):
        if name.start() >= done and (value := _VALUE.match(text, name.end())):
            start, done = value.span("quoted" if value["quoted"] else "bare")
            secret = value["quoted"] or value["bare"].rstrip(".:?")
            if kind := _kind(name, value, secret):
                yield start, start + len(secret), kind
            elif len(secret) < 64:  # It may be a name itself. A long one is not read twice.
                done = start
    for login in _LOGIN.finditer(text):
        part = login.lastgroup or ""
        if not _PLACEHOLDER.match(login[part]) and not (part == "header" and login[part].islower()):
            yield *login.span(part), "password"


def _kind(name: re.Match[str], value: re.Match[str], secret: str) -> str | None:
    """What to call the value that follows a name, or None if it is no secret."""
    text, word = name.string, name[0].lower()
    lead = max(name.start() - 16, 0)
    if _HARMLESS.search(text, lead, name.end()):
        return None
    if word == "key" and not _SECRET_KEY.search(text, lead, name.end()):
        return None
    if looks_random(secret) or (word == "key" and _AWS_SECRET.fullmatch(secret)):
        return "password" if name["password"] else "secret"
    is_option = text.endswith("--", 0, name.start())
    is_given = is_option or value["link"].strip() not in ("", ",")
    if (name["password"] or word == "secret") and is_given and _is_chosen(secret, value):
        return "password" if name["password"] else "secret"
    return None


def looks_random(value: str) -> bool:
    if not _ENCODED.fullmatch(value) or "://" in value or _ADDRESS.fullmatch(value):
        return False
    pieces = _PIECE.findall(value)
    if len(pieces) > 4 and sum(map(len, pieces)) < _WORD_LENGTH * len(pieces):
        return True
    runs = _LONG_RUN.findall(value)  # In a single letter case, only the digits give them away.
    return bool(_UUID.search(value)) or any(len(_NUMBER.findall(run)) > 1 for run in runs)


def _is_chosen(value: str, given: re.Match[str]) -> bool:
    """Whether it looks like a password that someone chose, and not like a word or a variable."""
    if len(value) < 6 or _PLACEHOLDER.match(value) or not any(map(str.isalnum, value)):
        return False
    if given["quoted"]:
        return not _WORDS.fullmatch(value)
    return not (_WORDS.fullmatch(value.rstrip("!*")) or _CODE.fullmatch(value))
