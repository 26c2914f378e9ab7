"""`hivemem record`."""

import sys
from contextlib import nullcontext
from typing import Any

import click

from hivemem.api import lookup
from hivemem.api.collective import Collective
from hivemem.cli import options, output, values
from hivemem.cli.vectors import Vectors, choice, prepared
from hivemem.errors import ValidationError
from hivemem.model import validate
from hivemem.model.kinds import KINDS
from hivemem.model.patch import SCOPES, TIERS

QUICK_CHARS = 4000  # About ten passages. A longer text is embedded once only, behind a bar.


@options.command()
@click.argument("content", required=False)
@click.option("--key", help="Your own name for it. A known key updates that memory.")
@click.option("--supersedes", metavar="ID", help="The memory that it corrects, by id or key.")
@click.option("--tag", "tags", multiple=True, help="A tag (repeatable).")
@click.option("--file", "files", multiple=True, help="A file that it is about (repeatable).")
@click.option("--kind", type=click.Choice(KINDS))
@click.option("--details", type=values.OBJECT, help="The kind's details, a JSON object.")
@click.option("--tier", type=click.Choice(TIERS))
@click.option("--metadata", type=values.OBJECT, help="Any JSON object.")
@click.option("--importance", type=float, help="From 0 to 1.")
@click.option("--confidence", type=float, help="From 0 to 1.")
@click.option("--user", help="The user whom it concerns.")
@click.option("--task", help="The task in which it was learned.")
@click.option("--session", help="The session in which it was learned.")
@click.option("--speaker", help="Who said it.")
@click.option("--source", help="Where it came from.")
@click.option("--scope", type=click.Choice(SCOPES))
@click.option("--created-at", type=values.PAST_TIME, help="Backdate it.")
@click.option("--expires-at", type=values.TIME, help="When it expires.")
@click.option("--ttl", type=values.DURATION, help="How long it lasts, as in 90s, 2h or 7d.")
@click.option("--pinned/--unpinned", default=None, help="Pinned memories are the last to go.")
@click.option("--embedding", type=values.VECTOR, help="Its vector, a JSON list.")
@choice
def command(
    content: str | None,
    target: options.Target,
    vectors: Vectors,
    supersedes: str | None,
    as_json: bool,
    **fields: Any,
) -> None:
    """Store a memory and print its id. Without CONTENT, or with "-", read it from stdin."""
    if content is None and sys.stdin.isatty():
        raise click.UsageError('give the text to record, or "-" to type it')
    text = _piped() if content is None or content == "-" else content
    given = {name: value for name, value in fields.items() if value not in (None, ())}

    def trial(scratch: Collective) -> None:
        scratch.record(validate.text("content", text).strip()[:QUICK_CHARS], **given)

    old = None if supersedes is None else lookup.named(target.collective(write=True), supersedes).id
    project = prepared(target, vectors, trial, len(given.get("embedding", ())))
    with output.progress("Embedding") if len(text) > QUICK_CHARS else nullcontext():
        stored = project.record(text, supersedes=old, **given)
    output.result(stored, stored.id, as_json)


def _piped() -> str:
    data = sys.stdin.buffer.read(validate.CONTENT_BYTES + len("\r\n") + 1)
    if len(data := data.removesuffix(b"\n").removesuffix(b"\r")) > validate.CONTENT_BYTES:
        raise ValidationError(f"content is over the limit of {validate.CONTENT_BYTES:,} bytes")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValidationError("stdin is not UTF-8 text") from None
