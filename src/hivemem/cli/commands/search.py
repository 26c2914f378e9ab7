"""`hivemem search`."""

import sys
from typing import Any, get_args

import click

from hivemem.cli import options, output, values
from hivemem.model.excerpts import Excerpt
from hivemem.model.filter import Filter
from hivemem.model.results import Hit, Mode


@options.command()
@click.argument("query", required=False)
@click.option("-k", "--limit", "k", default=10, show_default=True, help="How many hits.")
@click.option("--mode", type=click.Choice(get_args(Mode)), help="[default: hybrid]")
@click.option("--embedding", type=values.VECTOR, help="Search by this vector, a JSON list.")
@click.option("--min-similarity", type=float, help="Drop hits with a lower cosine.")
@click.option("--energy-weight", default=0.0, help="From 0 to 1: favour the important and fresh.")
@click.option("--rerank", is_flag=True, help="Reorder the best with a local model. Slower.")
@click.option(
    "--timezone", default="local", help="Of dates in the query. [default: this machine's]"
)
@click.option("--as-of", type=values.PAST_TIME, help="What held at this time, or so long ago.")
@options.where
def command(
    query: str | None, target: options.Target, where: Filter, as_json: bool, **how: Any
) -> None:
    """Find memories by meaning and by keyword, best first."""
    hits = target.collective().search(query, where=where, **how)
    if as_json:
        output.print_json_array(map(_flat, hits))
    elif hits:
        rows = (
            (hit.score, _content(hit, query), hit.experience.agent, hit.experience.id)
            for hit in hits
        )
        output.table(("score", "content", "agent", "id"), rows)
    else:
        output.note("Nothing matches.")


def _content(hit: Hit, query: str | None) -> str:
    """The passage that matches. A terminal has room for only the best part of a long one."""
    room = len(hit.passage.text)
    if sys.stdout.isatty():
        room = min(room, output.CELL_CHARS - 2)
    text = Excerpt(hit.experience.content, [hit.passage], query or "").within(room)
    return f"(disputed) {text}" if hit.disputed else text


def _flat(hit: Hit) -> dict[str, object]:
    ranking = {"score": hit.score, "similarity": hit.similarity, "parts": hit.parts}
    more = {"disputed": hit.disputed, "passage": hit.passage}
    fields = output.as_dict(hit.experience)
    return {"content": hit.experience.content, **ranking, **more, **fields}
