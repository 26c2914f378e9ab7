"""`hivemem forget`."""

from typing import get_args

import click

from hivemem.api import lookup
from hivemem.api.internals import actor_of
from hivemem.cli import filters, options, output
from hivemem.cli.marks import marked, print_memories
from hivemem.cli.target import Target
from hivemem.flows.experiences import forgetting
from hivemem.model.filter import Filter, has_conditions
from hivemem.model.results import ForgetAction


@options.command()
@click.argument("id_or_key", required=False)
@click.option(
    "--action",
    type=click.Choice(get_args(ForgetAction)),
    default="delete",
    show_default=True,
    help="`hivemem restore` undoes archive and delete. Redact and purge are for good.",
)
@click.option("--dry-run", is_flag=True, help="Only count.")
@click.option("--list", "listed", is_flag=True, help="With --dry-run: show what would go.")
@filters.in_any_state
def command(
    id_or_key: str | None,
    target: Target,
    action: ForgetAction,
    dry_run: bool,
    listed: bool,
    as_json: bool,
    where: Filter,
) -> None:
    """Forget one memory, or all that match the filters.

    Filters match archived and superseded memories too. With redact or purge, they also match
    deleted and expired ones and, for the owner, quarantined ones.

    Example: hivemem forget --tag scratch --dry-run --list
    """
    if (id_or_key is not None) == has_conditions(where):
        raise click.UsageError("give either an id or key, or a filter such as --tag")
    if listed and not dry_run:
        raise click.UsageError("--list goes with --dry-run")
    project, found = target.collective(write=not dry_run), None
    if id_or_key is not None:
        found = lookup.named(project, id_or_key, include_deleted=action in ("redact", "purge"))
        where = Filter(ids=[found.id])
    count = project.forget(where, action=action, dry_run=dry_run or bool(found))
    if found and not dry_run:
        getattr(project, action)(found.id)  # Unlike `forget`, this says when it may not.
    verb = f"Would {action}" if dry_run else f"{action.removesuffix('e').title()}ed"
    words = f"{verb} {output.counted(count, 'memory', 'memories')}."
    summary: dict[str, object] = {"action": action, "count": count, "dry_run": dry_run}
    if listed:
        going = forgetting.would_forget(actor_of(project), where, action)
        marks = target.marks(project)
        if as_json:
            summary["memories"] = [one.as_dict() for one in marked(marks, going)]
        elif count:
            print_memories(marks, going, as_json)
    output.result(summary, words, as_json)
