"""`hivemem sync`."""

import logging
import os
import signal
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from hivemem.api.database import Database
from hivemem.api.replication import SERVER_URLS, SyncManager
from hivemem.cli import options, output
from hivemem.cli.target import Target
from hivemem.errors import ReplicationError
from hivemem.flows.replication import remote, sync_loop
from hivemem.model.replication import SyncReport

POLL_SECONDS = 0.2  # How often --follow reads the status: prompt to a person, and cheap.


@options.command()
@click.argument("peer", metavar="[TARGET]", required=False)
@click.option(
    "--direction", type=click.Choice(["both", "push", "pull"]), default="both", show_default=True
)
@click.option("--follow", is_flag=True, help="Keep exchanging until interrupted.")
@click.option("--server-wins", is_flag=True, help="TARGET wins what both sides changed.")
@click.option("--batch-size", default=1000, show_default=True, help="Records in a message.")
@click.option("--token", help="For a server's URL. HIVEMEM_TOKEN keeps it out of `ps`.")
@click.option("--ca-file", metavar="PEM", help="Trust these certificates, not the system's.")
@click.option("--status", is_flag=True, help="List the known peers, and exchange nothing.")
@click.option("--drop-peer", metavar="ID", help="Stop keeping the log for a peer that is gone.")
def command(
    peer: str | None,
    target: Target,
    follow: bool,
    status: bool,
    drop_peer: str | None,
    as_json: bool,
    **plan: Any,
) -> None:
    """Exchange changes with another database.

    TARGET is a file, a postgresql:// URL or a server's URL.

    All collectives travel, unless --collective names one.

    Example: hivemem sync other.hive --follow
    """
    if sum(map(bool, (peer, status, drop_peer))) != 1 or (follow and not peer):
        raise click.UsageError("give one of TARGET, --status and --drop-peer")
    if peer is None:
        database = target.database(write=not status)
        if drop_peer:
            database.replication.drop_peer(drop_peer)
        _list_peers(database, target.named_collective, as_json)
        return
    if peer.lower().startswith(SERVER_URLS):
        plan["token"] = plan["token"] or os.environ.get("HIVEMEM_TOKEN") or None
        if not target.has_database():  # A wrong URL or token must not leave an empty one behind.
            remote.check_access(peer, plan["token"], plan["ca_file"])
    # Create our database only if the peer exists: if neither does, a name is mistyped.
    fresh = plan["direction"] != "push" and ("://" in peer or _exists(peer))
    replication = target.database(write=True, create=fresh).replication
    if "://" not in peer and not _exists(peer) and plan["direction"] != "pull":
        output.note(f"There is no database at {peer} yet, so this starts one.")
    chosen = [target.named_collective] if target.named_collective else None
    with (
        output.progress("Syncing") as advance,
        replication.manager(peer, collectives=chosen, progress=advance, **plan) as manager,
    ):
        report = manager.sync_once() if not follow else None
        if report is None:
            _follow(manager, as_json)
            return
    _show(report, as_json)
    if report.refused:
        raise ReplicationError(f"{output.counted(len(report.refused), 'change')} not applied")


def _exists(path: str) -> bool:
    return Path(path).expanduser().exists()


def _show(report: SyncReport, as_json: bool) -> None:
    if as_json:
        output.print_json(report)
        return
    output.say(f"Pulled {output.counted(report.pulled, 'change')}, pushed {report.pushed:,}.")
    for label, lines in (("Skipped", report.skipped), ("Refused", report.refused)):
        for line in lines:
            output.note(f"{label} {line}")


class _Notes(logging.Handler):
    """Shows what a sync refuses or skips. It is a peer's text, and `note` makes that safe."""

    def emit(self, record: logging.LogRecord) -> None:
        output.note(record.getMessage())


def _follow(manager: SyncManager, as_json: bool) -> None:
    sync_loop.logger.addHandler(_Notes(logging.WARNING))
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    manager.start()
    first = True
    pulled = pushed = 0
    error = None
    with suppress(KeyboardInterrupt):
        while (now := manager.status()).running:
            if now.error and now.error != error:
                output.note(f"{now.error} (trying again)")
            if now.synced_at and (first or (now.pulled, now.pushed) != (pulled, pushed)):
                _show(SyncReport(now.pulled - pulled, now.pushed - pushed), as_json)
                pulled, pushed, first = now.pulled, now.pushed, False
            error = now.error
            time.sleep(POLL_SECONDS)
        raise ReplicationError(f"the exchange has stopped: {now.error}")


def _list_peers(database: Database, collective: str | None, as_json: bool) -> None:
    peers = [p for p in database.replication.peers() if collective in (None, p.collective)]
    if as_json:
        output.print_json_array(peers)
        return
    columns = ("id", "collective", "address", "agent", "sent", "lag", "received", "seen_at")
    rows = ([*(getattr(peer, name) for name in columns), len(peer.refused)] for peer in peers)
    output.table([*columns, "refused"], rows)
