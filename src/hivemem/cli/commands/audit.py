"""`hivemem audit`."""

from typing import Any

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.errors import NotFoundError

by_option = click.option("--by", "agent", help="Only this agent's.")
session_option = click.option("--session", help="Only this session's.")


@click.group()
def command() -> None:
    """Read and verify the chain of all changes.

    Example: hivemem audit verify
    """


@options.command(parent=command)
@by_option
@session_option
def head(target: Target, agent: str | None, session: str | None, as_json: bool) -> None:
    """Print the line that commits to the history so far. Keep it outside the database."""
    audit = target.collective().audit
    whole = target.agent is agent is session is None
    found = audit.head() if whole else audit.latest(agent=agent, session=session)
    if found is None:
        raise NotFoundError(f"no audit entry of {target.name!r} matches")
    output.result({"head": found}, found, as_json)


@options.command(parent=command)
@click.option("--head", help="An earlier `audit head`, to find a cut or rewritten chain too.")
def verify(target: Target, head: str | None, as_json: bool) -> None:
    """Find the first entry or record that was altered."""
    report = target.collective().audit.verify(head)
    if as_json:
        output.print_json({"ok": report.ok, **output.as_dict(report)})
    elif report:
        output.say(f"Verified {output.counted(report.entries, 'entry', 'entries')}.")
    if report.problem:
        raise click.ClickException(report.problem)


@options.command(parent=command)
@click.option("--id", help="Only this record's.")
@by_option
@session_option
@click.option("--limit", default=50, show_default=True, help="How many.")
@click.option("--after", metavar="HEAD", help="Go on from this head.")
def entries(target: Target, id: str | None, as_json: bool, **which: Any) -> None:
    """List who changed what, oldest first."""
    page = target.collective().audit.entries(id=id and target.whole_ids([id])[0], **which)
    output.listing(page, as_json, "seq time agent session type entity id")
    output.more(page.next)
