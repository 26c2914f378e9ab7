"""CSV and its relatives: a header with a `content` or `text` column, then a memory a row."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice, zip_longest

from hivemem.errors import ValidationError
from hivemem.formats.columns import memory, rename_keys, squashed
from hivemem.formats.folder import TEXT_SUFFIXES
from hivemem.formats.items import Item, Notice, Skipped
from hivemem.formats.source import MAX_ROW_CHARS, Source, at, oversized
from hivemem.formats.table_header import FENCE, RULE, Header, csv_cells, find_header, markdown_cells

_MAYBE_PROSE = "this line was read as a table's header; if it is prose, give --format markdown"


def read(source: Source) -> Iterator[Item]:
    header = find_header(source)
    names = _names(source.location(header.lines_above + 1), header.columns)
    if source.name.lower().endswith(TEXT_SUFFIXES) and header.fields == 1 < len(names):
        yield Notice(source.location(header.lines_above + 1), _MAYBE_PROSE)
    outside = False
    for location, cells in islice(_rows(source, header), 1, None):
        if not any(cells) or _is_rule(cells, header):
            continue
        if header.fenced and len(cells) == 1 and re.fullmatch(rf"{FENCE}\w*", cells[0]):
            outside = not outside
        elif outside:
            yield Skipped(location, "the text is outside the table's Markdown fence")
        elif len(cells) > 1 and _repeats(cells, header.columns):
            # Tables that were joined end to end each have a header, and an order, of their own.
            names = list(rename_keys(dict.fromkeys(_names(location, cells)), tuple(header.columns)))
        elif cells != [FENCE]:
            yield _memory(location, names, cells, header)


def _memory(location: str, names: list[str], cells: list[str], header: Header) -> Item:
    with at(location):
        if any(cells[len(names) :]):
            advice = f"put double quotes around text that holds {header.separator!r}"
            if header.markdown:
                advice = r"write a | inside a cell as \|"
            raise ValidationError(
                f"the row has {len(cells)} cells and the header {len(names)}; {advice}"
            )
        return memory(location, {name: cell for name, cell in zip_longest(names, cells) if cell})


def _names(location: str, columns: list[str]) -> list[str]:
    names = [name or f"column {number}" for number, name in enumerate(columns, 1)]
    [(commonest, count)] = Counter(names).most_common(1)
    if count > 1:
        raise ValidationError(f"{location}: {count} columns are named {commonest!r}")
    return names


def _is_rule(cells: list[str], header: Header) -> bool:
    """Whether this is a line of dashes across the table, as under a Markdown header."""
    return (header.markdown or len(cells) > 1) and all(map(RULE.fullmatch, cells))


def _repeats(cells: list[str], columns: list[str]) -> bool:
    """Whether the cells are the header's names again, in any spelling and order."""
    # A shortcut: a cell much longer than every column name cannot be one.
    if max(map(len, cells)) > 2 * max(map(len, columns)):
        return False
    found, names = (sorted(map(squashed, filter(None, row))) for row in (cells, columns))
    return found == names


def _rows(source: Source, header: Header) -> Iterator[tuple[str, list[str]]]:
    """Each row from the header on, with the location where it starts."""
    first_line = next_line = header.lines_above + 1
    length = 0

    def whole_lines(chunks: Iterable[str]) -> Iterator[str]:
        nonlocal next_line, length
        parts = []
        for chunk in chunks:
            parts.append(chunk)
            if (length := length + len(chunk)) > MAX_ROW_CHARS:
                raise oversized(source.location(first_line))
            if chunk.endswith("\n"):
                next_line += 1
                yield "".join(parts).removeprefix("\ufeff")
                parts.clear()
        yield "".join(parts)

    # The limit belongs to the whole process, so it is only ever raised.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARS))
    with closing(source.chunks()) as chunks:
        lines = whole_lines(islice(chunks, header.lines_above, None))
        rows = csv_cells(lines, header.separator, strict=True)
        try:
            for cells in map(markdown_cells, lines) if header.markdown else rows:
                yield source.location(first_line), cells
                first_line, length = next_line, 0
        except csv.Error:
            raise ValidationError(
                f"{source.location(first_line)}: a cell opens with a double quote and does not end "
                'with one; quote the whole cell, and write each " inside it as ""'
            ) from None
