"""`hivemem search`."""

from typing import Any, get_args

import click

from hivemem.cli import options, output, values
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
@options.where
def command(
    query: str | None, target: options.Target, where: Filter, as_json: bool, **how: Any
) -> None:
    """Find memories by meaning and by keyword, best first."""
    hits = target.collective().search(query, where=where, **how)
    if as_json:
        output.print_json_array(map(_flat, hits))
    elif hits:
        rows = ((hit.score, _content(hit), hit.experience.agent, hit.experience.id) for hit in hits)
        output.table(("score", "content", "agent", "id"), rows)
    else:
        output.note("Nothing matches.")


def _content(hit: Hit) -> str:
    return f"(disputed) {hit.experience.content}" if hit.disputed else hit.experience.content


def _flat(hit: Hit) -> dict[str, object]:
    ranking = {"score": hit.score, "similarity": hit.similarity, "parts": hit.parts}
    fields = output.as_dict(hit.experience)
    return {"content": hit.experience.content, **ranking, "disputed": hit.disputed, **fields}
