"""The conversations in a chat service's export, read without unpacking its ZIP."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import accumulate
from typing import Any

from hivemem.errors import ValidationError
from hivemem.formats.json_stream import rows
from hivemem.formats.source import Source

_CONVERSATIONS = re.compile(r"(?:.*/)?conversations(?:-\d+)?\.json")
_INNER_ZIP = re.compile(r"(?!__MACOSX/).*\.zip", re.IGNORECASE)
_NESTING = 1  # OpenAI's privacy portal packs the export's ZIP in one more.
# Exported JSON shrinks about tenfold; a run of one byte shrinks a thousandfold.
_MAX_EXPANSION = 200
_HARMLESS_BYTES = 2**24  # Anything this small is read quickly, whatever its ratio.
_ENCRYPTED = 0x1  # Bit 0 of an entry's flags, in the ZIP specification.


def is_zip(source: Source) -> bool:
    with source.open() as raw:
        return raw.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


def conversations(source: Source) -> Iterator[tuple[str, Any]]:
    """The rows of a chat export's conversations.json, alone or in a ZIP, with their locations."""
    if not is_zip(source):
        yield from rows(source)
        return
    with ExitStack() as opened:
        try:
            files = list(_files(source, opened, _NESTING))
            if not files:
                raise ValidationError(
                    f"{source.name}: the ZIP has no conversations.json, so it is no ChatGPT export"
                    " or Claude export; unpack an archive, or save a spreadsheet as CSV"
                )
            *starts, total = accumulate((file.size for file in files), initial=0)
            _check_size(source, total)

            def report(start: int, done: int) -> None:
                source.report(source.size * (start + done) // total)

            for file, start in zip(files, starts, strict=True):
                yield from rows(replace(file, report=partial(report, start)))
        except (
            zipfile.BadZipFile,
            zlib.error,
            EOFError,
            NotImplementedError,
            UnicodeError,
        ) as error:
            problem = f"the ZIP is damaged or incomplete: {error}"
            raise ValidationError(f"{source.name}: {problem}") from None


def _files(source: Source, opened: ExitStack, nesting: int) -> Iterator[Source]:
    """In order of name. If there are none, those in the ZIPs inside."""
    packed = opened.enter_context(zipfile.ZipFile(opened.enter_context(source.open())))
    entries = sorted(packed.infolist(), key=lambda entry: (len(entry.filename), entry.filename))
    wanted = [entry for entry in entries if _CONVERSATIONS.fullmatch(entry.filename)]
    inner = [e for e in entries if nesting and not wanted and _INNER_ZIP.fullmatch(e.filename)]
    _check_size(source, sum(entry.file_size for entry in inner))
    for entry in wanted or inner:
        _check_packing(source, entry)
        name = f"{source.name}/{entry.filename}"
        member = Source(name, partial(packed.open, entry), entry.file_size, source.encoding)
        yield from [member] if wanted else _files(member, opened, nesting - 1)


def _check_size(source: Source, total: int) -> None:
    # Declared sizes can be trusted: zipfile never inflates an entry past its own.
    if total > max(_HARMLESS_BYTES, _MAX_EXPANSION * source.size):
        raise ValidationError(
            f"{source.name}: the ZIP would unpack to {total:,} bytes, more than {_MAX_EXPANSION} "
            "times its size; if you trust it, unpack it and import the JSON"
        )


def _check_packing(source: Source, entry: zipfile.ZipInfo) -> None:
    plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    if entry.flag_bits & _ENCRYPTED or not plain:
        raise ValidationError(
            f"{source.name}: {entry.filename!r} is encrypted or compressed in an unusual way; "
            "unpack it and import the JSON"
        )
