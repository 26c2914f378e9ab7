"""`hivemem stats`."""

from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
def command(target: Target, as_json: bool) -> None:
    """Count what a collective holds."""
    project = target.collective()
    facts = {
        "collective": project.name,
        "embedder": project.info.embedder,
        "dimension": project.info.dimension,
        **output.as_dict(project.stats()),
    }
    (output.print_json if as_json else output.fields)(facts)
