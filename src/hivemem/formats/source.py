"""A file as text that can be read more than once, and errors that say where in it they arose."""

import io
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import IO

from hivemem.errors import ValidationError

Progress = Callable[[int, int], object]

# Room for 1 MiB of content with every character escaped, or for a very long conversation.
MAX_ROW_CHARS = 16 * 2**20
PIECE_CHARS = 2**16
_PROGRESS_CHARS = 2**18

ENCODING_ADVICE = "name its encoding with --encoding, such as cp1252 or utf-16"


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    open: Callable[[], IO[bytes]]
    size: int
    encoding: str
    report: Callable[[int], object] = lambda bytes_done: None

    @classmethod
    def of(cls, path: Path, encoding: str | None) -> "Source":
        if not path.is_file():
            # A pipe is refused too: recognising its format would swallow its first rows.
            problem = "not a regular file" if path.exists() else "no such file"
            raise ValidationError(f"{path}: {problem}")
        return cls(path.name, lambda: path.open("rb"), path.stat().st_size, encoding or "utf-8")

    def quietly(self) -> "Source":
        """The same file, for a look ahead that is not to count as progress."""
        return replace(self, report=lambda bytes_done: None)

    def place(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def pieces(self) -> Generator[str, None, None]:
        """The text line by line, a long line in several pieces, every line end as a newline."""
        line, unreported = 1, 0
        try:
            with self.open() as raw, io.TextIOWrapper(raw, self.encoding) as text:
                piece = text.readline(PIECE_CHARS).removeprefix("\ufeff")
                while piece:
                    yield piece
                    line += piece[-1] == "\n"
                    unreported += len(piece)
                    if unreported >= _PROGRESS_CHARS:
                        self.report(raw.tell())
                        unreported = 0
                    piece = text.readline(PIECE_CHARS)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):  # The decoder runs ahead of `line`.
                line += error.object.count(b"\n", 0, error.start)
            raise ValidationError(
                f"{self.place(line)}: the file is not {self.encoding} text; {ENCODING_ADVICE}"
            ) from None
        except LookupError:
            raise ValidationError(f"--encoding {self.encoding!r} is no text encoding") from None


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts the place in front of a complaint about a value."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError(f"{place}: {error}") from None


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValidationError(f"{path}: cannot be read: {error.strerror or error}") from error


def oversized(place: str) -> ValidationError:
    return ValidationError(f"{place}: the row is longer than {MAX_ROW_CHARS:,} characters")
