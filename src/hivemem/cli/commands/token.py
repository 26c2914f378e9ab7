"""`hivemem token`."""

from datetime import UTC, datetime

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target, checked_target
from hivemem.model.token import Token


@click.group()
def command() -> None:
    """Create, list and revoke the tokens that `serve` accepts.

    Example: hivemem token create --agent coder --write --ttl 4w
    """


@command.command()
@click.option("--db", **options.DB)
@click.option("--agent", help="Give it only this agent's permissions.")
@click.option("--replica", is_flag=True, help="Trust it as the owner, even with private memories.")
@click.option(
    "--collective",
    "names",
    multiple=True,
    help='Let it use this collective (repeatable).  [default: "default"]',
)
@click.option(
    "--prefix",
    "prefixes",
    multiple=True,
    help="Let it use collectives with this prefix (repeatable).",
)
@click.option(
    "--all-collectives", is_flag=True, help="Let it use every collective, later ones too."
)
@click.option("--write", is_flag=True, help="Let it write as well as read.")
@click.option("--name", help="A label for lists.")
@options.expiry
@options.as_json
def create(
    db: str,
    agent: str | None,
    replica: bool,
    names: tuple[str, ...],
    prefixes: tuple[str, ...],
    all_collectives: bool,
    write: bool,
    name: str | None,
    expires_at: datetime | None,
    as_json: bool,
) -> None:
    """Make a token and print its secret, which cannot be shown again."""
    if replica == (agent is not None):
        raise click.UsageError("give either --agent NAME or --replica")
    if names and all_collectives:
        raise click.UsageError("give either --collective or --all-collectives")
    if prefixes and all_collectives:
        raise click.UsageError("give either --prefix or --all-collectives")
    database = checked_target(db, None, agent).open(create=True)
    token = database.tokens.create(
        collectives=None if all_collectives else names if names or prefixes else ["default"],
        agent=agent,
        replica=replica,
        write=write,
        name=name,
        prefixes=prefixes or None,
        expires_at=expires_at,
    )
    if as_json:
        output.print_json(token)
    else:
        output.say(token.secret)
        output.note(f"Token {token.id} may {'read and write' if write else 'only read'}.")
    if expires_at and expires_at <= datetime.now(UTC):
        output.note("It has already expired.")
    for missing in token.collectives or ():
        if database.collectives.get(missing) is None and not missing.startswith(prefixes):
            advice = ", and an agent cannot make one: record or import into it" if agent else ""
            output.note(f"There is no collective named {missing!r} yet{advice}.")


@options.command("list", parent=command)
def list_(target: Target, as_json: bool) -> None:
    """List the tokens. --agent and --collective narrow the list."""
    from hivemem.flows.replication.service import Scope

    wanted = target.named_collective
    tokens = [
        token
        for token in target.open().tokens.list()
        if target.agent in (None, token.agent)
        and (wanted is None or Scope.of(token).covers(wanted, ""))
    ]
    if as_json:
        output.print_json_array(tokens)
        return
    columns = ("id", "name", "agent", "collectives", "write", "created_at", "expires_at")
    output.table(columns, map(_row, tokens))


def _row(token: Token) -> tuple[object, ...]:
    agent = token.agent or "(replica)"
    reach = (*(token.collectives or ()), *(f"{prefix}*" for prefix in token.prefixes)) or "(all)"
    return token.id, token.name, agent, reach, token.write, token.created_at, token.expires_at


@options.command(parent=command)
@click.argument("token", metavar="ID_OR_SECRET")
def revoke(token: str, target: Target, as_json: bool) -> None:
    """Remove a token. Running servers end its connections."""
    if target.named_collective:
        raise click.UsageError("a token is revoked for all its collectives: leave out --collective")
    target.database(write=True).tokens.revoke(token)
    output.result({"revoked": True}, "Revoked.", as_json)
