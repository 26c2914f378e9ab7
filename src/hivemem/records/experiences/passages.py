"""Stores an experience's vectors: one for a short text, and one for each passage of a long one.

The first passage's vector is the experience's own. Passages are derived data: they are not audited,
and they are replaced, erased and replicated together with that vector.
"""

import struct
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import starmap
from typing import NamedTuple

from hivemem.errors import ValidationError
from hivemem.index import indexes
from hivemem.index.protocol import Floats
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model.passage import Span
from hivemem.sql.table import Table

MOST_VECTOR_BYTES = 16 << 20
"""For one experience. A replication message, of 64 MiB, may have to carry two with a relation."""
MOST_PASSAGES = 1 << 16  # Far more than 1 MiB needs, unless the window is only a few words.
LONG_BYTES = 1000
"""About the built-in model's window. From here on a text that was embedded whole is stored as one
passage, which tells it from a text of format 1 that may be waiting for its passages."""
_SPAN = struct.Struct("<II")


class Split(NamedTuple):
    """The passages of one text, as they are stored and sent."""

    bounds: bytes
    """The start and the end of each, in characters, as `_SPAN` packs them."""
    vectors: bytes = b""
    """The vectors of the passages after the first, concatenated, as little-endian float32."""

    @classmethod
    def of(cls, spans: Iterable[Span], vectors: bytes = b"") -> "Split":
        return cls(b"".join(starmap(_SPAN.pack, spans)), vectors)

    @property
    def size(self) -> int:
        return len(self.bounds) // _SPAN.size

    def spans(self) -> Iterator[Span]:
        return _SPAN.iter_unpack(self.bounds)


class PassagesRow(NamedTuple):
    num: int
    bounds: bytes


PASSAGES = Table("passages", PassagesRow, key=("num",))


def most_passages(dimension: int) -> int:
    return min(MOST_VECTOR_BYTES // (4 * dimension), MOST_PASSAGES)


def is_long(text: str, limit: int = LONG_BYTES) -> bool:
    return 4 * len(text) > limit and (len(text) > limit or len(text.encode()) > limit)


def add(write: Write, nums: Sequence[int], vectors: Floats, splits: Mapping[int, Split]) -> None:
    """Store vectors for experiences that have none. `splits` are by number."""
    if not splits:
        indexes(write).vectors.add(write, nums, vectors)
        return
    import numpy as np

    rows = [(write.cid, num, one.bounds) for num, one in splits.items()]
    write.tx.insert(PASSAGES, rows)
    indexes(write).vectors.add(write, nums, vectors)
    if places := [(num, part) for num, one in splits.items() for part in range(1, one.size)]:
        write.amend(passages=write.collective.passages + len(places))
        later = np.frombuffer(b"".join(one.vectors for one in splits.values()), "<f4")
        indexes(write).vectors.add_passages(write, places, later.reshape(len(places), -1))


def add_new(
    write: Write, texts: Mapping[int, str], vectors: Floats, splits: Mapping[int, Split]
) -> None:
    """Like `add`, for newly embedded texts. `texts` is keyed by number, `splits` by offset."""
    by_num = {
        num: splits.get(at) or Split.of([(0, len(text))])
        for at, (num, text) in enumerate(texts.items())
        if at in splits or is_long(text)
    } if write.collective.embedder else {}  # fmt: skip
    add(write, list(texts), vectors, by_num)


def drop(write: Write, nums: Sequence[int]) -> None:
    """Remove all the vectors of these experiences."""
    indexes(write).vectors.drop(write, nums)
    # `execute_many` waits for no answer, so PostgreSQL gets it with the next statement.
    sql = "DELETE FROM passages WHERE cid = ? AND num = ANY(?)"
    write.tx.execute_many(sql, [(write.cid, list(nums))])


def drop_all(write: Write) -> None:
    indexes(write).vectors.destroy(write)
    write.tx.execute("DELETE FROM passages WHERE cid = ?", (write.cid,))
    write.amend(passages=0)


def spans_of(view: View, nums: Sequence[int]) -> dict[int, list[Span]]:
    """The bounds of the passages, for each of these experiences that has more than one."""
    found = _bounds(view, nums) if view.collective.passages else {}
    return {
        num: list(one.spans()) for num, bounds in found.items() if (one := Split(bounds)).size > 1
    }


def _bounds(view: View, nums: Sequence[int]) -> dict[int, bytes]:
    sql = "SELECT num, bounds FROM passages WHERE cid = ? AND num = ANY(?)"
    return dict(view.tx.rows(sql, (view.cid, list(nums))))


def later_vectors(view: View, nums: Sequence[int]) -> dict[int, list[bytes]]:
    """The vectors of the passages after the first, of those experiences that have any."""
    found: dict[int, list[bytes]] = {}
    if view.collective.passages:
        for num, vector in indexes(view).vectors.fetch_passages(view, nums):
            found.setdefault(num, []).append(vector)
    return found


def splits_of(view: View, nums: Sequence[int]) -> dict[int, Split]:
    bounds = _bounds(view, nums)
    later = later_vectors(view, list(bounds))
    return {num: Split(bounds[num], b"".join(later.get(num, ()))) for num in bounds}


def size_of(view: View, ids: Sequence[bytes]) -> int:
    """The bytes that these experiences' passages take in a dump or a message."""
    if not view.collective.passages:
        return 0
    packed = view.tx.value(
        "SELECT sum(length(p.bounds)) FROM experiences e CROSS JOIN passages p"
        " WHERE e.cid = ? AND e.id = ANY(?) AND p.cid = e.cid AND p.num = e.num",
        (view.cid, list(ids)),
    )
    return int(packed or 0) // _SPAN.size * (_SPAN.size + 4 * (view.collective.dimension or 0))


def require_sound(split: Split, content: str, dimension: int) -> None:
    """The passages are in order, cover all but white space, and each have a vector."""
    most = most_passages(dimension)
    if len(split.bounds) % _SPAN.size or not 0 < split.size <= most:
        raise ValidationError(f"it must have 1 to {most:,} passages, each with a start and an end")
    covered = 0
    for start, end in split.spans():
        if not covered <= start < end <= len(content) or content[covered:start].strip():
            raise ValidationError("its passages do not follow each other through its content")
        covered = end
    if content[covered:].strip():
        raise ValidationError("its passages end before its content does")
    if len(split.vectors) != 4 * dimension * (split.size - 1):
        raise ValidationError(f"its {split.size} passages do not have one vector each")
