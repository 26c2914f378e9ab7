"""The embedded backend: one SQLite file in WAL mode, through apsw."""

import os
from pathlib import Path

from hivemem.errors import ValidationError
from hivemem.model import validate
from hivemem.sql.engine import Engine
from hivemem.sql.sqlite.engine import SqliteEngine


def connect(
    target: object, *, durable: bool, read_only: bool, timeout: float, schema: str | None
) -> Engine:
    if not isinstance(target, str | os.PathLike):
        raise validate.refusal(
            "target", 'must be a path, ":memory:" or a postgresql:// URL', target
        )
    name = validate.text("target", os.fspath(target))
    if "://" in name:
        scheme = name.partition("://")[0]
        raise ValidationError(f"cannot open a {scheme}:// URL: give a path or a postgresql:// URL")
    if schema is not None:
        raise ValidationError("schema applies only to a postgresql:// database")
    path = None if name == ":memory:" else Path(name).expanduser().resolve()
    return SqliteEngine(path, durable=durable, read_only=read_only, timeout=timeout)
