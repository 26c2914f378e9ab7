"""`hivemem backup`."""

from pathlib import Path

import click

from hivemem.cli import options, output, values
from hivemem.cli.target import Target


@options.command()
@click.argument("file", type=values.FILE)
def command(file: Path, target: Target, as_json: bool) -> None:
    """Copy the database to a new file, while others write.

    Example: hivemem backup monday.hive
    """
    target.whole_database().backup(file)
    output.written(file, as_json)
