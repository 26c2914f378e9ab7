"""`hivemem watch`."""

from contextlib import suppress
from datetime import timedelta

import click

from hivemem.api.collective import Collective
from hivemem.cli import filters, options, output, values
from hivemem.cli.target import Target
from hivemem.model.filter import Filter
from hivemem.model.results import Change

SHOWN_CHARS = 200  # About two lines of a terminal, so that a long memory does not bury the rest.


@options.command()
@click.option("--after", metavar="CURSOR", help="Go on from this cursor, not from now.")
@click.option("--timeout", type=values.DURATION, help="End after this long without a change.")
@filters.in_any_state
def command(
    target: Target,
    after: str | None,
    timeout: timedelta | None,
    where: Filter,
    as_json: bool,
) -> None:
    """Follow a collective's changes as they happen, a line each.

    Example: hivemem watch --tag bug
    """
    collective = target.collective()
    with collective.watch(after, where, timeout) as watch:
        shown_to = watch.cursor  # Ctrl-C may come between taking a change and showing it.
        with suppress(KeyboardInterrupt):
            output.note(f"Watching {collective.name!r}. Ctrl-C ends it.")
            for change in watch:
                _show(collective, change, as_json)
                shown_to = change.cursor
            shown_to = watch.cursor
    output.note(f"To go on from here: --after {shown_to}")


def _show(collective: Collective, change: Change, as_json: bool) -> None:
    experience = collective.get(change.id) if change.entity == "experience" else None
    content = experience.content if experience else None
    if as_json:
        output.print_json({**output.as_dict(change), "content": content})
        return
    content = content and output.shortened(content, SHOWN_CHARS)
    cells = (change.time, change.agent or "-", change.type, change.entity, change.id, content)
    output.say("  ".join(map(output.one_line, cells)).rstrip())
