"""Imports a file in two passes: the first validates every row, and the second writes.

Each batch is its own transaction, so other writers are not blocked for long. An interrupted import
resumes when it is run again, because rows that are already stored are recognised by their keys.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from hivemem import formats
from hivemem.errors import ValidationError
from hivemem.flows.files import path_of
from hivemem.flows.importing import conversations, graph, memories
from hivemem.flows.importing.job import Job, Report
from hivemem.flows.importing.repeats import Repeats
from hivemem.flows.spool import batched_by_size
from hivemem.formats import Conversation, Entity, Item, Link, Memory, Mention, Notice, Skipped
from hivemem.formats.source import Progress
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.imports import ImportReport

if TYPE_CHECKING:
    from hivemem.flows.importing.notes.importer import NoteImport

__all__ = ["Import", "Job", "import_file", "start"]

# Larger batches need fewer commits, but use more memory and hold the write lock for longer.
BATCH_ITEMS = 1024
BATCH_CHARS = 2 << 20

T = TypeVar("T")


def import_file(
    actor: Actor,
    path: object,
    *,
    format: str | None = None,
    encoding: str | None = None,
    key_prefix: str = "",
    update: bool = False,
    revive: bool = False,
    keep_vectors: bool = False,
    progress: Progress | None = None,
) -> ImportReport:
    """`progress` is given the bytes done and their total, which counts both passes."""
    file = path_of(path)
    if str(file) == actor.state.store.engine.location:  # Closing it would drop our locks.
        raise ValidationError(f"{file} is the database itself: name the file to import")
    format = format or formats.recognise(file, encoding=encoding)
    if format == "hivemem":
        raise ValidationError(f"{file} is a dump of whole collectives: give it to db.load")
    prefix = validate.string("key_prefix", key_prefix)
    given = {"update": update, "revive": revive, "keep_vectors": keep_vectors}
    flags = {name: bool(validate.flag(name, value)) for name, value in given.items()}
    work = start(Job(file, format, encoding, prefix, **flags))
    report = progress or (lambda done, size: None)
    work.check(actor, lambda done, size: report(done, 2 * size))
    return work.write(actor, lambda done, size: report(size + done, 2 * size))


def start(job: Job) -> "Import | NoteImport":
    if job.format == formats.MARKDOWN:
        from hivemem.flows.importing.notes.importer import NoteImport

        return NoteImport(job)
    return Import(job)


class Import:
    """Call `check`, and then `write` on that collective or a new one like it."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.report = Report()
        self._conflicts: Counter[int] = Counter()

    def dimension(self) -> int | None:
        """The length of the first row's vector, if it has one."""
        first = next(
            (item for item in self._items() if not isinstance(item, Skipped | Notice)), None
        )
        vector = first.fields.get("embedding") if isinstance(first, Memory) else None
        return None if vector is None else len(vector)

    def check(self, actor: Actor, progress: Progress | None = None) -> None:
        repeats = Repeats()
        for batch in _batches(self._items(progress)):
            memories.check(actor, self.job, _only(Memory, batch), self.report)
            for item in batch:
                if isinstance(item, Memory):
                    repeats.add(item.fields["key"], sorted(item.fields.items()))
                elif isinstance(item, Conversation):
                    conversations.check(actor, item, self.report)
                elif isinstance(item, Entity | Link):
                    graph.check(item)
        self._conflicts = repeats.conflicts()
        if self._conflicts and not self.job.update:
            self._refuse_conflict()

    def write(self, actor: Actor, progress: Progress | None = None) -> ImportReport:
        job, report = self.job, self.report
        for batch in _batches(self._last_of_each_key(self._items(progress))):
            memories.store(actor, job, _only(Memory, batch), report)
            graph.store(actor, job, _only(Entity, batch), _only(Link, batch), report)
            graph.mention(actor, job, _only(Mention, batch))
            for item in batch:
                if isinstance(item, Conversation):
                    conversations.store(actor, job, item, report)
                elif isinstance(item, Skipped):
                    report.skipped.add(item.location, item.reason)
                elif isinstance(item, Notice):
                    report.notes.add(item.location, item.reason)
        return report.finished(job.format)

    def _items(self, progress: Progress | None = None) -> Iterator[Item]:
        job = self.job
        items = formats.read(job.path, job.format, encoding=job.encoding, progress=progress)
        return (_prefixed(job.key_prefix, item) for item in items) if job.key_prefix else items

    def _last_of_each_key(self, items: Iterable[Item]) -> Iterator[Item]:
        """Where different rows share a key, skip all but the last."""
        left = self._conflicts.copy()
        for item in items:
            if isinstance(item, Memory) and left[key := hash(item.fields["key"])] > 1:
                left[key] -= 1
                yield Skipped(item.location, "a later row has the same key")
            else:
                yield item

    def _refuse_conflict(self) -> None:
        firsts: dict[str, tuple[str, int]] = {}
        for item in self._items():
            if isinstance(item, Memory) and hash(key := item.fields["key"]) in self._conflicts:
                row = hash(repr(sorted(item.fields.items())))
                where, first = firsts.setdefault(key, (item.location, row))
                if first != row:
                    raise ValidationError(
                        f"{item.location}: the key {key!r} is also that of a different row"
                        f" ({where}): rename the column to keep both, or give --update to keep the"
                        " last"
                    )


def _prefixed(prefix: str, item: Item) -> Item:
    match item:
        case Memory():
            return replace(item, fields={**item.fields, "key": prefix + item.fields["key"]})
        case Mention():
            return replace(item, key=prefix + item.key)
        case Conversation():
            return replace(item, session=prefix + item.session)
    return item


def _batches(items: Iterable[Item]) -> Iterator[list[Item]]:
    return batched_by_size(items, BATCH_ITEMS, _size, BATCH_CHARS)


def _size(item: Item) -> int:
    """Roughly its length in characters. A vector's is estimated, since `str` of one is slow."""
    if not isinstance(item, Memory):
        return len(repr(item))
    return sum(
        8 * len(value) if name == "embedding" else len(str(value))
        for name, value in item.fields.items()
    )


def _only(kind: type[T], items: Iterable[object]) -> list[T]:
    return [item for item in items if isinstance(item, kind)]
