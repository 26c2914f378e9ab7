"""A file that holds a collective's compressed vectors, so that a process starts without rereading.

It is only a cache. One that is missing, damaged or from another history is ignored and replaced.
"""

import os
import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

from hivemem.kernel import feed
from hivemem.kernel.collective_row import CollectiveRow
from hivemem.kernel.store import CollectiveState
from hivemem.kernel.view import View

MAGIC = b"hivevec1"
HEADER = struct.Struct("<8s16sQQ32sI")
PIECE = struct.Struct("<QI")
"""Before each piece: its length, and the checksum of the header and all pieces up to this one."""
LEAST_LAG = 4096
LAG_SHARE = 64
"""A snapshot is renewed when it lags by `LEAST_LAG` changes, or by this part of the collective."""


class Header(NamedTuple):
    magic: bytes
    collective: bytes
    epoch: int
    seq: int
    hash: bytes
    cells: int


def path_of(state: CollectiveState) -> Path | None:
    database = getattr(state.store.engine, "path", None)
    return Path(f"{database}-index", f"{state.collective.cid}.codes") if database else None


def tolerated_lag(collective: CollectiveRow) -> int:
    return max(LEAST_LAG, collective.size // LAG_SHARE)


def is_due(view: View, added: int) -> bool:
    """True now and then as the log grows, so that most writes need not look at the file."""
    return (view.collective.seq - added) // 1024 != view.collective.seq // 1024


def header(view: View) -> Header | None:
    """None unless there is a snapshot that can be brought up to date."""
    with suppress(OSError, ValueError), opened(view) as (found, _):
        return found
    return None


@contextmanager
def opened(view: View) -> Iterator[tuple[Header, Iterator[bytes]]]:
    """The header and the pieces. Raises OSError or ValueError if they are of no use."""
    if not (path := path_of(view.state)):
        raise ValueError("a database in memory has no snapshots")
    with path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        packed = _exactly(file, HEADER.size, size)
        found, collective = Header(*HEADER.unpack(packed)), view.collective
        ours = (
            found[:3] == (MAGIC, collective.id, collective.epoch)
            and collective.floor <= found.seq <= collective.seq
        )
        if not (ours and feed.hash_at(view, found.seq) == found.hash):
            raise ValueError("the snapshot is of another history")
        yield found, _pieces(file, size, zlib.crc32(packed))


def save(view: View, cells: int, pieces: Iterable[bytes]) -> None:
    """Replace the file in one step. The checksums catch one that a power cut left unfinished."""
    path, collective = path_of(view.state), view.collective
    if not path or view.state.store.engine.read_only:
        return
    partial = path.with_suffix(f".{os.urandom(8).hex()}")
    with suppress(OSError):
        try:
            path.parent.mkdir(exist_ok=True)
            # It reveals the vectors, so it is no more readable than the database.
            partial.touch(Path(view.state.store.engine.location).stat().st_mode & 0o666)
            with partial.open("wb") as file:
                packed = HEADER.pack(
                    MAGIC, collective.id, collective.epoch, collective.seq, collective.hash, cells
                )
                file.write(packed)
                checksum = zlib.crc32(packed)
                for piece in pieces:
                    checksum = zlib.crc32(piece, checksum)
                    file.writelines([PIECE.pack(len(piece), checksum), piece])
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def remove(state: CollectiveState) -> None:
    """Remove a collective's snapshot, and any that a killed process left half written."""
    if path := path_of(state):
        for file in path.parent.glob(f"{path.stem}.*"):
            with suppress(OSError):
                file.unlink()


def _pieces(file: BinaryIO, size: int, checksum: int) -> Iterator[bytes]:
    while True:
        length, expected = PIECE.unpack(_exactly(file, PIECE.size, size))
        piece = _exactly(file, length, size)
        if (checksum := zlib.crc32(piece, checksum)) != expected:
            raise ValueError("the snapshot is damaged")
        yield piece
        if file.tell() == size:
            return


def _exactly(file: BinaryIO, length: int, size: int) -> bytes:
    if file.tell() + length > size:
        raise ValueError("the snapshot is cut short")
    return file.read(length)
