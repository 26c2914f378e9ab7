"""`hivemem list`."""

import sys
from collections.abc import Iterator

import click

from hivemem.api.collective import Collective
from hivemem.cli import filters, options, output
from hivemem.cli.marks import print_memories
from hivemem.cli.target import Target
from hivemem.model.experience import Experience
from hivemem.model.filter import Filter

PAGE = 500  # Rows in one read. Larger pages take fewer queries and more memory.
SCREENFUL = 50  # About the height of a tall terminal.


@options.command()
@click.option(
    "--limit", type=click.IntRange(1), help=f"[default: all, or {SCREENFUL} for a terminal's table]"
)
@click.option("--after", metavar="ID", help="Go on after this memory.")
@click.option("--include-embedding", is_flag=True, help="Put each vector in the JSON.")
@filters.for_listing
def command(
    target: Target,
    limit: int | None,
    after: str | None,
    include_embedding: bool,
    as_json: bool,
    where: Filter,
) -> None:
    """List memories in the order in which they were recorded.

    Example: hivemem list --by claude --since 7d
    """
    if include_embedding and not as_json:
        raise click.UsageError("--include-embedding goes with --json")
    if limit is None and sys.stdout.isatty() and not as_json:
        limit = SCREENFUL
    project, start = target.collective(), after and target.whole_ids([after])[0]
    found = _pages(project, where, start, limit, include_embedding)
    print_memories(target.marks(project), found, as_json)


def _pages(
    project: Collective,
    where: Filter,
    after: str | None,
    limit: int | None,
    include_embedding: bool,
) -> Iterator[Experience]:
    left = limit or sys.maxsize
    while left:
        page = project.list(
            where, limit=min(left, PAGE), after=after, include_embedding=include_embedding
        )
        yield from page
        if page.next is None:
            return
        after, left = page.next, left - len(page)
    # The note waits for the end of the command, so that it comes after the table.
    click.get_current_context().call_on_close(
        lambda: output.note(f"There are more: raise --limit, or go on with --after {after}")
    )
