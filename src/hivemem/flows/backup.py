"""A consistent copy of a database in a new file."""

import os
from pathlib import Path

from hivemem.errors import StorageError, ValidationError
from hivemem.kernel.space import Store
from hivemem.model import validate


def backup(store: Store, target: object) -> None:
    if not isinstance(target, str | os.PathLike):
        raise validate.refusal("path", "must be a path", target)
    path = Path(validate.text("path", os.fspath(target))).expanduser().resolve()
    if path.exists() or Path(f"{path}-wal").exists():
        raise ValidationError(f"{path} already exists: a backup never overwrites a file")
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        partial.touch(0o600)
        store.engine.copy_to(partial)  # type: ignore[attr-defined]
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.rename(path)
    except OSError as error:
        raise StorageError(f"cannot write the backup {path}: {error.strerror}") from error
    finally:
        if partial.exists():
            partial.unlink()
