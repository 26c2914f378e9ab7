"""`hivemem search`."""

import sys
from typing import Any, get_args

import click

from hivemem.cli import filters, options, output
from hivemem.cli.marks import Marked, marked
from hivemem.cli.target import Target
from hivemem.model.excerpts import Excerpt
from hivemem.model.filter import Filter
from hivemem.model.results import Hit, Mode


@options.command()
@click.argument("query", required=False)
@click.option("-k", "--limit", "k", default=10, show_default=True, help="How many hits.")
@click.option("--mode", type=click.Choice(get_args(Mode)), help="[default: hybrid]")
@options.embedding
@click.option("--min-similarity", type=float, help="Drop hits with a lower cosine.")
@click.option("--energy-weight", default=0.0, help="From 0 to 1: favour the important and fresh.")
@click.option("--rerank", is_flag=True, help="Reorder the best with a local model. Slower.")
@options.timezone
@options.as_of
@options.also
@click.option("--explain", is_flag=True, help="Show each score as the sum of its signals.")
@filters.for_searching
def command(
    query: str | None,
    target: Target,
    where: Filter,
    also: tuple[str, ...],
    explain: bool,
    as_json: bool,
    **how: Any,
) -> None:
    """Find memories by meaning and by keyword, best first.

    Example: hivemem search "why do uploads fail" -k 3 --tag bug
    """
    reader, marks = target.searchable(also)
    hits = reader.search(query, where=where, **how)
    found = list(zip(hits, marked(marks, (hit.experience for hit in hits)), strict=True))
    if as_json:
        output.print_json_array(_flat(hit, one, explain) for hit, one in found)
    elif hits:
        rows = (
            (
                hit.explain() if explain else hit.score,
                one.labelled(_content(hit, query), disputed=bool(hit.disputed)),
                hit.experience.agent,
                hit.experience.id,
                *([hit.collective] if also else []),
            )
            for hit, one in found
        )
        output.table(("score", "content", "agent", "id", *(["collective"] if also else [])), rows)
    else:
        output.note("Nothing matches.")


def _content(hit: Hit, query: str | None) -> str:
    """The passage that matches. A terminal has room for only the best part of a long one."""
    room = len(hit.passage.text)
    if sys.stdout.isatty():
        room = min(room, output.CELL_CHARS - 2)
    return Excerpt(hit.experience.content, [hit.passage], query or "").within(room)


def _flat(hit: Hit, one: Marked, explain: bool) -> dict[str, object]:
    ranking = {"score": hit.score, "similarity": hit.similarity, "parts": hit.parts}
    more = {"disputed": hit.disputed, "passage": hit.passage, "collective": hit.collective}
    explained = {"explanation": hit.explain()} if explain else {}
    return {"content": hit.experience.content, **ranking, **explained, **more, **one.as_dict()}
