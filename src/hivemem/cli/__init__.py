"""The `hivemem` command."""

import sys
from collections.abc import Sequence
from typing import NoReturn

INTERRUPTED = 130  # The shell's convention: 128 + SIGINT.


def main(args: Sequence[str] | None = None) -> NoReturn:
    """Exits with 0, 1 after a failure, 2 after a wrong command line, or 130 after Ctrl-C."""
    try:
        # Imported here, because loading takes long enough for Ctrl-C to land in it.
        from hivemem.cli.dispatch import run

        run(args)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
