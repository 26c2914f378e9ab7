"""Tells whether a file is a table, and finds its header and separator below any title."""

import csv
import re
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import chain, islice, pairwise

from hivemem.errors import ValidationError
from hivemem.formats.columns import field_of, has_content, squashed
from hivemem.formats.source import ENCODING_ADVICE, Source

_HEADER_LINES = 50  # Room for a title and notes above the header, without searching a whole file.
_SEPARATORS = ",;\t|"
_NO_SEPARATOR = "\x1f"  # In a list with one column, a comma is part of the text.
FENCE = "```"  # It encloses a table that was copied from a chat.
_BLANK_OR_FENCE = re.compile(rf"\s*+(?:{FENCE}\w*\s*)?")
RULE = re.compile(r":?-+:?")
_MARKDOWN_RULE = re.compile(r"\s*\|[ :]*-[-:|\s]*")
_JSON_START = re.compile(r'\s*(?:\[\s*)?(?:\{\s*"[^"]*"\s*:|[\[{]\s*$)')


@dataclass(frozen=True, slots=True)
class Header:
    lines_above: int
    separator: str
    columns: list[str]
    fenced: bool
    markdown: bool = False

    @property
    def fields(self) -> int:
        return len({field_of(column) for column in self.columns} - {None})


def is_only_a_table(source: Source) -> bool:
    """Whether Markdown is one table with a content column, perhaps fenced, and nothing else."""
    with closing(source.without_progress().chunks()) as chunks:
        # Only the start of a very long line is looked at.
        starts = (chunk for before, chunk in pairwise(chain("\n", chunks)) if before[-1] == "\n")
        lines = (line.strip() for line in starts if not _BLANK_OR_FENCE.fullmatch(line))
        header, rule = next(lines, ""), markdown_cells(next(lines, ""))
        if not ("|" in header and has_content(markdown_cells(header))):
            return False
        is_row = (lambda line: line[0] == "|") if header[0] == "|" else (lambda line: "|" in line)
        return all(map(RULE.fullmatch, rule)) and all(map(is_row, lines))


def starts_like_data(source: Source) -> bool:
    """Whether a text file is JSON or a table, rather than prose."""
    with closing(source.without_progress().chunks()) as chunks:
        top = [line for line in islice(chunks, _HEADER_LINES) if line.strip()]
    lines = [line for line in top if not _BLANK_OR_FENCE.fullmatch(line)]
    if not lines or any("\0" in line for line in lines) or _JSON_START.match(lines[0]):
        return True
    for start in range(len(top)):
        if (header := _header_at(top, start)) and not _reads_as_prose(header, top[start]):
            # Below other text, a line such as "Content" or "Text, in short" is a heading.
            below = top[start + 1 : start + 2]
            tabular = len(header.columns) > 1 and any(header.separator in line for line in below)
            if top[start] == lines[0] or (tabular and (header.fields > 1 or start <= 2)):
                return True
    return all("\t" in line.strip() for line in lines) and len(lines) > 1


def _reads_as_prose(header: Header, line: str) -> bool:
    """Whether the header is a phrase that happens to hold "text", as in "Dear all, text, please".

    A header that is typed with a space after each comma starts with the content, or has a second
    known column or names of one word each.
    """
    names = header.columns
    return (
        header.separator in ",;"
        and header.fields == 1
        and line.count(f"{header.separator} ") == len(names) - 1
        and not has_content(names[:1])
        and any(" " in name or name.endswith((".", "!", "?", ":")) for name in names)
    )


def find_header(source: Source) -> Header:
    with closing(source.without_progress().chunks()) as chunks:
        top = list(islice(chunks, _HEADER_LINES))
    headers = [header for start in range(len(top)) if (header := _header_at(top, start))]
    for number, line in enumerate(top[: headers[0].lines_above + 1 if headers else None]):
        if _JSON_START.match(line):
            if not any(above.strip() for above in top[:number]):
                break
            problem = "JSON starts here, below other text; remove that text"
            raise ValidationError(f"{source.location(number + 1)}: {problem}")
    if not headers:
        problem = "the file is empty"
        if any("\0" in line for line in top):
            problem = f"the file is not {source.encoding} text; {ENCODING_ADVICE}"
        elif any(line.strip() for line in top):
            problem = (
                "expected JSON, or a header with a 'content' or 'text' column in the first "
                f"{_HEADER_LINES} lines; the file starts with {top[0].strip()[:80]!r}"
            )
        raise ValidationError(f"{source.location(1)}: {problem}")
    first = headers[0]
    return next((header for header in headers if _is_title(first, header, top)), first)


def _is_title(first: Header, later: Header, lines: list[str]) -> bool:
    """Whether `first` is a title such as "Content" or "Notes, text, links", above the header."""
    between = lines[first.lines_above + 1 : later.lines_above]
    below = [line for line in lines[later.lines_above + 1 :] if line.strip()]
    return (
        later.fields > first.fields
        and (sum(map(bool, first.columns)) == 1 or not any(map(squashed, between)))
        and (later.separator in below[0] if below else not any(map(squashed, between)))
    )


def _header_at(lines: list[str], start: int) -> Header | None:
    if lines[start].lstrip().startswith(FENCE):  # "```text" names a language, not a column.
        return None
    headers = []
    fenced = sum(line.startswith(FENCE) for line in lines[:start]) % 2 == 1
    if start + 1 < len(lines) and _MARKDOWN_RULE.fullmatch(lines[start + 1]):
        columns = markdown_cells(lines[start])
        if lines[start].lstrip().startswith("|") and has_content(columns):
            return Header(start, "|", columns, fenced, markdown=True)
    for separator in (_NO_SEPARATOR, *_SEPARATORS):
        with suppress(csv.Error):
            columns = next(csv_cells(lines[start:], separator, strict=False), [])
            if has_content(columns):
                headers.append(Header(start, separator, columns, fenced))
    return max(headers, key=lambda header: (header.fields, len(header.columns)), default=None)


def markdown_cells(line: str) -> list[str]:
    """Quotes mean nothing in Markdown, and a backslash keeps a pipe in its cell."""
    cells = re.split(r"(?<!\\)\|", re.sub(r"^\||(?<!\\)\|$", "", line.strip()))
    return [cell.strip().replace("\\|", "|") for cell in cells]


def csv_cells(lines: Iterable[str], separator: str, *, strict: bool) -> Iterator[list[str]]:
    for row in csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict):
        # Space around text of several lines is kept, as it may be the indentation of code.
        yield [cell if "\n" in cell and cell.strip() else cell.strip() for cell in row]
