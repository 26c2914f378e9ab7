"""`hivemem access`."""

from operator import itemgetter
from typing import Any

import click

from hivemem.api import lookup
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.errors import NotFoundError, PermissionDeniedError
from hivemem.model.access import EVERYONE, RANKS, Grant, Grantee, Group, Permission, holder_of


def _grantee(agent: str | None, group: str | None, everyone: bool) -> Grantee:
    if (agent is not None) + (group is not None) + everyone != 1:
        raise click.UsageError("give one of --to, --group and --everyone")
    return agent if agent is not None else EVERYONE if group is None else Group(group)


memory_argument = click.argument("memory", metavar="ID_OR_KEY")
permission_option = click.option(
    "--permission",
    type=click.Choice(list(RANKS)),
    default="read",
    show_default=True,
    help="Each includes those before it.",
)
grantee_options = options.bundle(
    "to",
    _grantee,
    {
        "agent": options.option("--to", "An agent.", metavar="AGENT"),
        "group": options.option("--group", "A group's members."),
        "everyone": options.option("--everyone", "Every agent.", is_flag=True),
    },
)


@click.group()
def command() -> None:
    """Grant, delegate and check permissions.

    Example: hivemem access grant 3f9a1c07 --to tester --permission write
    """


@options.command(parent=command)
@memory_argument
@grantee_options
@permission_option
@options.expiry
def grant(memory: str, target: Target, as_json: bool, **terms: Any) -> None:
    """Give a permission on one memory."""
    project = target.collective(write=True)
    made = project.access.grant(lookup.named(project, memory).id, **terms)
    output.result(_json_form(made), f"Granted {made.permission} to {holder_of(made.to)}.", as_json)


@options.command(parent=command)
@memory_argument
@grantee_options
def revoke(memory: str, target: Target, to: Grantee, as_json: bool) -> None:
    """Take back grants on a memory. All that rests on them ends too."""
    project = target.collective(write=True)
    count = project.access.revoke(lookup.named(project, memory, include_deleted=True).id, to)
    output.result({"revoked": count}, f"Revoked {output.counted(count, 'grant')}.", as_json)


@options.command(parent=command)
@click.argument("memory", metavar="[ID_OR_KEY]", required=False)
def grants(memory: str | None, target: Target, as_json: bool) -> None:
    """List the grants on one memory, or on all."""
    project = target.collective()
    found = project.access.grants(None if memory is None else lookup.named(project, memory).id)
    shown = [_json_form(one) | ({} if as_json else {"to": holder_of(one.to)}) for one in found]
    columns = "experience to permission by expires_at"
    output.listing(shown, as_json, columns, itemgetter(*columns.split()))


@options.command(parent=command)
@click.option("--to", metavar="AGENT", required=True, help="Who gets it.")
@permission_option
@click.option("--tag", help="Only memories with this tag.")
@click.option("--id", "ids", multiple=True, help="Only this memory (repeatable).")
@click.option("--depth", default=0, show_default=True, help="How often it may be passed on.")
@options.expiry
def delegate(target: Target, ids: tuple[str, ...], as_json: bool, **terms: Any) -> None:
    """Lend a permission on many memories. Prints the delegation's id."""
    made = target.collective(write=True).access.delegate(ids=target.whole_ids(ids) or None, **terms)
    output.result(made, str(made.id), as_json)


@options.command("revoke-delegation", parent=command)
@click.argument("id")
def revoke_delegation(id: str, target: Target, as_json: bool) -> None:
    """End a delegation, and all that rests on it."""
    target.collective(write=True).access.revoke_delegation(id)
    output.result({"revoked": 1}, f"Revoked delegation {id}.", as_json)


@options.command(parent=command)
def delegations(target: Target, as_json: bool) -> None:
    """List delegations."""
    found = target.collective().access.delegations()
    output.listing(found, as_json, "by to permission tag ids depth expires_at id")


@options.command(parent=command)
@memory_argument
@permission_option
def check(memory: str, target: Target, permission: Permission, as_json: bool) -> None:
    """Succeed only if --agent holds a permission on a memory."""
    project = target.collective()
    id = None
    try:
        id = lookup.named(project, memory).id
        if not project.access.check(id, permission):
            raise PermissionDeniedError(
                f"{target.agent!r} lacks the {permission} permission on {id}"
            )
    except (NotFoundError, PermissionDeniedError):
        if as_json:
            output.print_json({"id": id, "permission": permission, "allowed": False})
        raise
    output.result({"id": id, "permission": permission, "allowed": True}, "Allowed.", as_json)


@options.command(parent=command)
@permission_option
@click.option("--limit", default=50, show_default=True, help="How many.")
@click.option("--after", metavar="ID", help="Go on from this memory.")
def reachable(target: Target, as_json: bool, **which: Any) -> None:
    """List the memories on which --agent holds a permission."""
    page = target.collective().access.reachable(**which)
    output.listing(page, as_json, "content agent scope id")
    output.more(page.next)


@options.command("add-to-group", parent=command)
@click.argument("group")
@click.argument("agents", nargs=-1, required=True)
def add_to_group(group: str, agents: tuple[str, ...], target: Target, as_json: bool) -> None:
    """Add agents to a group, which the first one creates."""
    access = target.collective(write=True).access
    access.add_to_group(group, agents)
    _members({group: access.groups().get(group, [])}, as_json)


@options.command("remove-from-group", parent=command)
@click.argument("group")
@click.argument("agents", nargs=-1, required=True)
def remove_from_group(group: str, agents: tuple[str, ...], target: Target, as_json: bool) -> None:
    """Take agents out of a group."""
    access = target.collective(write=True).access
    access.remove_from_group(group, agents)
    _members({group: access.groups().get(group, [])}, as_json)


@options.command(parent=command)
def groups(target: Target, as_json: bool) -> None:
    """List the groups and their members."""
    _members(target.collective().access.groups(), as_json)


def _json_form(grant: Grant) -> dict[str, Any]:
    """Its receiver is in `to`, `group` or `everyone`, as in the options."""
    to = grant.to
    return output.as_dict(grant) | {
        "to": to if isinstance(to, str) else None,
        "group": to.name if isinstance(to, Group) else None,
        "everyone": to is EVERYONE,
    }


def _members(groups: dict[str, list[str]], as_json: bool) -> None:
    if as_json:
        output.print_json(groups)
    else:
        output.table(("group", "members"), groups.items())
