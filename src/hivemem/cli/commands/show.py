"""`hivemem show`."""

from operator import attrgetter

import click

from hivemem.api import lookup
from hivemem.cli import options, output
from hivemem.cli.marks import marked
from hivemem.cli.target import Target


@options.command()
@click.argument("id_or_key")
@click.option("--history", is_flag=True, help="Show every version, oldest first.")
def command(id_or_key: str, target: Target, history: bool, as_json: bool) -> None:
    """Show one memory in full.

    Example: hivemem show 3f9a1c07 --history
    """
    project = target.collective()
    found = lookup.named(project, id_or_key)
    if history:
        row = attrgetter("version", "updated_at", "content")
        output.listing(project.history(found.id), as_json, "version updated content", row)
        return
    [one] = marked(target.marks(project), [found])
    shown = one.as_dict()
    if as_json:
        output.print_json(shown)
        return
    del shown["content"]
    shown["stale"] = [f"{name} has {change}" for name, change in (one.stale or {}).items()]
    output.fields({name: value for name, value in shown.items() if value is not False})
    output.text(f"\n{found.content}")
