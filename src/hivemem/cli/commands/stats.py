"""`hivemem stats`."""

from hivemem.api.internals import language_of
from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
def command(target: Target, as_json: bool) -> None:
    """Show a collective's embedder, language and counts.

    Example: hivemem stats --collective handbook
    """
    project = target.collective()
    facts = {
        "collective": project.name,
        "embedder": project.info.embedder,
        "dimension": project.info.dimension,
        "language": language_of(project),
        **output.as_dict(project.stats()),
    }
    (output.print_json if as_json else output.fields)(facts)
