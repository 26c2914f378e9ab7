"""`hivemem check`."""

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
def command(target: Target, as_json: bool) -> None:
    """Check the storage, the indexes and the audit chain.

    Example: hivemem check --db team.hive
    """
    report = target.whole_database().check()
    if as_json:
        notes = {"notes": report.notes} if report.notes else {}
        output.print_json({"ok": report.ok, "problems": report.problems, **notes})
    else:
        for line in (*(report.problems or ["No problems found."]), *report.notes):
            output.say(line)
    if not report.ok:
        raise click.ClickException(f"found {output.counted(len(report.problems), 'problem')}")
