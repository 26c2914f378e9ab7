"""`hivemem context`."""

from typing import Any

import click

from hivemem.cli import filters, options, output
from hivemem.cli.target import Target
from hivemem.model.filter import Filter


@options.command()
@click.argument("query", required=False)
@click.option("--max-tokens", default=2000, show_default=True, help="The budget for the text.")
@click.option(
    "--pinned-limit", "pinned", default=50, show_default=True, help="How many pinned memories."
)
@click.option("--similar", default=20, show_default=True, help="How many relevant memories.")
@click.option("--recent", default=10, show_default=True, help="How many recent memories.")
@click.option("--insights", default=5, show_default=True, help="How many insights.")
@click.option("--include-entities", is_flag=True, help="Add the entities that they mention.")
@click.option("--include-neighbours", is_flag=True, help="Add the memories one link away.")
@click.option("--include-wisdom", is_flag=True, help="Add the owner's patterns.")
@options.embedding
@options.timezone
@options.as_of
@options.also
@filters.for_searching
def command(
    query: str | None,
    target: Target,
    where: Filter,
    also: tuple[str, ...],
    max_tokens: int,
    as_json: bool,
    **what: Any,
) -> None:
    """Print what an agent should know about a task, as prompt text.

    Example: hivemem context "retry failed uploads" --max-tokens 500
    """
    reader, marks = target.searchable(also)
    context = reader.context(query, where=where, **what)
    text = marks.briefing(context, max_tokens)
    if as_json:
        output.print_json({"text": text, **output.as_dict(context)})
    elif text:
        output.text(text)
    else:
        output.note("Nothing is known yet." if max_tokens else "Nothing fits in 0 tokens.")
