"""`hivemem show`."""

import click

from hivemem.cli import lookup, options, output


@click.command()
@click.argument("id_or_key")
@options.target
@click.option("--history", is_flag=True, help="Show every version, oldest first.")
@options.as_json
def command(id_or_key: str, target: options.Target, history: bool, as_json: bool) -> None:
    """Show one memory in full."""
    project = target.collective()
    found = lookup.named(project, id_or_key)
    if history and as_json:
        output.print_json_array(project.history(found.id))
    elif history:
        rows = ((old.version, old.updated_at, old.content) for old in project.history(found.id))
        output.table(("version", "updated", "content"), rows)
    elif as_json:
        output.print_json(found)
    else:
        shown = output.as_dict(found)
        del shown["content"]
        output.fields({name: value for name, value in shown.items() if value is not False})
        output.text(f"\n{found.content}")
