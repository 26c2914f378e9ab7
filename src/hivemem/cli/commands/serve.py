"""`hivemem serve`."""

import signal
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path

import click

from hivemem.cli import options, output
from hivemem.cli.target import Target

PEM = click.Path(exists=True, dir_okay=False, path_type=Path)


@click.command()
@options.target
@click.option("--host", default="127.0.0.1", show_default=True, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8766,
    show_default=True,
    help="0 takes any free port.",
)
@click.option(
    "--no-auth", is_flag=True, help="Ask for no token: callers are --agent, or the owner."
)
@click.option("--allow-host", multiple=True, metavar="NAME", help="Answer to it (repeatable).")
@click.option("--allow-origin", multiple=True, metavar="URL", help="Admit its pages (repeatable).")
@click.option("--tls-cert", type=PEM, help="Serve TLS with this PEM certificate chain.")
@click.option("--tls-key", type=PEM, help="Its private key, unless that is in the same file.")
@click.option(
    "--rate-limit",
    type=click.IntRange(1),
    metavar="N",
    help="Requests a second for each token.  [default: 100]",
)
def command(
    target: Target,
    host: str,
    port: int,
    no_auth: bool,
    allow_host: tuple[str, ...],
    allow_origin: tuple[str, ...],
    tls_cert: Path | None,
    tls_key: Path | None,
    rate_limit: int | None,
) -> None:
    """Serve replication, MCP, health and metrics.

    All collectives are offered, unless --collective names one. Each request is logged to standard
    output.

    Example: hivemem serve --db team.hive
    """
    if target.agent and not no_auth:
        raise click.UsageError("--agent goes with --no-auth: a token names its own agent")
    if rate_limit and no_auth:
        raise click.UsageError("--rate-limit is for each token, and --no-auth has none")
    if tls_key and not tls_cert:
        raise click.UsageError("--tls-key needs --tls-cert")
    if not host.strip():  # An unset variable would otherwise mean every interface.
        raise click.UsageError("--host must not be blank")
    try:
        from hivemem.server import console, create_app, limits, running, sites
    except ModuleNotFoundError as error:
        raise click.ClickException(str(error)) from error
    # Before the database is opened, so that a mistake creates nothing.
    sites.Sites(allow_host, allow_origin)
    if tls_cert:
        running.check_tls(tls_cert, tls_key)
    listener = click.get_current_context().with_resource(running.listen(host, port))
    address, port = listener.getsockname()[:2]
    host = f"[{host}]" if ":" in host else host
    database = target.open(create=True)
    app = create_app(
        database,
        collectives=target.named_collective and [target.named_collective],
        auth=not no_auth,
        agent=target.agent,
        allowed_hosts=[host, *allow_host],
        allowed_origins=allow_origin,
        rate_limit=rate_limit or limits.RATE_LIMIT,
    )
    server = running.server_for(app, tls_cert, tls_key)
    # uvicorn stops and raises the signal again, which would by default leave the database open.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    output.note(f"Serving at {'https' if tls_cert else 'http'}://{host}:{port}")
    if not no_auth and not database.tokens.list():
        output.note("There is no token yet: make one with `hivemem token create`.")
    if not ip_address(address).is_loopback:
        if no_auth:
            output.note("Warning: anyone who can reach this port can read and write.")
        if not tls_cert:
            output.note("Warning: without TLS, tokens and memories cross the network unencrypted.")
    console.start_logging()
    with suppress(KeyboardInterrupt):
        server.run([listener])
