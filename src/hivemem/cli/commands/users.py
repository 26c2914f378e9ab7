"""`hivemem users`."""

from pathlib import Path

import click

from hivemem.cli import options, output, values
from hivemem.cli.target import Target
from hivemem.model.users import UserReport


@click.group()
def command() -> None:
    """List, export and erase the end users of a collective.

    Example: hivemem users export alice alice.jsonl
    """


@options.command("list", parent=command)
def list_(target: Target, as_json: bool) -> None:
    """List every user that a memory, a message or a session names."""
    users = target.collective().users.list()
    if as_json:
        output.print_json_array(users)
    else:
        output.table(("user",), ((user,) for user in users))


@options.command(parent=command)
@click.argument("user")
@click.argument("file", type=values.FILE)
def export(user: str, file: Path, target: Target, as_json: bool) -> None:
    """Write all that is held about USER to FILE, as JSON Lines."""
    _report("Exported", target.collective().users.export(user, file), as_json)


@options.command(parent=command)
@click.argument("user")
def erase(user: str, target: Target, as_json: bool) -> None:
    """Erase USER for good. Run `hivemem compact` afterwards, to clear the files."""
    _report("Erased", target.collective(write=True).users.erase(user), as_json)


def _report(verb: str, report: UserReport, as_json: bool) -> None:
    counts = [
        output.counted(report.experiences, "memory", "memories"),
        output.counted(report.messages, "message"),
        output.counted(report.sessions, "session"),
        output.counted(report.events, "event"),
        output.counted(report.checkpoints, "checkpoint"),
    ]
    output.result(report, f"{verb} {', '.join(counts)}.", as_json)
    for sentence in () if as_json else report.out_of_reach:
        output.note(f"Out of reach: {sentence}")
