"""What to tell a user who lacks one of the package's optional extras."""

from collections.abc import Iterator
from contextlib import contextmanager


def how_to_install(extra: str) -> str:
    # The package is on no index, so pip understands its name only where it is already installed.
    return f"In the environment that has hivemem, run: pip install 'hivemem[{extra}]'"


def lacks_extra(subject: str, extra: str) -> str:
    return f"{subject} needs the {extra} extra. {how_to_install(extra)}"


@contextmanager
def needs_extra(extra: str) -> Iterator[None]:
    """Put this around the imports of an extra's packages."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(lacks_extra("this", extra), name=error.name) from error
