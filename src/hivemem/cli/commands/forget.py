"""`hivemem forget`."""

from typing import get_args

import click

from hivemem.api import lookup
from hivemem.cli import options, output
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
@options.conditions
def command(
    id_or_key: str | None,
    target: options.Target,
    action: ForgetAction,
    dry_run: bool,
    as_json: bool,
    where: Filter,
) -> None:
    """Forget one memory, or all that match the filters.

    Filters reach archived and superseded memories too. To redact or purge, they also reach deleted
    and expired ones and, for the owner, quarantined ones.
    """
    if (id_or_key is not None) == has_conditions(where):
        raise click.UsageError("give either an id or key, or a filter such as --tag")
    project = target.collective(write=not dry_run)
    if id_or_key is None:
        count = project.forget(where, action=action, dry_run=dry_run)
    else:
        found = lookup.named(project, id_or_key, include_deleted=action in ("redact", "purge"))
        count = project.forget(Filter(ids=[found.id]), action=action, dry_run=True)
        if not dry_run:
            getattr(project, action)(found.id)  # Unlike `forget`, this says when it may not.
    verb = f"Would {action}" if dry_run else f"{action.removesuffix('e').title()}ed"
    words = f"{verb} {output.counted(count, 'memory', 'memories')}."
    output.result({"action": action, "count": count, "dry_run": dry_run}, words, as_json)
