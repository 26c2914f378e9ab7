"""The files inside a ZIP, read without unpacking it."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from hivemem.errors import ValidationError
from hivemem.formats.source import Source

# Exported JSON shrinks about tenfold; a run of one byte shrinks a thousandfold.
_MAX_EXPANSION = 200
_HARMLESS_BYTES = 2**24  # Anything this small is read quickly, whatever its ratio.
_ENCRYPTED = 0x1  # Bit 0 of an entry's flags, in the ZIP specification.


def is_zip(source: Source) -> bool:
    with source.open() as raw:
        return raw.read(4) in (b"PK\x03\x04", b"PK\x05\x06")


@contextmanager
def members(source: Source, names: re.Pattern[str]) -> Iterator[list[Source]]:
    """The files with such names, in order of name. Their progress counts toward the archive's."""
    try:
        with source.open() as raw, zipfile.ZipFile(raw) as packed:
            entries = [entry for entry in packed.infolist() if names.fullmatch(entry.filename)]
            entries.sort(key=lambda entry: (len(entry.filename), entry.filename))
            *starts, total = accumulate((entry.file_size for entry in entries), initial=0)
            _check(source, entries, total)

            def member(entry: zipfile.ZipInfo, start: int) -> Source:
                return Source(
                    f"{source.name}/{entry.filename}",
                    lambda: packed.open(entry),
                    entry.file_size,
                    source.encoding,
                    lambda done: source.report(source.size * (start + done) // total),
                )

            yield list(map(member, entries, starts))
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, UnicodeError) as error:
        raise ValidationError(f"{source.name}: the ZIP is damaged or incomplete: {error}") from None


def _check(source: Source, entries: list[zipfile.ZipInfo], total: int) -> None:
    # Declared sizes can be trusted: zipfile never inflates an entry past its own.
    if total > max(_HARMLESS_BYTES, _MAX_EXPANSION * source.size):
        raise ValidationError(
            f"{source.name}: the ZIP would unpack to {total:,} bytes, more than {_MAX_EXPANSION} "
            "times its size; if you trust it, unpack it and import the JSON"
        )
    for entry in entries:
        plain = entry.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        if entry.flag_bits & _ENCRYPTED or not plain:
            raise ValidationError(
                f"{source.name}: {entry.filename!r} is encrypted or compressed in an unusual way; "
                "unpack it and import the JSON"
            )
