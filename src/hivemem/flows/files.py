"""Files that appear whole or not at all."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hivemem.errors import StorageError, ValidationError
from hivemem.model import validate
from hivemem.sql.engine import belongs_to_a_database


def path_of(given: object) -> Path:
    if not isinstance(given, str | os.PathLike):
        raise validate.refusal("path", "must be a path", given)
    return Path(validate.text("path", os.fspath(given))).expanduser().resolve()


@contextmanager
def replacing(path: Path, what: str) -> Iterator[Path]:
    """An empty file that only its owner can read, which becomes `path` if the block succeeds."""
    if path.exists() and not path.is_file():
        raise StorageError(f"cannot write the {what} {path}: it is not a regular file")
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}")
    try:
        if path.exists() and belongs_to_a_database(path):
            raise ValidationError(f"{path} belongs to a database: write the {what} to another file")
        partial.touch(0o600)
        yield partial
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.replace(path)
        _sync_folder(path.parent)
    except OSError as error:
        raise StorageError(f"cannot write the {what} {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def _sync_folder(folder: Path) -> None:
    """Until its folder is synced, a power cut can undo a rename."""
    with suppress(OSError):  # Windows and some network file systems cannot sync a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
