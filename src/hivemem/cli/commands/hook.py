"""`hivemem hook`."""

import click

from hivemem.assistants.answering import Answering
from hivemem.assistants.hosts import HOSTS


# A wrong command line must not exit with 2, which tells a host to refuse the prompt or the edit.
# So an option may lack its value, and unknown ones are ignored.
@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@click.option(
    "--host", is_flag=False, flag_value="", default="claude", help=f"One of {', '.join(HOSTS)}."
)
@click.option(
    "--db",
    is_flag=False,
    flag_value="",
    envvar="HIVEMEM_DB",
    help="The database.  [default: the repository's]",
)
@click.option(
    "--collective", is_flag=False, flag_value="", help='The collective.  [default: "default"]'
)
@click.option(
    "--agent", is_flag=False, flag_value="", help="Act as this agent.  [default: the host's name]"
)
def command(host: str, db: str | None, collective: str | None, agent: str | None) -> None:
    """Answer a coding assistant's event, given as JSON on stdin. `init` sets this up.

    Example: hivemem hook --host codex < event.json
    """
    Answering(host, db, collective, agent).run()
