"""`hivemem record`."""

import sys
from contextlib import nullcontext
from typing import Any

import click

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.cli import fields, options, output
from hivemem.cli.target import Target
from hivemem.cli.vectors import Vectors, choice, prepared
from hivemem.model import validate

QUICK_CHARS = 4000  # About ten passages. A longer text is embedded once only, behind a bar.


@options.command()
@click.argument("content", required=False)
@click.option("--key", help="Your own name for it. A known key updates that memory.")
@click.option("--supersedes", metavar="ID", help="The memory that it corrects, by id or key.")
@fields.options
@choice
def command(
    content: str | None,
    target: Target,
    vectors: Vectors,
    supersedes: str | None,
    as_json: bool,
    **typed: Any,
) -> None:
    """Store a memory and print its id. Without CONTENT, or with "-", read it from stdin.

    Example: hivemem record "Never push to main" --pinned
    """
    if content is None and sys.stdin.isatty():
        raise click.UsageError('give the text to record, or "-" to type it')
    text = fields.piped() if content is None or content == "-" else content
    given = fields.given(target, typed)

    def trial(scratch: Collective) -> None:
        scratch.record(validate.text("content", text).strip()[:QUICK_CHARS], **given)

    old = None if supersedes is None else lookup.named(target.collective(write=True), supersedes).id
    project = prepared(target, vectors, trial, len(given.get("embedding", ())))
    with output.progress("Embedding") if len(text) > QUICK_CHARS else nullcontext():
        stored = project.record(text, supersedes=old, **given)
    output.result(stored, stored.id, as_json)
    for note in target.marks(project).after_writing(stored, corrects=old):
        output.note(note)
