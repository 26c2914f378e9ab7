"""CSV and its relatives: a header with a `content` or `text` column, then a memory a row."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import islice, zip_longest

from hivemem.errors import ValidationError
from hivemem.formats.columns import field_of, has_content, memory
from hivemem.formats.items import Item
from hivemem.formats.source import ENCODING_ADVICE, MAX_ROW_CHARS, Source, at, oversized

_HEADER_LINES = 50
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"  # In a list with one column, a comma is part of the text.
_FENCE = "```"  # It closes a table that was copied from a chat.


@dataclass(frozen=True, slots=True)
class Header:
    lines_above: int
    separator: str
    columns: list[str]

    @property
    def fields(self) -> int:
        return len({field_of(column) for column in self.columns} - {None})


def read(source: Source) -> Iterator[Item]:
    header = find_header(source)
    names = [name or f"column {number}" for number, name in enumerate(header.columns, 1)]
    [(commonest, count)] = Counter(names).most_common(1)
    if count > 1:
        place = source.place(header.lines_above + 1)
        raise ValidationError(f"{place}: {count} columns are named {commonest!r}")
    for place, cells in islice(_rows(source, header), 1, None):
        # Tables that were joined end to end repeat their header.
        if not any(cells) or cells == [_FENCE] or (len(cells) > 1 and cells == header.columns):
            continue
        with at(place):
            if any(cells[len(names) :]):
                raise ValidationError(
                    f"the row has {len(cells)} cells and the header {len(names)}; "
                    f"put double quotes around text that holds {header.separator!r}"
                )
            item = memory(place, {name: cell for name, cell in zip_longest(names, cells) if cell})
        yield item


def find_header(source: Source) -> Header:
    with closing(source.quietly().pieces()) as pieces:
        top = list(islice(pieces, _HEADER_LINES))
    headers = [header for start in range(len(top)) if (header := _header_at(top, start))]
    if not headers:
        problem = "the file is empty"
        if any("\0" in line for line in top):
            problem = f"the file is not {source.encoding} text; {ENCODING_ADVICE}"
        elif any(line.strip() for line in top):
            problem = (
                "expected JSON, or a header with a 'content' or 'text' column in the first "
                f"{_HEADER_LINES} lines; the file starts with {top[0].strip()[:80]!r}"
            )
        raise ValidationError(f"{source.place(1)}: {problem}")
    first = headers[0]
    if sum(map(bool, first.columns)) > 1:
        return first
    # The lone word "Content" may be a title, with the real header below it.
    return next((header for header in headers if header.fields > 1), first)


def _header_at(lines: list[str], start: int) -> Header | None:
    headers = []
    for separator in (_NO_SEPARATOR, *_SEPARATORS):
        with suppress(csv.Error):
            columns = next(_cells(lines[start:], separator, strict=False), [])
            if has_content(columns):
                headers.append(Header(start, separator, columns))
    return max(headers, key=lambda header: (header.fields, len(header.columns)), default=None)


def _rows(source: Source, header: Header) -> Iterator[tuple[str, list[str]]]:
    """Each row from the header on, with the place where it starts."""
    first_line = next_line = header.lines_above + 1
    length = 0

    def whole_lines(pieces: Iterable[str]) -> Iterator[str]:
        nonlocal next_line, length
        parts = []
        for piece in pieces:
            parts.append(piece)
            if (length := length + len(piece)) > MAX_ROW_CHARS:
                raise oversized(source.place(first_line))
            if piece.endswith("\n"):
                next_line += 1
                yield "".join(parts).removeprefix("\ufeff")
                parts.clear()
        yield "".join(parts)

    # The limit belongs to the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARS))
    with closing(source.pieces()) as pieces:
        lines = whole_lines(islice(pieces, header.lines_above, None))
        try:
            for cells in _cells(lines, header.separator, strict=True):
                yield source.place(first_line), cells
                first_line, length = next_line, 0
        except csv.Error:
            raise ValidationError(
                f"{source.place(first_line)}: a cell opens with a double quote and does not end "
                'with one; quote the whole cell, and write each " inside it as ""'
            ) from None


def _cells(lines: Iterable[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
        # Space around text of several lines is kept, as it may be the indentation of code.
        yield [cell if "\n" in cell and cell.strip() else cell.strip() for cell in row]
