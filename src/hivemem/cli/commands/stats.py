"""`hivemem stats`."""

from hivemem.api.internals import actor_of
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.records.language import language_of


@options.command()
def command(target: Target, as_json: bool) -> None:
    """Show a collective's embedder and language, and count what is in it.

    Example: hivemem stats --collective handbook
    """
    project = target.collective()
    with actor_of(project).read() as view:
        language = language_of(view)
    facts = {
        "collective": project.name,
        "embedder": project.info.embedder,
        "dimension": project.info.dimension,
        "language": language,
        **output.as_dict(project.stats()),
    }
    (output.print_json if as_json else output.fields)(facts)
