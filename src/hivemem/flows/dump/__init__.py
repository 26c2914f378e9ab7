"""A lossless JSONL copy of a database, which either backend can load."""

from collections.abc import Callable, Iterable

from hivemem.errors import HivememError, StorageError, ValidationError
from hivemem.flows.dump import contents, lines
from hivemem.flows.dump.loader import Loader
from hivemem.flows.files import path_of, replacing
from hivemem.kernel.store import Store
from hivemem.model import validate
from hivemem.model.dump import DumpReport


def export(
    store: Store, target: object, collectives: Iterable[str] | None, agent: str | None
) -> DumpReport:
    """Write one consistent state: all of it or, for an agent, what that agent may read."""
    names = validate.collectives(collectives)
    agent = validate.optional(validate.name, "agent", agent)
    with replacing(path_of(target), "dump") as partial, partial.open("wb") as stream:
        writer = lines.Writer(stream)
        with store.engine.read() as tx:
            for part in contents.parts(store, tx, names, agent):
                writer.write(part)
        return writer.finish()


def load(store: Store, path: object, progress: Callable[[int], object] | None) -> DumpReport:
    """Merge a dump in one transaction, so that a fault on its last line still changes nothing."""
    file = path_of(path)
    validate.optional(validate.function, "progress", progress)
    if str(file) == store.engine.location:  # Closing it would drop this process's locks.
        raise ValidationError(f"{file} is the database itself, not a dump")
    try:
        stream = file.open("rb")
    except OSError as error:
        raise ValidationError(f"cannot read the dump {file}: {error.strerror}") from error
    try:
        with stream, Loader.into(store) as loader:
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
