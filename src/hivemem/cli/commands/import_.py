"""`hivemem import`."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from hivemem import formats
from hivemem.api.collective import Collective
from hivemem.api.internals import actor_of, belongs_to_a_database
from hivemem.cli import options, output, values
from hivemem.cli.target import Target
from hivemem.cli.vectors import Vectors, choice, prepared
from hivemem.errors import ValidationError
from hivemem.flows.dump import lines
from hivemem.flows.importing import Job, start
from hivemem.formats.source import Progress
from hivemem.model.imports import ImportReport

_SINGULAR = {"memories": "memory", "entities": "entity", "links": "link", "messages": "message"}


@options.command()
@click.argument("file", type=values.FILE)
@click.option(
    "--format",
    type=click.Choice([*formats.FORMATS, "hivemem", formats.MARKDOWN]),
    help="[default: recognised from the content]",
)
@click.option("--encoding", help="Such as cp1252 or utf-16.  [default: utf-8]")
@click.option("--key-prefix", default="", help="Put this before each key and session name.")
@click.option(
    "--update", is_flag=True, help="Overwrite edited notes, and memories with the same key."
)
@click.option("--revive", is_flag=True, help="Import what was deleted since an earlier import.")
@click.option(
    "--keep-vectors",
    is_flag=True,
    help="Use the file's vectors, which the collective's own model made.",
)
@choice
def command(
    file: Path,
    target: Target,
    format: str | None,
    vectors: Vectors,
    as_json: bool,
    **how: Any,
) -> None:
    """Import notes, a table, JSON, a dump or another tool's file.

    Run it again on a folder to update the notes whose files changed, and to delete those whose
    files are gone.

    Example: hivemem import docs/decisions
    """
    if file.is_file() and belongs_to_a_database(file):
        raise click.UsageError(f"{file} is a database: use `hivemem sync`, or import an export")
    format = format or formats.recognise(file, encoding=how["encoding"])
    if format == "hivemem":
        if any(how.values()) or vectors.arguments or target.named_collective:
            raise click.UsageError("a dump is restored as it is: give only --db")
        _load(file, target, as_json)
        return
    report = _import(Job(file, format, **how), target, vectors)
    if as_json:
        output.print_json(report)
    else:
        _tell(report)


def _import(job: Job, target: Target, vectors: Vectors) -> ImportReport:
    work, checked = start(job), False

    def check(project: Collective) -> None:
        nonlocal checked
        with _reading("Checking", job.path) as progress:
            work.check(actor_of(project), progress)
        checked = True

    def trial(scratch: Collective) -> None:
        check(scratch)
        if scratch.info.embedder and not job.keep_vectors:
            scratch.search("Does the embedder work?")

    project = prepared(target, vectors, trial, work.dimension())
    if not checked:
        check(project)
    with _reading("Importing", job.path) as progress:
        return work.write(actor_of(project), progress)


@contextmanager
def _reading(label: str, file: Path) -> Iterator[Progress]:
    steps, shown = 1000, 0

    def show(done: int, total: int) -> None:
        nonlocal shown
        step = steps * done // max(total, 1)
        advance(step - shown)
        shown = step

    with output.progress(f"{label} {file.name}", steps) as advance:
        yield show


def _load(file: Path, target: Target, as_json: bool) -> None:
    target.require_owner()
    if not target.has_database():  # A refused dump must not leave an empty database behind.
        _read_through(file)
    with output.progress(f"Importing {file.name}") as advance:
        report = target.database(create=True).load(file, progress=advance)
    words = f"Added {report.added:,} of {output.counted(report.records, 'record')}."
    counts = output.as_dict(report) | {"added": {"records": report.added}}
    output.result({"format": "hivemem", **counts}, words, as_json)


def _read_through(file: Path) -> None:
    with file.open("rb") as stream, output.progress(f"Checking {file.name}"):
        reader = lines.Reader(stream)
        try:
            deque(reader, maxlen=0)
        except ValidationError as error:
            raise ValidationError(f"{file}, line {reader.number}: {error}") from None


def _tell(report: ImportReport) -> None:
    for label, counts in (
        ("Added", report.added),
        ("Updated", report.updated),
        ("Deleted", report.deleted),
        ("Already there:", report.unchanged),
    ):
        parts = [
            output.counted(count, _SINGULAR[kind], kind)
            for kind, count in output.as_dict(counts).items()
            if count
        ]
        if parts or label == "Added":
            output.say(f"{label} {', '.join(parts) or 'nothing'}.")
    for label, remarks in (("Skipped", report.skipped), ("Note on", report.notes)):
        for remark in remarks:
            output.say(f"{label} {remark.times:,}: {remark.reason}. First at {remark.first}.")
