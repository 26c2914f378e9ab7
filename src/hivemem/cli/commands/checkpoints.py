"""`hivemem checkpoints`."""

from typing import Any, get_args

import click

from hivemem.cli import options, output, values
from hivemem.cli.target import Target
from hivemem.errors import ConflictError, NotFoundError
from hivemem.model.checkpoint import Checkpoint, Side

label_option = click.option("--label", help="A name for the new checkpoint.")
experiences_option = click.option(
    "--experience", "experiences", metavar="ID", multiple=True, help="Only this one (repeatable)."
)


@click.group()
def command() -> None:
    """Save, compare, merge and replay checkpoints.

    Example: hivemem checkpoints save build --state '{"step": 2}'
    """


@options.command(parent=command)
@click.argument("thread")
@click.option("--state", type=values.OBJECT, help="The state to save, a JSON object.")
@click.option("--branch", default="main", show_default=True, help="The branch to add it to.")
@label_option
@experiences_option
def save(target: Target, experiences: tuple[str, ...], as_json: bool, **what: Any) -> None:
    """Save a thread's state, with memory as it stands. Prints the checkpoint's id."""
    checkpoints = target.collective(write=True).checkpoints
    _made(checkpoints.save(experiences=target.whole_ids(experiences) or None, **what), as_json)


@options.command("list", parent=command)
@click.argument("thread", required=False)
@click.option("--branch", help="Only this branch.")
@click.option("--label", help="Only with this label.")
@click.option("--limit", default=50, show_default=True, help="How many.")
@click.option("--after", metavar="ID", help="Go on from this checkpoint.")
def list_(target: Target, as_json: bool, **which: Any) -> None:
    """List checkpoints, newest first."""
    page = target.collective().checkpoints.list(**which)
    if as_json:
        output.print_json_array(map(_json_form, page))
    else:
        _table(page, "created_at agent thread branch label id")
    output.more(page.next)


@options.command(parent=command)
@click.argument("id")
def show(id: str, target: Target, as_json: bool) -> None:
    """Show a checkpoint and its state."""
    checkpoint = target.collective().checkpoints.get(id)
    if checkpoint is None:
        raise NotFoundError(f"there is no checkpoint {id} in {target.name!r}")
    (output.print_json if as_json else output.fields)(_json_form(checkpoint))


@options.command(parent=command)
@click.argument("old")
@click.argument("new", required=False)
def diff(old: str, new: str | None, target: Target, as_json: bool) -> None:
    """Show what changed from OLD to NEW, or in OLD's memory since."""
    found = target.collective().checkpoints.diff(old, new)
    if as_json:
        output.print_json(found)
    else:
        _table([*found.state, *found.experiences], "type item before after")


@options.command(parent=command)
@click.argument("id")
@click.argument("name")
@label_option
def branch(id: str, name: str, target: Target, label: str | None, as_json: bool) -> None:
    """Start the branch NAME from a checkpoint."""
    _made(target.collective(write=True).checkpoints.branch(id, name, label=label), as_json)


@options.command(parent=command)
@click.argument("source")
@click.option("--into", default="main", show_default=True, help="The branch to merge into.")
@click.option("--key", "keys", multiple=True, help="Only this state key (repeatable).")
@experiences_option
@click.option("--prefer", type=click.Choice(get_args(Side)), help="Who wins conflicts.")
@label_option
def merge(target: Target, as_json: bool, **how: Any) -> None:
    """Merge the checkpoint SOURCE into a branch of its thread."""
    how["experiences"] = tuple(target.whole_ids(how["experiences"]))
    given = {name: value for name, value in how.items() if value != ()}
    result = target.collective(write=True).checkpoints.merge(**given)
    if as_json:
        merged = result.checkpoint and _json_form(result.checkpoint)
        output.print_json({"checkpoint": merged, "conflicts": result.conflicts})
    elif result.checkpoint:
        output.say(result.checkpoint.id)
    else:
        _table(list(result.conflicts), "item base source target")
    conflicts = output.counted(len(result.conflicts), "conflict")
    if not result:
        raise ConflictError(f"{conflicts}, so nothing was merged: choose a side with --prefer")
    if result.conflicts:
        output.note(f"{conflicts} went to the {how['prefer']}.")


@options.command(parent=command)
@click.argument("id", required=False)
@click.option("--at", type=values.PAST_TIME, help="A time instead: 2024-03-15, or 7d for ago.")
@click.option("--include-deleted", is_flag=True, help="Those deleted since, too.")
@click.option("--skip-trimmed", is_flag=True, help="Leave out versions that were trimmed.")
def replay(id: str | None, at: Any, target: Target, as_json: bool, **how: Any) -> None:
    """List memory as it stood at a checkpoint or a time."""
    if (id is None) == (at is None):
        raise click.UsageError("give either a checkpoint's id or --at")
    found = target.collective().checkpoints.replay(id or at, **how)
    if as_json:
        output.print_json_array(found)
    else:
        _table(found, "content version agent id")


@options.command(parent=command)
@click.argument("id")
def delete(id: str, target: Target, as_json: bool) -> None:
    """Erase a checkpoint. No experience changes."""
    target.collective(write=True).checkpoints.delete(id)
    output.result({"deleted": id}, f"Deleted checkpoint {id}.", as_json)


def _json_form(checkpoint: Checkpoint) -> dict[str, Any]:
    """The keys of a JSON object must be strings, so its ids become strings."""
    named = {str(id): version for id, version in checkpoint.experiences.items()}
    return {**output.as_dict(checkpoint), "experiences": named}


def _made(checkpoint: Checkpoint, as_json: bool) -> None:
    output.result(_json_form(checkpoint), checkpoint.id, as_json)


def _table(items: list[Any], columns: str) -> None:
    if items:
        output.listing(items, False, columns)
    else:
        output.note("There are none.")
