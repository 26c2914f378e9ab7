"""`hivemem edit`."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import Any

import click

from hivemem.api import lookup
from hivemem.cli import fields, options, output
from hivemem.cli.target import Target
from hivemem.errors import HivememError, PermissionDeniedError, ValidationError
from hivemem.model.patch import CLEARABLE


@options.command()
@click.argument("id_or_key")
@click.argument("content", required=False)
@click.option("--key", help="A new key for it.")
@click.option(
    "--clear",
    type=click.Choice(sorted(CLEARABLE - {"agent"})),
    metavar="FIELD",
    multiple=True,
    help="Empty a field, such as tags, files or expires_at (repeatable).",
)
@click.option("--still-holds", is_flag=True, help="Remove the stale mark: it is still true.")
@fields.options
def command(
    id_or_key: str,
    content: str | None,
    target: Target,
    clear: tuple[str, ...],
    still_holds: bool,
    as_json: bool,
    **typed: Any,
) -> None:
    """Change a memory, and keep its history. A list replaces the old list.

    With nothing to change, open its text in your editor. With "-", read the text from stdin.

    Example: hivemem edit 3f9a1c07 "Deploy on Tuesdays" --pinned
    """
    given = fields.given(target, typed)
    if both := given.keys() & set(clear):
        raise click.UsageError(f"{min(both)} cannot be both given and cleared")
    given |= dict.fromkeys(clear)
    project = target.collective(write=True)
    found, marks = lookup.named(project, id_or_key), target.marks(project)
    if not project.access.check(found.id, "write"):  # Refuse before an editor is opened.
        raise PermissionDeniedError(
            f"{target.agent!r} may not change {found.id}: record a correction with --supersedes"
        )
    if still_holds and not (marks.tree and found.files):
        raise click.UsageError("--still-holds is for a memory about files, in their repository")
    by_hand = content is None and not (given or still_holds)
    source = _edited(found.content) if by_hand else nullcontext(content)
    with source as text:
        text = fields.piped() if content == "-" else text
        if by_hand and text == found.content:
            output.result(found, "Nothing was changed.", as_json)
            return
        expected = found.version if by_hand else None
        stored = project.update(found.id, expected_version=expected, content=text, **given)
    if still_holds:
        marks.remember_files(stored)
    state = "is not stale" if still_holds else f"is at version {stored.version}"
    output.result(stored, f"{stored.id} {state}.", as_json)
    for note in marks.after_writing(stored, rewritten=text is not None or "files" in given):
        output.note(note)


@contextmanager
def _edited(text: str) -> Iterator[str]:
    """The text as the person's editor saved it. If the block fails, the file is kept and named."""
    if not (sys.stdin.isatty() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
        raise click.UsageError("give the new text, or an option such as --tag")
    descriptor, name = tempfile.mkstemp(prefix="hivemem-", suffix=".md")
    with os.fdopen(descriptor, "wb") as file:
        file.write(f"{text}\n".encode())
    try:
        click.edit(filename=name)
        yield _saved(Path(name), text)
    except (HivememError, click.ClickException) as error:
        raise click.ClickException(f"{error}. Your text is in {name}") from None
    Path(name).unlink()


def _saved(file: Path, before: str) -> str:
    """The saved text, without the line endings and trailing blanks that the editor added."""
    try:
        with file.open(encoding="utf-8-sig", newline="" if "\r" in before else None) as saved:
            text = saved.read()
    except UnicodeDecodeError:
        raise ValidationError("the editor did not save UTF-8 text") from None
    return text.removesuffix("\n") if before[-1].isspace() else text.rstrip()
