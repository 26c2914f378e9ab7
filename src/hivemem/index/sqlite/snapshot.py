"""A compressed index as files, so that a new process need not read every vector.

`CID.codes` holds a header, numpy arrays and a checksum, and is replaced as the log grows. It names
`CID.CHECKSUM.clusters`, which is in rabitqlib's format and changes only with a rebuild. Both are
only a cache: one that is missing, damaged or from another history is ignored and replaced.
"""

import os
import struct
import zlib
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np
import rabitqlib
from numpy.typing import NDArray
from rabitqlib import quant

from hivemem.index.sqlite import files
from hivemem.index.sqlite.clusters import Clusters, can_cluster
from hivemem.index.sqlite.codes import Codes
from hivemem.index.sqlite.exact import Growing
from hivemem.index.sqlite.filtered import FilteredIndex
from hivemem.index.sqlite.in_memory import InMemoryIndex
from hivemem.index.sqlite.stored import Position
from hivemem.kernel.store import CollectiveState

FORMAT = f"hivevec2 {rabitqlib.__version__}".encode().ljust(24)[:24]
HEADER = struct.Struct("<24s16sQQ32sQQQdI")
CHECKSUM_BYTES = 4


class Header(NamedTuple):
    format: bytes
    collective: bytes
    epoch: int
    seq: int
    hash: bytes
    size: int
    ordered: int
    clustered: int
    """How many entries are in clusters."""
    radius: float
    clusters: int
    """The checksum of the clusters' file."""


def header(state: CollectiveState) -> Header | None:
    """A hint of what `read` would give. Nothing here is checked against damage."""
    with suppress(OSError, ValueError), _open(state) as file:
        return _header(state, file)
    return None


def read(state: CollectiveState, known: Clusters | None) -> InMemoryIndex | None:
    """None if there is no whole snapshot. Clusters that are `known` are not read again."""
    with suppress(OSError, ValueError), _open(state) as file:
        checksum = _checksum(file, os.fstat(file.fileno()).st_size - CHECKSUM_BYTES)
        if file.read() != checksum.to_bytes(CHECKSUM_BYTES):
            return None
        saved = _header(state, file)
        mean, rotator, keys, live, *columns = (np.load(file) for _ in range(8))
        clusters = _clusters(state, saved, file, known) if saved.clustered else None
        return InMemoryIndex(
            Position(saved.epoch, saved.seq, saved.hash),
            Codes(mean, quant.Rotator.from_bytes(rotator), tuple(map(Growing, columns))),
            Growing(keys),
            Growing(live),
            dead=len(live) - int(np.count_nonzero(live)),
            ordered=saved.ordered,
            clusters=clusters,
            unclustered=FilteredIndex(np.arange(clusters.size if clusters else 0, len(keys))),
        )
    return None


def save_codes(state: CollectiveState, index: InMemoryIndex, draft: Path) -> Path | None:
    """None if it could not be written."""
    codes, clusters = index.vectors, index.clusters
    assert isinstance(codes, Codes)
    rotator = np.frombuffer(codes.rotator.to_bytes(), np.uint8)
    columns = (index.keys, index.live, *codes.columns)
    arrays: list[NDArray[Any]] = [codes.mean, rotator, *(column.values for column in columns)]
    arrays += [clusters.entries, clusters.radii, clusters.calibration] if clusters else []
    named = (clusters.size, clusters.radius, clusters.checksum) if clusters else (0, 0, 0)
    saved = Header(FORMAT, state.collective.id, *index.position, index.size, index.ordered, *named)
    with suppress(OSError):
        with (draft / "codes").open("w+b") as file:
            file.write(HEADER.pack(*saved))
            for array in arrays:
                np.save(file, array)
            file.write(_checksum(file, file.tell()).to_bytes(CHECKSUM_BYTES))
        return files.publish(state, draft / "codes", "codes")
    return None


def save_rebuilt(state: CollectiveState, index: InMemoryIndex, draft: Path) -> InMemoryIndex:
    """Replace the whole snapshot. Returns the index, which now knows its clusters' file."""
    kept = []
    with suppress(OSError, RuntimeError):
        if index.clusters:
            index.clusters.ivf.save(draft / "clusters")
            checksum = _checksum_of(draft / "clusters")
            index = replace(index, clusters=index.clusters._replace(checksum=checksum))
            kept.append(files.publish(state, draft / "clusters", _suffix(checksum)))
        if codes := save_codes(state, index, draft):
            files.remove(state, keep=[*kept, codes])
        elif kept:
            kept[0].unlink()
    return index


def _open(state: CollectiveState) -> BinaryIO:
    if not (path := files.path_of(state, "codes")):
        raise ValueError("a database in memory has no snapshots")
    return path.open("rb")


def _header(state: CollectiveState, file: BinaryIO) -> Header:
    file.seek(0)
    saved = Header(*HEADER.unpack(file.read(HEADER.size).ljust(HEADER.size)))
    if (saved.format, saved.collective) != (FORMAT, state.collective.id):
        raise ValueError("the snapshot is of another format or collective")
    return saved


def _clusters(
    state: CollectiveState, saved: Header, file: BinaryIO, known: Clusters | None
) -> Clusters | None:
    """None if the clusters' file is unusable. Searches then scan the codes until a rebuild."""
    entries, radii, calibration = (np.load(file) for _ in range(3))
    path = files.path_of(state, _suffix(saved.clusters))
    with suppress(OSError, RuntimeError, ValueError):
        if path and can_cluster() and _checksum_of(path) == saved.clusters:
            same = known and known.checksum == saved.clusters
            ivf = known.ivf if known and same else rabitqlib.IvfIndex.load(path)
            return Clusters(
                ivf, saved.clustered, entries, radii, saved.radius, calibration, saved.clusters
            )
    return None


def _suffix(checksum: int) -> str:
    return f"{checksum:08x}.clusters"


def _checksum_of(path: Path) -> int:
    with path.open("rb") as file:
        return _checksum(file, os.fstat(file.fileno()).st_size)


def _checksum(file: BinaryIO, length: int) -> int:
    """The checksum of the first `length` bytes. The file is left positioned just after them."""
    file.seek(0)
    checksum = 0
    for start in range(0, length, 1 << 20):
        checksum = zlib.crc32(file.read(min(1 << 20, length - start)), checksum)
    return checksum
