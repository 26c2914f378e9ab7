"""`hivemem init`."""

import difflib
import os
from pathlib import Path

import click

from hivemem.api.database import open
from hivemem.assistants import diagnosis, location
from hivemem.assistants.hosts import HOSTS, Host
from hivemem.assistants.registration import (
    Launch,
    Registration,
    installed_hosts,
    may_be_set_up,
    registered,
)
from hivemem.assistants.state import PRIVATE, HookState
from hivemem.cli import output
from hivemem.cli.vectors import Vectors, choice
from hivemem.errors import StorageError, ValidationError


@click.command()
@click.option(
    "--host",
    "names",
    type=click.Choice(list(HOSTS)),
    multiple=True,
    help="An assistant to set up (repeatable).  [default: those found]",
)
@click.option("--dry-run", is_flag=True, help="Show the changes, and make none.")
@click.option("--remove", is_flag=True, help="Take hivemem out of the settings. Memories stay.")
@click.option(
    "--capture/--no-capture", default=None, help="Save each turn as a hand-off, or stop doing so."
)
@click.option(
    "--portable/--no-portable",
    default=None,
    help="Write no paths, so the settings can be committed.  [default: as they are]",
)
@choice
def command(
    names: tuple[str, ...],
    dry_run: bool,
    remove: bool,
    capture: bool | None,
    portable: bool | None,
    vectors: Vectors,
) -> None:
    """Give this repository's coding assistants one memory.

    Example: hivemem init --host claude --host codex
    """
    if remove and (portable is not None or capture is not None or vectors.arguments):
        raise click.UsageError("--remove goes only with --host and --dry-run")
    tree = location.tree_here()
    database = location.database_of(tree)
    hosts = [HOSTS[name] for name in dict.fromkeys(names)]
    launch = None
    if remove:
        hosts = [host for host in hosts or HOSTS.values() if may_be_set_up(tree.root, host)]
    else:
        before = registered(tree.root)
        if not hosts and capture is not None:  # Switching hand-offs must not add an assistant.
            hosts = [one.host for one in before]
        hosts = hosts or installed_hosts(tree.root)
        if portable is None:  # Portable settings may be committed, so they stay portable.
            portable = any(one.is_portable() for one in before)
        launch = Launch() if portable else Launch.by_full_paths(database)
        verb = "Using" if database.exists() else "Would create" if dry_run else "Creating"
        output.say(f"{verb} the memory at {database}")
        if not dry_run:
            _prepare(database, vectors, capture)
        if os.environ.get("HIVEMEM_DB") and not portable:
            output.note(
                "warning: HIVEMEM_DB is set. Unset it, so that your commands use this memory."
            )
    failed = [host.name for host in hosts if not _register(tree.root, host, launch, dry_run)]
    if failed:
        raise click.ClickException(f"could not change the settings of {', '.join(failed)}")
    if remove:
        if not hosts:
            output.say("There was nothing to remove from the settings.")
        if database.exists():
            output.say(f"The memories stay in {database.parent}. Delete that folder to erase them.")
    elif not hosts:
        output.note(f"No assistant was found. Give --host one of {', '.join(HOSTS)}.")
    elif not portable:
        output.note("The settings hold this machine's paths. To commit them, use --portable.")


def _prepare(file: Path, vectors: Vectors, capture: bool | None) -> None:
    """Make the database, and fetch the model now, since no hook will."""
    file.parent.mkdir(PRIVATE, exist_ok=True)
    if capture is not None:
        HookState(file).set_capture(capture)
    with open(file) as database:
        project = database.collective(location.COLLECTIVE, **vectors.arguments)
        if (guard := project.guard.settings()) is None:
            project.guard.enable(secrets=True, screen=False)
        elif not guard.secrets:
            project.guard.enable(threshold=guard.threshold, phrases=guard.phrases, secrets=True)
        if project.info.embedder:
            output.note("Loading the embedding model, which the first run downloads...")
        if cause := diagnosis.model_failure(project):
            output.note(f"warning: nothing can be saved until the model runs: {cause}")
    if extra := diagnosis.missing_extra():
        output.note(f"warning: {extra.what} {extra.fix}")


def _register(root: Path, host: Host, launch: Launch | None, dry_run: bool) -> bool:
    """Without a `launch`, unregisters. If one of the files is refused, none is written."""
    try:
        registration = Registration(root, host)
        if launch:
            registration.add(launch)
        else:
            registration.remove()
        edits = {file: file.new_text() for file in registration.files.values() if file.is_changed}
        for file, text in edits.items():
            if dry_run:
                old, new = file.text.splitlines(), text.splitlines()
                changes = difflib.unified_diff(old, new, file.name, file.name, lineterm="")
                output.text("\n".join(changes))
            else:
                file.save(text)
    except (ValidationError, StorageError, OSError) as error:
        output.note(f"{host.name}: {error}.")
        return False
    if edits and not dry_run:
        files = " and ".join(file.name for file in edits)
        done = f"added to {files}. {host.next_step}" if launch else f"removed from {files}."
        output.say(f"{host.name}: {done}")
    elif launch and not edits:
        output.say(f"{host.name}: already set up.")
    return True
