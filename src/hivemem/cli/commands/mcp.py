"""`hivemem mcp`."""

import socket

import click

from hivemem.assistants.diagnosis import missing_extra
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.cli.vectors import Vectors, choice, created
from hivemem.flows import windows

LOOPBACK = "127.0.0.1"
PORT = 8765  # Any unprivileged port would do. `serve` takes the next one.


@click.command()
@options.target
@click.option("--http", is_flag=True, help="Serve streamable HTTP on loopback, not stdio.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"Implies --http. 0 takes any free port.  [default: {PORT}]",
)
@choice
def command(target: Target, http: bool, port: int | None, vectors: Vectors) -> None:
    """Serve the memory to an MCP host, as one agent.

    Example: hivemem mcp --db team.hive --agent coder
    """
    if target.agent is None:
        raise click.UsageError("give --agent NAME: the server acts as that agent and no other")
    if extra := missing_extra():
        raise click.ClickException(f"{extra.what} {extra.fix}")
    from hivemem.mcp.server import build
    from hivemem.mcp.transports import ending_with, serve_http, serve_stdio
    from hivemem.mcp.window import RenewingWindow

    listener = None
    if http or port is not None:
        address = LOOPBACK, PORT if port is None else port
        listener = click.get_current_context().with_resource(socket.create_server(address))
    project = created(target, vectors)
    window = RenewingWindow(project, windows.new_name(shared=bool(listener)), target.tree)
    server = build(lambda request: project, window_for=lambda request: window)
    with ending_with(window.close):
        if listener:
            output.note(f"Serving MCP at http://{LOOPBACK}:{listener.getsockname()[1]}/mcp")
            serve_http(server, listener)
        else:
            serve_stdio(server)
