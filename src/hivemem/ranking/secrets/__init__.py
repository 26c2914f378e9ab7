"""Finds secrets in text, and puts a mask such as "[masked GitHub token]" in their place.

Time is linear in the text: each repetition in a pattern is bounded, or can start only once in the
stretch that it reads. No mask is itself taken for a secret. docs/reference/secrets.md says why
the patterns are not a scanner library's.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

# Every secret has one of these, and most sentences have none. The patterns take some milliseconds
# to compile, so they are imported only once a text does.
_CLUE = re.compile(r"[\w.+/=~%:|-]{16}|\d{4}\W\d{4}|\d{14}|://|-----| -u |--user", re.ASCII)
_PASSWORD_NAMES = ("pass", "pwd", "secret", "basic")
_NAME_CHARS = 64  # Only the end of a field's name says what it holds.


def may_be_in(text: str) -> bool:
    """A quick look. If it is False, the text holds no secret."""
    lower = text.lower()
    return any(name in lower for name in _PASSWORD_NAMES) or bool(_CLUE.search(text))


def masked(text: str, name: str = "") -> str:
    """`name` is that of the field which holds the text, such as "password"."""
    lead = f'{name[-_NAME_CHARS:]}="' if name else ""
    pieces, done = [], 0
    for start, end, kind in _found(f'{lead}{text}"' if name else text):
        start, end = start - len(lead), end - len(lead)
        if start >= done:
            pieces += [text[done:start], f"[masked {kind}]"]
        done = max(done, end) if start >= 0 else done
    return "".join([*pieces, text[done:]])


def masked_json(value: Any, name: str = "") -> Any:
    """A copy with each text in it masked, the keys of objects included."""
    if isinstance(value, str):
        return masked(value, name)
    if isinstance(value, list | tuple):
        return [masked_json(member, name) for member in value]
    if isinstance(value, Mapping):
        copy: dict[str, Any] = {}
        for key, member in value.items():
            shown = masked(key)
            if shown != key and (shown in copy or shown in value):
                shown += f" {len(copy)}"  # Two keys with one mask would lose a member.
            copy[shown] = masked_json(member, key)
        return copy
    # Any other number is more likely an id, and its reader expects a number.
    if isinstance(value, int) and "card" in name.lower():
        return value if (shown := masked(str(value))) == str(value) else shown
    return value


def _found(text: str) -> Iterator[tuple[int, int, str]]:
    """The start, end and kind of each secret, in order. They may overlap."""
    if may_be_in(text):
        from hivemem.ranking.secrets import named, shapes

        found = [*shapes.find(text), *named.find(text)]
        yield from sorted(found, key=lambda secret: secret[0])
