"""A file that holds a collective's compressed vectors, so that a process starts without rereading.

It is only a cache. One that is missing, damaged or from another history is ignored and replaced.
"""

import os
import struct
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from hivemem.kernel import feed
from hivemem.kernel.head import Head
from hivemem.kernel.space import Space
from hivemem.kernel.view import View

MAGIC = b"hivevec1"
HEADER = struct.Struct("<8s16sQQ32sI")
LEAST_LAG = 4096
LAG_SHARE = 16
"""A snapshot is renewed when it lags by `LEAST_LAG` changes, or by this part of the collective."""


class Header(NamedTuple):
    magic: bytes
    collective: bytes
    epoch: int
    seq: int
    hash: bytes
    checksum: int


def path_of(space: Space) -> Path | None:
    database = getattr(space.store.engine, "path", None)
    return Path(f"{database}-index", f"{space.head.cid}.codes") if database else None


def tolerated_lag(head: Head) -> int:
    return max(LEAST_LAG, head.size // LAG_SHARE)


def is_due(view: View, added: int) -> bool:
    """True now and then as the log grows, so that most writes need not look at the file."""
    return (view.head.seq - added) // 1024 != view.head.seq // 1024


def position(view: View) -> int | None:
    """The log number that the snapshot stands at, if it can be brought up to date."""
    with suppress(OSError, struct.error):
        if path := path_of(view.space):
            with path.open("rb") as file:
                return _usable(view, Header(*HEADER.unpack(file.read(HEADER.size))))
    return None


def load(view: View) -> tuple[int, bytes] | None:
    with suppress(OSError, struct.error):
        if path := path_of(view.space):
            with path.open("rb", buffering=0) as file:
                header = Header(*HEADER.unpack(file.read(HEADER.size)))
                if (seq := _usable(view, header)) is not None:
                    payload = file.read()
                    return (seq, payload) if zlib.crc32(payload) == header.checksum else None
    return None


def save(view: View, payload: bytes) -> None:
    """Replace the file in one step. The checksum catches one that a power cut left unfinished."""
    path, head = path_of(view.space), view.head
    if not path or view.space.store.engine.read_only:
        return
    partial = path.with_suffix(f".{os.urandom(8).hex()}")
    with suppress(OSError):
        try:
            path.parent.mkdir(exist_ok=True)
            # It reveals the vectors, so it is no more readable than the database.
            partial.touch(Path(view.space.store.engine.location).stat().st_mode & 0o666)
            with partial.open("wb") as file:
                checksum = zlib.crc32(payload)
                file.write(HEADER.pack(MAGIC, head.id, head.epoch, head.seq, head.hash, checksum))
                file.write(payload)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)


def remove(space: Space) -> None:
    """Remove a collective's snapshot, and any that a killed process left half written."""
    if path := path_of(space):
        for file in path.parent.glob(f"{path.stem}.*"):
            with suppress(OSError):
                file.unlink()


def _usable(view: View, header: Header) -> int | None:
    head = view.head
    ours = header[:3] == (MAGIC, head.id, head.epoch) and head.floor <= header.seq <= head.seq
    return header.seq if ours and feed.hash_at(view, header.seq) == header.hash else None
