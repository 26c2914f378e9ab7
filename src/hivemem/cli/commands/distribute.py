"""`hivemem distribute`."""

import click

from hivemem.api.internals import require_cluster
from hivemem.cli import options, output
from hivemem.cli.target import Target


@options.command()
@click.option("--shards", type=int, help="How many to make.  [default: Citus's own, 32]")
def command(target: Target, shards: int | None, as_json: bool) -> None:
    """Spread a PostgreSQL database over a Citus cluster.

    Example: hivemem distribute --db postgresql://coordinator/memory
    """
    if target.named_collective:
        raise click.UsageError("distributing moves every collective: leave out --collective")
    require_cluster(target.db)  # Opening it would make or migrate its tables.
    nodes = target.database(create=True).distribute(shards=shards)
    if as_json:
        output.print_json({"shards": nodes})
    else:
        for node, count in nodes.items():
            output.say(f"{node} holds {output.counted(count, 'shard')}.")
