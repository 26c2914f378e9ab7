"""A lossless JSONL copy of a database, which either backend can load."""

import os
from collections.abc import Callable, Iterable
from typing import BinaryIO

from hivemem.errors import HivememError, StorageError, ValidationError
from hivemem.flows.dump import contents, lines
from hivemem.flows.dump.loader import Loader
from hivemem.flows.files import path_of, replacing
from hivemem.kernel.space import Store
from hivemem.model import validate
from hivemem.model.replication import DumpReport

Progress = Callable[[int], object]
"""Is told how many more records are done."""


def export(
    store: Store,
    target: "str | os.PathLike[str] | BinaryIO",
    collectives: Iterable[str] | None = None,
    *,
    agent: str | None = None,
    progress: Progress | None = None,
) -> DumpReport:
    """Write one consistent state: all of it or, for an agent, what that agent may read."""
    names = None
    if collectives is not None:
        names = [
            validate.name("collectives", n) for n in validate.several("collectives", collectives)
        ]
    agent = validate.optional(validate.name, "agent", agent)

    def write(stream: BinaryIO) -> DumpReport:
        writer = lines.Writer(stream)
        with store.engine.read() as tx:
            for part in contents.parts(store, tx, names, agent):
                count = writer.write(part)
                if progress and count:
                    progress(count)
        return writer.finish()

    if not isinstance(target, str | os.PathLike) and hasattr(target, "write"):
        return write(target)
    path = path_of(target)
    if str(path) in (store.engine.location + end for end in ("", "-wal", "-shm")):
        raise ValidationError(f"{path} is the database itself: export to another file")
    with replacing(path, "dump") as partial, partial.open("wb") as stream:
        return write(stream)


def load(store: Store, path: object, *, progress: Progress | None = None) -> DumpReport:
    """Merge a dump in one transaction, so that a fault on its last line still changes nothing."""
    file = path_of(path)
    if str(file) == store.engine.location:  # Closing it would drop this process's locks.
        raise ValidationError(f"{file} is the database itself, not a dump")
    try:
        with file.open("rb") as stream, Loader.into(store) as loader:
            reader = lines.Reader(stream)
            try:
                for part in reader:
                    count = loader.take(part)
                    if progress and count:
                        progress(count)
                loader.finish()
            except HivememError as error:
                raise type(error)(f"{file}, line {reader.number}: {error}") from None
            return DumpReport(reader.collectives, reader.records, loader.added)
    except OSError as error:
        raise StorageError(f"cannot read the dump {file}: {error.strerror}") from error


def is_dump(path: "str | os.PathLike[str]") -> bool:
    """Whether a file begins as a dump does."""
    try:
        with path_of(path).open("rb") as stream:
            return lines.starts_a_dump(stream.readline(1024))
    except OSError:
        return False
