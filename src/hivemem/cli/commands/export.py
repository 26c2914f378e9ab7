"""`hivemem export`."""

from pathlib import Path

import click

from hivemem.cli import options, output, values


@options.command()
@click.argument("file", type=values.FILE)
def command(file: Path, target: options.Target, as_json: bool) -> None:
    """Write a lossless JSONL dump, which `import` reads.

    It holds every collective unless --collective names one. With --agent, it holds only what that
    agent may read.
    """
    only = [target.named_collective] if target.named_collective else None
    report = target.open().export(file, collectives=only, agent=target.agent)
    output.written(file, as_json, collectives=report.collectives, records=report.records)
