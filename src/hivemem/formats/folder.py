"""Finds the notes in a folder, and reads their text."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from hivemem.errors import ValidationError
from hivemem.formats.items import Skipped
from hivemem.formats.source import ENCODING_ADVICE, opening
from hivemem.model import validate

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx", ".mdc")
TEXT_SUFFIXES = (".txt", ".text", ".rst", ".adoc")
# The most content and front matter that an experience can hold, at two bytes each as in UTF-16.
_LARGEST = 2 * (validate.CONTENT_BYTES + 3 * validate.JSON_BYTES)
MANIFEST = ".hivemem-{}.json"
"""The name of an export's list of its files."""
_MANIFEST = re.compile(MANIFEST.format("[0-9a-f]+").replace(".", r"\."))
TOO_LARGE = f"the text is over the limit of {validate.CONTENT_BYTES:,} bytes"


class Unreadable(ValidationError):
    """The file holds no text that can be stored. The rest of its folder can still be imported."""


class NoteFile(NamedTuple):
    name: str
    """Its path within the folder, with forward slashes."""
    size: int


def walk(folder: Path) -> Iterator[NoteFile | Skipped]:
    """In order of name, without what git ignores. No link is followed."""
    from hivemem.formats.gitignore import ignored_in  # dulwich is slow to import.

    is_ignored = ignored_in(folder)
    pending = [""]
    while pending:
        parent = pending.pop()
        # A folder that cannot be listed is an error, or its notes would count as missing.
        with opening(folder / parent):
            subfolders = []
            for entry in sorted(os.listdir(folder / parent)):  # noqa: PTH208
                name, path = parent + entry, folder / parent / entry
                is_folder = path.is_dir() and not _is_link(path)
                if entry == ".git" or _MANIFEST.fullmatch(entry):
                    continue
                if is_ignored(name, is_folder):
                    continue
                if is_folder:
                    subfolders.append(f"{name}/")
                elif reason := _why_no_note(path, folder):
                    yield Skipped(printable(name), reason)
                else:
                    yield NoteFile(name, path.stat().st_size)
            pending += reversed(subfolders)


def read(path: Path, encoding: str | None) -> str:
    encoding = encoding or "utf-8"
    try:
        if path.stat().st_size > _LARGEST:
            raise Unreadable(TOO_LARGE)
        text = path.read_bytes().decode(encoding).removeprefix("\ufeff")
    except OSError as error:
        raise Unreadable(f"the file cannot be read: {error.strerror}") from None
    except LookupError:
        raise ValidationError(f"--encoding {encoding!r} is no text encoding") from None
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise Unreadable(f"the file is binary, or not {encoding} text; {ENCODING_ADVICE}")
    return text


def printable(path: str | Path) -> str:
    """A file's name may hold bytes that are not text, which no database can store."""
    return os.fsencode(path).decode(errors="backslashreplace")


def _is_link(path: Path) -> bool:
    """Also true of a Windows junction. The path's parent must hold no link."""
    return path.is_symlink() or path.resolve() != path


def _why_no_note(path: Path, folder: Path) -> str | None:
    if path.is_symlink() or path.is_dir():
        if Path(os.path.realpath(path)).is_relative_to(folder):
            return "it is a link, and what it leads to is imported under its own name"
        return "it is a link that leads outside the folder"
    if path.suffix.lower() not in (*MARKDOWN_SUFFIXES, *TEXT_SUFFIXES) or not path.is_file():
        return "it is not a Markdown or text file"
    return None
