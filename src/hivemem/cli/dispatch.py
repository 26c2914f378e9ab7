"""Finds the subcommand, runs it, and turns a failure into one line."""

import io
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module
from pkgutil import iter_modules
from typing import NoReturn

import click

from hivemem.cli import commands, output
from hivemem.errors import HivememError


class _Commands(click.Group):
    """Imports only the command that is run, so that starting stays quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.rstrip("_") for module in iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        for module in iter_modules(commands.__path__):
            if module.name.rstrip("_") == cmd_name:  # A keyword's module ends in an underscore.
                command: click.Command = import_module(f"{commands.__name__}.{module.name}").command
                command.name = cmd_name
                return command
        return None

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        names = self.list_commands(ctx)
        if args[0] not in names and not ctx.resilient_parsing:
            close = get_close_matches(args[0], names, n=1)
            advice = f"Did you mean {close[0]!r}?" if close else "`hivemem --help` lists them."
            raise click.UsageError(f"No such command {args[0]!r}. {advice}")
        return super().resolve_command(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="hivemem")
def program() -> None:
    """One shared memory for AI agents. Start with `hivemem demo`."""


def run(args: Sequence[str] | None) -> NoReturn:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        # On Windows click would expand `$KEY`, `~` and `*` in a text that is to be recorded.
        status = program.main(
            args, prog_name="hivemem", standalone_mode=False, windows_expand_args=False
        )
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        sys.exit(error.exit_code)
    except click.NoSuchOption as error:
        _fail(error.format_message() + _advice(error), error.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except (HivememError, OSError) as error:
        _fail(str(error), 1)
    except click.Abort:
        raise KeyboardInterrupt from None
    sys.exit(status or 0)


def _advice(error: click.NoSuchOption) -> str:
    if error.ctx and error.ctx.command is program:
        return " Options go after the command's name."
    if not error.option_name.startswith("--"):
        return ' Put text that starts with "-" last, after "--".'
    return ""


def _fail(message: str, status: int) -> NoReturn:
    output.note(f"error: {message}")
    sys.exit(status)
