"""`hivemem export`."""

from pathlib import Path

import click

from hivemem.api.internals import actor_of
from hivemem.cli import options, output, values
from hivemem.cli.target import Target


@options.command()
@click.argument("file", type=values.FILE)
@click.option(
    "--format",
    type=click.Choice(["hivemem", "markdown"]),
    default="hivemem",
    help="With markdown, FILE is a folder, and gets a note for each memory of one collective.",
)
def command(file: Path, target: Target, format: str, as_json: bool) -> None:
    """Write a lossless JSONL dump, or a folder of notes. `import` reads both.

    A dump holds every collective unless --collective names one. With --agent, either holds only
    what that agent may read.

    Example: hivemem export notes/ --format markdown
    """
    if format == "markdown":
        _write_notes(file, target, as_json)
        return
    only = [target.named_collective] if target.named_collective else None
    report = target.open().export(file, collectives=only, agent=target.agent)
    output.written(file, as_json, collectives=report.collectives, records=report.records)


def _write_notes(folder: Path, target: Target, as_json: bool) -> None:
    from hivemem.flows.importing.notes.exporter import export

    project = target.collective()
    with output.progress("Exporting notes", project.count()) as advance:
        done = export(actor_of(project), folder, advance)
    words = f"Wrote {output.counted(done.notes, 'note')} to {folder}."
    if done.removed:
        words += f" Removed {output.counted(done.removed, 'outdated file')}."
    if done.kept:
        count = output.counted(len(done.kept), "file")
        output.note(f"Left {count} that someone else wrote or edited, such as {done.kept[0]}.")
    counts = {"notes": done.notes, "removed": done.removed, "kept": done.kept}
    output.result({"file": folder, **counts}, words, as_json)
