"""`hivemem reembed`."""

import click

from hivemem.cli import options, output
from hivemem.cli.vectors import MODELS, Vectors, model_choice


@options.command()
@model_choice
def command(target: options.Target, vectors: Vectors, as_json: bool) -> None:
    """Move a collective to the embedder that --embedder names."""
    target.require_owner()
    embedder = vectors.embedder
    if embedder is None:
        raise click.UsageError(f"give --embedder {MODELS}")
    if vectors.arguments.get("dimension", embedder.dimension) != embedder.dimension:
        raise click.UsageError(f"--dimension must be the embedder's own, {embedder.dimension}")
    project = target.collective(write=True)
    stats = project.stats()
    with output.progress("Embedding", stats.experiences + stats.archived + stats.deleted) as done:
        count = project.reembed(embedder, progress=done)
    words = f"Embedded {output.counted(count, 'memory', 'memories')} with {embedder.name}."
    output.result({"embedder": embedder.name, "count": count}, words, as_json)
