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
CHUNK_CHARS = 2**16  # The most read at once, so that a file of one long line is streamed too.
_PROGRESS_CHARS = 2**18  # Often enough for a smooth bar, and too seldom to cost anything.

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

    def without_progress(self) -> "Source":
        """The same file, for looking ahead without moving the progress bar."""
        return replace(self, report=lambda bytes_done: None)

    def location(self, line: int) -> str:
        return f"{self.name}, line {line}"

    def chunks(self) -> Generator[str, None, None]:
        """The text line by line, a long line in several chunks, every line end as a newline."""
        line, unreported = 1, 0
        try:
            with self.open() as raw, io.TextIOWrapper(raw, self.encoding) as text:
                chunk = text.readline(CHUNK_CHARS).removeprefix("\ufeff")
                while chunk:
                    yield chunk
                    line += chunk[-1] == "\n"
                    unreported += len(chunk)
                    if unreported >= _PROGRESS_CHARS:
                        self.report(raw.tell())
                        unreported = 0
                    chunk = text.readline(CHUNK_CHARS)
        except UnicodeError as error:
            if isinstance(error, UnicodeDecodeError):  # The decoder runs ahead of `line`.
                line += error.object.count(b"\n", 0, error.start)
            raise ValidationError(
                f"{self.location(line)}: the file is not {self.encoding} text; {ENCODING_ADVICE}"
            ) from None
        except LookupError:
            raise ValidationError(f"--encoding {self.encoding!r} is no text encoding") from None


@contextmanager
def at(location: str) -> Iterator[None]:
    """Prefix any `ValidationError` with the location in the file."""
    try:
        yield
    except ValidationError as error:
        raise ValidationError(f"{location}: {error}") from None


@contextmanager
def opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ValidationError(f"{path}: cannot be read: {error.strerror or error}") from error


def oversized(location: str) -> ValidationError:
    return ValidationError(f"{location}: the row is longer than {MAX_ROW_CHARS:,} characters")
