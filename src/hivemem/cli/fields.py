"""A memory's fields, as `record` and `edit` take them."""

import sys
from collections.abc import Callable, Mapping
from typing import Any

import click

from hivemem.cli import values
from hivemem.cli.target import Target
from hivemem.errors import ValidationError
from hivemem.model import validate
from hivemem.model.kinds import KINDS
from hivemem.model.patch import SCOPES, TIERS

_OPTIONS = [
    click.option("--tag", "tags", multiple=True, help="A tag (repeatable)."),
    click.option("--file", "files", multiple=True, help="A file that it is about (repeatable)."),
    click.option("--kind", type=click.Choice(KINDS)),
    click.option("--details", type=values.OBJECT, help="The kind's details, a JSON object."),
    click.option("--tier", type=click.Choice(TIERS)),
    click.option("--metadata", type=values.OBJECT, help="Any JSON object."),
    click.option("--importance", type=float, help="From 0 to 1."),
    click.option("--confidence", type=float, help="From 0 to 1."),
    click.option("--user", help="The user whom it concerns."),
    click.option("--task", help="The task in which it was learned."),
    click.option("--session", help="The session in which it was learned."),
    click.option("--speaker", help="Who said it."),
    click.option("--source", help="Where it came from."),
    click.option("--scope", type=click.Choice(SCOPES)),
    click.option("--created-at", type=values.PAST_TIME, help="Backdate it."),
    click.option("--expires-at", type=values.TIME, help="When it expires."),
    click.option("--ttl", type=values.DURATION, help="How long it lasts, as in 90s, 2h or 7d."),
    click.option("--pinned/--unpinned", default=None, help="Pinned memories lead every briefing."),
    click.option("--embedding", type=values.VECTOR, help="Its vector, a JSON list."),
]


def options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def given(target: Target, typed: Mapping[str, Any]) -> dict[str, Any]:
    """The fields whose options were used."""
    fields = {name: value for name, value in typed.items() if value not in (None, ())}
    return fields | {"files": target.file_names(fields["files"])} if "files" in fields else fields


def piped() -> str:
    data = sys.stdin.buffer.read(validate.CONTENT_BYTES + len("\r\n") + 1)
    if len(data := data.removesuffix(b"\n").removesuffix(b"\r")) > validate.CONTENT_BYTES:
        raise ValidationError(f"content is over the limit of {validate.CONTENT_BYTES:,} bytes")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise ValidationError("stdin is not UTF-8 text") from None
