"""What commands print. Results go to stdout; notes and progress go to stderr.

Stored text is never trusted: control characters are spelled out, and nothing is read as markup.
"""

import dataclasses
import json
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from operator import attrgetter
from pathlib import Path
from typing import Any, TypeVar

import click

T = TypeVar("T")

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
CELL_CHARS = 300  # A few lines: enough to recognise a memory, without one row filling the screen.
_NARROWEST = 24  # Text that is wrapped tighter than this is hard to read.
_GUTTER = 3  # The width that rich puts between two columns.


def one_line(value: object) -> str:
    """A value as text that cannot move the cursor or change the terminal."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], _as_text(value))


def say(line: object = "") -> None:
    """Print one line of a result."""
    click.echo(one_line(line))


def text(lines: str) -> None:
    """Print text, keeping its line breaks and tabs."""
    for line in lines.replace("\r\n", "\n").removesuffix("\n").split("\n"):
        click.echo("\t".join(map(one_line, line.split("\t"))))


def note(line: str) -> None:
    """Tell the person, not the script that reads stdout."""
    click.echo(one_line(line), err=True)


def counted(number: int, singular: str, plural: str = "") -> str:
    """As in "1 memory" and "1,200 memories"."""
    return f"{number:,} {singular if number == 1 else plural or singular + 's'}"


def to_json(value: object) -> str:
    """One line of JSON. Dataclasses become objects, times ISO 8601 and ids strings."""
    return json.dumps(value, default=_plain)


def print_json(value: object) -> None:
    click.echo(to_json(value))


def print_json_array(items: Iterable[object]) -> None:
    """Print an array with an item a line, without holding all the items."""
    opening = "["
    for item in items:
        click.echo(f"{opening}\n{to_json(item)}", nl=False)
        opening = ","
    click.echo("[]" if opening == "[" else "\n]")


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """A table on a terminal, where long cells are cut. In a pipe, whole tab-separated lines.

    Where the terminal is too narrow for it, each row becomes a block with a field a line.
    """
    if not sys.stdout.isatty():
        click.echo("\t".join(columns))
        for row in rows:
            click.echo("\t".join(map(one_line, row)))
        return
    from rich import box
    from rich.cells import cell_len
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console()
    cells = [[shortened(one_line(cell), CELL_CHARS) for cell in row] for row in rows]
    grid = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    needed = _GUTTER * (len(columns) - 1)
    for column in zip(columns, *cells, strict=True):
        width = max(map(cell_len, column))
        # An id is there to be copied, so it stays on one line.
        whole = column[0] == "id" or width <= _NARROWEST
        grid.add_column(column[0], overflow="fold", no_wrap=whole)
        needed += width if whole else _NARROWEST
    if needed > console.width and cells:
        for number, row in enumerate(cells):
            if number:
                say()
            fields(dict(zip(columns, row, strict=True)))
        return
    for row in cells:
        grid.add_row(*map(Text, row))
    console.print(grid)


def listing(
    items: Iterable[T],
    as_json: bool,
    columns: str,
    row: Callable[[T], Sequence[object]] | None = None,
) -> None:
    """Print a JSON array or a table. Without `row`, each word of `columns` names an attribute."""
    if as_json:
        print_json_array(items)
    else:
        table(columns.split(), map(row or attrgetter(*columns.split()), items))


def fields(values: Mapping[str, object]) -> None:
    """One thing, a field a line. Empty fields are left out."""
    shown = {name: one_line(value) for name, value in values.items()}
    width = max(map(len, shown), default=0)
    for name, value in shown.items():
        if value:
            say(f"{name:<{width}}  {value}")


def result(value: object, words: object, as_json: bool) -> None:
    """Print what a command did: `value` for a script, or a line of `words` for a person."""
    if as_json:
        print_json(value)
    else:
        say(words)


def more(after: str | None) -> None:
    """Say how to go on, if a page has a `next`."""
    if after:
        note(f"There are more: --after {after}")


def written(file: Path, as_json: bool, **counts: int) -> None:
    """Report the file that a command made."""
    size = file.expanduser().stat().st_size
    result(
        {"file": file, "bytes": size, **counts}, f"Wrote {file} ({counted(size, 'byte')}).", as_json
    )


@contextmanager
def progress(label: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """A bar on stderr, if that is a terminal. Call what it gives with the steps just done."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(escape(one_line(label)), total=total)
        yield lambda steps: bar.advance(task, steps)


def as_dict(record: Any) -> dict[str, Any]:
    """A dataclass's fields, one level deep."""
    return {field.name: getattr(record, field.name) for field in dataclasses.fields(record)}


def _plain(value: object) -> object:
    if dataclasses.is_dataclass(value):
        return as_dict(value)
    if isinstance(value, datetime):
        return value.isoformat()
    if isinstance(value, set | frozenset):
        return sorted(value)
    return value.hex() if isinstance(value, bytes) else str(value)


def _as_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:.3f}"
    if isinstance(value, datetime):
        return value.strftime("%Y-%m-%d %H:%M:%SZ")
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_text, value))
    if isinstance(value, dict) or dataclasses.is_dataclass(value):
        return json.dumps(value, default=_plain, ensure_ascii=False) if value else ""
    return str(value)


def shortened(text: str, chars: int) -> str:
    return text if len(text) <= chars else f"{text[:chars]}…"
