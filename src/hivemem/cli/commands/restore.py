"""`hivemem restore`."""

import click

from hivemem.api import lookup
from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
@click.argument("id_or_key")
def command(id_or_key: str, target: Target, as_json: bool) -> None:
    """Bring back a deleted or archived memory.

    Example: hivemem restore 3f9a1c07
    """
    project = target.collective(write=True)
    found = lookup.named(project, id_or_key, include_deleted=True)
    if found.deleted_at:
        project.restore(found.id)
    elif found.archived:
        project.unarchive(found.id)
    else:
        raise click.ClickException(f"{found.id} is neither deleted nor archived")
    if as_json:
        output.print_json(project.get(found.id))
    else:
        output.say(f"Restored {found.id}.")
