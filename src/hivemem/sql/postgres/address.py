"""Where a database is: a URL or the caller's pool, and a schema."""

import inspect
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote

import psycopg
from psycopg.conninfo import conninfo_to_dict

from hivemem.errors import ValidationError
from hivemem.model import validate

DEFAULT_SCHEMA = "hivemem"
LONGEST_NAME = 63  # PostgreSQL's NAMEDATALEN, less its terminator.
MALFORMED = (  # libpq's own complaints quote the URL, password and all.
    "the postgresql:// URL is malformed: check the names of its parameters, and percent-encode"
    " any @, /, % or space in its password"
)


@dataclass(frozen=True)
class Address:
    location: str
    schema: str
    parameters: dict[str, Any] = field(repr=False)
    pool: Any = None


def address_of(target: object, schema: str | None) -> Address:
    if hasattr(target, "getconn"):
        if inspect.iscoroutinefunction(target.getconn) or not hasattr(target, "conninfo"):
            raise ValidationError("a pool must be a synchronous psycopg_pool.ConnectionPool")
        schema = _checked(schema)
        return Address(f"{getattr(target, 'name', 'pool')}?schema={schema}", schema, {}, target)
    url, named = _without_schema(str(target))
    if len({*named, *filter(None, [schema])}) > 1:
        raise ValidationError("schema is given more than once, with different names")
    schema = _checked(named[0] if named else schema)
    try:
        parameters = conninfo_to_dict(url)
    except (psycopg.Error, UnicodeError):
        parameters = None  # Raising here would keep libpq's complaint as the context.
    if parameters is None or not re.fullmatch(r"[\d,]*", str(parameters.get("port", ""))):
        raise ValidationError(MALFORMED)
    shapes = {"user": "{}@", "host": "{}", "port": ":{}", "dbname": "/{}"}
    shown = "".join(
        shape.format(parameters[part]) for part, shape in shapes.items() if part in parameters
    )
    return Address(f"postgresql://{shown}?schema={schema}", schema, parameters)


def _without_schema(url: str) -> tuple[str, list[str]]:
    # An @ after the login means that part of a password would be taken for a host or a database.
    parts = re.fullmatch(r"(\w+://(?:[^@/]*@)?[^@?]*)(?:\?(.*))?", url)
    if not parts or "\0" in url:
        raise ValidationError(MALFORMED)
    options = parts[2].split("&") if parts[2] else []
    named = [unquote(one.removeprefix("schema=")) for one in options if one.startswith("schema=")]
    others = "&".join(one for one in options if not one.startswith("schema="))
    return f"{parts[1]}?{others}" if others else parts[1], named


def _checked(schema: str | None) -> str:
    name = validate.name("schema", DEFAULT_SCHEMA if schema is None else schema)
    if len(name.encode()) > LONGEST_NAME:  # The server would silently cut it short.
        raise validate.refusal("schema", f"must be at most {LONGEST_NAME} bytes", name)
    if name.startswith("pg_") or name == "$user":
        raise validate.refusal("schema", "must not be a name that PostgreSQL reserves", name)
    return name
