"""Types a value that came as JSON or as the text of a cell. `name` is the field it is for."""

import math
import re
import reprlib
import unicodedata
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats.items import ROLES
from hivemem.formats.json_stream import DECODER, too_deep

_TRUE = {"true", "yes", "t", "y", "1", "1.0", "x", "on"}
_FALSE = {"false", "no", "f", "n", "0", "0.0", "off"}


def refusal(name: str, value: object, expected: str) -> ValidationError:
    if value is None:
        return ValidationError(f"{name} is missing")
    return ValidationError(f"{name} must be {expected}, not {reprlib.repr(value)}")


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def text(name: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float) or is_blank(value):
        raise refusal(name, value, "text")
    # pandas writes the id 7 as 7.0 once its column has a gap.
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def folded(value: object) -> str:
    """A keyword, number or time without its capitals, full-width forms and outer space."""
    return unicodedata.normalize("NFKC", str(value)).strip().lower()


def choice(name: str, value: object) -> str:
    """One of a fixed set of words, as the database spells it: "Tech Insight" is tech_insight."""
    return re.sub(r"[\s-]+", "_", folded(text(name, value)).removesuffix("."))


def role(name: str, value: object) -> str:
    """One of `ROLES` however it was typed, or any other role as it is."""
    word = choice(name, value)
    return word if word in ROLES else text(name, value)


def flag(name: str, value: object) -> bool:
    word = folded(value).removesuffix(".")
    if word not in _TRUE | _FALSE:
        raise refusal(name, value, "true or false")
    return word in _TRUE


def fraction(name: str, value: object) -> float:
    spelling = folded(value).replace(",", ".")
    try:
        number = float(spelling[:-1].rstrip() + "e-2" if spelling.endswith("%") else spelling)
    except ValueError:
        number = math.nan
    if not 0 <= number <= 1:
        raise refusal(name, value, "a number from 0 to 1")
    return number


def names(name: str, value: object) -> list[str]:
    """A JSON list, a list as Python or PostgreSQL prints it, or text with separators."""
    if isinstance(value, str):
        value = _split(value.strip())
    entries = value if isinstance(value, list) else [value]
    return [text(f"each of {name}", entry) for entry in entries if not is_blank(entry)]


def vector(name: str, value: object) -> list[float]:
    numbers = value
    if isinstance(value, str):
        # Where semicolons or spaces part the numbers, a comma inside one is a decimal comma.
        decimal_commas = re.search(r";|\d\s+[-+]?\d", value)
        spelling = re.sub(r",(?=\d)", ".", value) if decimal_commas else value
        numbers = re.findall(r"[^][{},;\s]+", spelling)
    try:
        floats = list(map(float, sequence(name, numbers)))
    except (TypeError, ValueError, OverflowError):
        floats = [math.nan]
    if not all(map(math.isfinite, floats)):
        raise refusal(name, value, "a list of finite numbers")
    return floats


def mapping(name: str, value: object) -> dict[str, Any]:
    found = _embedded_json(value) if isinstance(value, str) else value
    if not isinstance(found, dict):
        raise refusal(name, value, "a JSON object")
    return found


def sequence(name: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise refusal(name, value, "a list")
    return value


def _split(cell: str) -> list[Any]:
    if cell[:1] + cell[-1:] not in ("[]", "{}"):
        return [part.strip() for part in re.split(r"[,;|\n]", cell)]
    listed = _embedded_json(cell)
    if isinstance(listed, list):
        return listed
    quoted = re.findall(r"'([^']*)'|\"([^\"]*)\"|([^,\s][^,]*)", cell[1:-1])
    return ["".join(parts).strip() for parts in quoted]


def _embedded_json(cell: str) -> object:
    try:
        value = DECODER.decode(cell)
    except (ValueError, RecursionError):
        return None
    return None if too_deep(value) else value
