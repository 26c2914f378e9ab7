"""What hooks remember between calls, in a folder beside the database.

It is kept out of the database so that a hook can answer while a writer holds the lock. Each entry
is a file, and only one process can create it. So of two hooks that fire at once, one does the work.
"""

import hashlib
import os
import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from pathlib import Path

KEPT = timedelta(days=14)  # How long hand-offs and idle conversations last. It spans a holiday.
PRIVATE = 0o700


class HookState:
    def __init__(self, database: str | Path) -> None:
        self._folder = Path(f"{database}-hooks").expanduser()
        self._no_capture = self._folder / "no-capture"
        self._last_failure = self._folder / "last-failure"

    @property
    def captures(self) -> bool:
        """Whether turns are saved as hand-offs."""
        switched_off = os.environ.get("HIVEMEM_CAPTURE", "").lower() in ("0", "false")
        return not (switched_off or self._no_capture.exists())

    def set_capture(self, on: bool) -> None:
        if on:
            self._no_capture.unlink(missing_ok=True)
        else:
            self._folder.mkdir(PRIVATE, exist_ok=True)
            self._no_capture.touch()
            for file in self._folder.glob("unsaved-*"):
                file.unlink(missing_ok=True)

    def unsaved(self, database: str, collective: str) -> "TextSet":
        """The hand-offs that wait to be written to this collective of this database."""
        return TextSet(self._folder, f"unsaved-{_digest(f'{database} {collective}')}")

    def conversation(self, id: str, subagent: str) -> "Conversation":
        self._folder.mkdir(PRIVATE, parents=True, exist_ok=True)
        return Conversation(self._folder / _digest(id), subagent)

    def forget_idle_conversations(self) -> None:
        for folder in self._folder.iterdir():
            with suppress(FileNotFoundError):  # Another hook is doing the same.
                if folder.is_dir() and _age(folder) > KEPT:
                    import shutil  # Rarely needed, and every hook would pay for the import.

                    shutil.rmtree(folder)

    def note_failure(self, cause: str) -> None:
        """A hook must fail quietly, so the cause is kept for `doctor` to report."""
        with suppress(OSError):
            self._folder.mkdir(PRIVATE, exist_ok=True)
            self._last_failure.write_text(cause, "utf-8", "replace")

    def failure_within(self, span: timedelta) -> str | None:
        if self._last_failure.exists() and _age(self._last_failure) < span:
            return self._last_failure.read_text("utf-8", "replace")
        return None


class Conversation:
    def __init__(self, folder: Path, subagent: str) -> None:
        folder.mkdir(exist_ok=True)
        self.id = folder.name
        self.told = TextSet(folder, f"told-{_digest(subagent)}", readable=False)
        """The memories, messages and claims that this model, or this subagent, was given."""
        self.to_mark_read = TextSet(folder, "message")
        self.request = TextSet(folder, "request")
        self.edited = TextSet(folder, "edited")
        self.handled = TextSet(folder, "handled", readable=False)
        """The events since the last prompt that must not be answered twice."""
        self.owed = TextSet(folder, "owed")
        """What the model must still be told, once an event allows a hook to tell it anything."""


class TextSet:
    """A set of texts that processes share. Unless it is `readable`, only digests are stored."""

    def __init__(self, folder: Path, name: str, *, readable: bool = True) -> None:
        self._folder, self._name, self._readable = folder, name, readable

    def add(self, text: str) -> bool:
        """Add a text, and return whether it is new."""
        try:
            with self._file(text).open("xb") as file:
                file.write(text.encode() if self._readable else b"")
        except FileExistsError:
            return False
        return True

    def __contains__(self, text: str) -> bool:
        return self._file(text).exists()

    def texts(self) -> list[str]:
        texts = []
        for file in self._files():
            with suppress(FileNotFoundError):
                texts.append(file.read_bytes().decode(errors="replace"))
        return sorted(filter(None, texts))

    def discard(self, text: str) -> bool:
        """Remove a text, and return whether it was there."""
        try:
            self._file(text).unlink()
        except FileNotFoundError:
            return False
        return True

    def clear(self) -> None:
        for file in self._files():
            file.unlink(missing_ok=True)

    def _file(self, text: str) -> Path:
        return self._folder / f"{self._name}-{_digest(text)}"

    def _files(self) -> Iterable[Path]:
        return self._folder.glob(f"{self._name}-*")


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _age(path: Path) -> timedelta:
    return timedelta(seconds=time.time() - path.stat().st_mtime)
