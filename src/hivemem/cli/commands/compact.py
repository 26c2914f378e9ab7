"""`hivemem compact`."""

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
@click.option(
    "--keep-changes",
    default=10_000,
    show_default=True,
    help="How many changes to keep in each feed.",
)
@click.option(
    "--keep-versions",
    type=int,
    help="How many earlier versions of each memory to keep.  [default: all]",
)
def command(target: Target, keep_changes: int, keep_versions: int | None, as_json: bool) -> None:
    """Erase what has expired, trim the log, and give back space.

    Example: hivemem compact --keep-versions 5
    """
    database = target.whole_database(write=True)
    names = [info.name for info in database.collectives.list()]
    if target.named_collective and len(names) > 1:
        raise click.UsageError("compacting trims every collective: leave out --collective")
    database.compact(keep_changes=keep_changes, keep_versions=keep_versions)
    words = f"Compacted {output.counted(len(names), 'collective')}."
    output.result({"collectives": names}, words, as_json)
