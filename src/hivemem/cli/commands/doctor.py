"""`hivemem doctor`."""

import os

import click

from hivemem.assistants.diagnosis import findings
from hivemem.assistants.location import COLLECTIVE
from hivemem.cli import options, output
from hivemem.flows.work_tree import WorkTree


@click.command()
@click.option(
    "--db", metavar="DB", envvar="HIVEMEM_DB", help="The database.  [default: the repository's]"
)
@click.option("--collective", default=COLLECTIVE, show_default=True, help="The collective.")
@options.as_json
def command(db: str | None, collective: str, as_json: bool) -> None:
    """Say what is wrong with the set-up, and how to mend it.

    Example: hivemem doctor
    """
    os.environ["HF_HUB_OFFLINE"] = "1"  # Hooks download nothing, so a missing model must show.
    found = list(findings(WorkTree.around(), db, collective))
    problems = sum(one.level == "problem" for one in found)
    if as_json:
        output.print_json({"ok": not problems, "findings": found})
    else:
        for one in found:
            output.say(f"{one.level:<8} {one.what}")
            if one.fix:
                output.say(f"{'':<8} {one.fix}")
    if problems:
        raise click.ClickException(f"found {output.counted(problems, 'problem')}")
