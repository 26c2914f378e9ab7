"""Checks a call's arguments, and takes the other ways in which models and hosts spell them."""

import re
from functools import cache
from typing import Any, get_args, get_origin

import pydantic
from pydantic_core import from_json

from hivemem.errors import ValidationError
from hivemem.mcp.tools import TOOLS
from hivemem.mcp.tools.base import Tool
from hivemem.model import validate

FAULTS_NAMED = 5  # A long list can have a fault in each entry.
_IDS = ("id", "source", "target", "supersedes", "reply_to")
_CHOICES = re.compile(r"\{[^{}\s]*\}")  # As in a claim on `*.{js,ts}`.


def checked(name: str, arguments: dict[str, Any]) -> Tool:
    if name not in TOOLS:
        raise ValidationError(f"the tools are {', '.join(TOOLS)}, and not {name!r}")
    tool, shapes = TOOLS[name], _shapes(name)
    # Models send null or "" for what they mean to leave out.
    given = {key: value for key, value in arguments.items() if value not in (None, "")}
    for key, value in given.items():
        if key in shapes and isinstance(value, str):
            given[key] = _from_text(key, value, shapes[key])
        elif key in _IDS and type(value) is int:  # One short id in 43 is all digits.
            given[key] = str(value)
    try:
        return tool.model_validate(given)
    except pydantic.ValidationError as error:
        faults = [f"{'.'.join(map(str, one['loc']))}: {one['msg']}" for one in error.errors()]
        takes = f"`{name}` takes {', '.join(tool.model_fields)}"
        raise ValidationError("; ".join([*faults[:FAULTS_NAMED], takes])) from None


@cache
def _shapes(name: str) -> dict[str, type]:
    """A tool's list and object arguments. Only these are parsed when they arrive as text."""
    return {
        key: shape
        for key, field in TOOLS[name].model_fields.items()
        for shape in (list, dict)
        if any(get_origin(option) is shape for option in get_args(field.annotation))
    }


def _from_text(key: str, text: str, shape: type) -> object:
    """JSON is parsed. Other text is a list of one, unless it may have been meant as several."""
    try:
        value = from_json(validate.string(key, text, validate.JSON_BYTES))
    except ValidationError:
        raise
    except ValueError:
        value = text
    if value is None or isinstance(value, list | dict):
        return value
    entry = value if isinstance(value, str) else text
    plain = _CHOICES.sub("", entry) if key == "names" else entry
    is_several = "," in plain or (entry.startswith("[") and entry.endswith("]"))
    return [entry] if shape is list and not is_several else text
