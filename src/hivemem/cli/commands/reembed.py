"""`hivemem reembed`."""

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.cli.vectors import MODELS, Vectors, model_choice


@options.command()
@model_choice
def command(target: Target, vectors: Vectors, as_json: bool) -> None:
    """Compute a collective's vectors again.

    It uses the collective's own embedder, unless --embedder names another.

    Example: hivemem reembed --embedder multilingual
    """
    target.require_owner()
    embedder = vectors.embedder
    if embedder is None and vectors.arguments:
        raise click.UsageError(f"give --embedder {MODELS}")
    if embedder and vectors.arguments.get("dimension", embedder.dimension) != embedder.dimension:
        raise click.UsageError(f"--dimension must be the embedder's own, {embedder.dimension}")
    project = target.collective(write=True)
    stats = project.stats()
    with output.progress("Embedding", stats.experiences + stats.archived + stats.deleted) as done:
        count = project.reembed(embedder or ..., progress=done)
    name = project.info.embedder
    words = f"Embedded {output.counted(count, 'memory', 'memories')} with {name}."
    output.result({"embedder": name, "count": count}, words, as_json)
