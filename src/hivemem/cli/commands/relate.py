"""`hivemem relate`."""

import click

from hivemem.api import lookup
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.errors import NotFoundError


@options.command()
@click.argument("first", metavar="SOURCE")
@click.argument("second", metavar="TARGET")
@click.option(
    "--type",
    default="related_to",
    show_default=True,
    help="supports, contradicts, elaborates, supersedes, implies, or your own word.",
)
@click.option("--strength", default=1.0, show_default=True, help="From 0 to 1.")
@click.option("--remove", is_flag=True, help="Remove this link instead.")
def command(
    first: str,
    second: str,
    target: Target,
    type: str,
    strength: float,
    remove: bool,
    as_json: bool,
) -> None:
    """Link two memories, by id or key. It reads as the sentence "SOURCE type TARGET".

    Example: hivemem relate new-port old-port --type supersedes
    """
    project = target.collective(write=True)
    start, end = (lookup.named(project, one).id for one in (first, second))
    sentence = f"{start} {type} {end}"
    if remove:
        leaving = project.relations.list(start, direction="outgoing", type=type)
        if (link := next((one for one in leaving if one.target == end), None)) is None:
            raise NotFoundError(f"there is no link {sentence}")
        project.relations.remove(link.id)
        output.result(link, f"Removed: {sentence}.", as_json)
        return
    link = project.relations.add(start, end, type, strength=strength)
    output.result(link, f"Linked: {sentence}.", as_json)
    for note in target.marks(project).after_linking(link):
        output.note(note)
