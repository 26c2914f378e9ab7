"""Reads stored vectors, and which of them have changed. The index reads them in no other way.

An experience can have several vectors, called its parts. A vector's *key* is one integer: the
experience's number within its collective, followed by `PART_BITS` bits that number the part.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from hivemem.errors import StorageError
from hivemem.index.protocol import Floats, Ints
from hivemem.index.sqlite.exact import NO_INTS
from hivemem.index.sqlite.numbers import numbers
from hivemem.kernel import feed
from hivemem.kernel.store import Actor
from hivemem.kernel.view import View
from hivemem.ranking.cosine import unit

PART_BITS = 24
PART_MASK = (1 << PART_BITS) - 1
BATCH_FLOATS = 1 << 21
"""8 MB: little memory, yet enough vectors that the cost of each call is lost among them."""

# One row for all the vectors: apsw takes the GIL for each row, which slows every other thread.
_READ = "SELECT group_concat(key), CAST(group_concat(vector, '') AS BLOB) FROM ({})"
_FIRST_PARTS = f"""
SELECT value AS key, vector FROM carray(?1) CROSS JOIN vectors
WHERE value & {PART_MASK} = 0 AND num = ?2 + (value >> {PART_BITS})"""
_LATER_PARTS = f"""
SELECT value AS key, vector FROM carray(?1) CROSS JOIN passage_vectors
WHERE part = value & {PART_MASK} AND num = ?2 + (value >> {PART_BITS})"""
READ = _READ.format(_FIRST_PARTS)
READ_WITH_PASSAGES = _READ.format(f"{_FIRST_PARTS} UNION ALL {_LATER_PARTS}")


class Batch(NamedTuple):
    keys: Ints
    vectors: Floats
    """Scaled to length 1."""


class Position(NamedTuple):
    """A state of a collective. The hash tells it from a copy that went another way."""

    epoch: int
    seq: int
    hash: bytes


def keys_of(view: View, nums: Ints) -> Ints:
    """The keys of all the vectors that these experiences may have, ascending."""
    keys = first_keys(view, nums)
    if view.collective.passages and len(nums):
        select = (
            f"SELECT (num - ?) << {PART_BITS} | part AS num FROM carray(?)"
            " CROSS JOIN passage_vectors v WHERE v.num = value"
        )
        later = numbers(view, select, (view.collective.numbers.start, nums.tolist()))
        keys = np.concatenate([keys, later])
    return np.sort(keys)


def read(view: View, keys: Ints) -> Batch:
    """The vectors of those keys that have one, in any order."""
    collective = view.collective
    sql = READ_WITH_PASSAGES if collective.passages else READ
    [(found, joined)] = view.tx.rows(sql, (keys.tolist(), collective.numbers.start))
    keys = np.fromstring(found, np.int64, sep=",") if found else NO_INTS
    dimension = collective.dimension or 0
    if len(joined or b"") == 4 * dimension * len(keys):
        vectors = _at_length_one(np.frombuffer(joined or b"", "<f4").reshape(len(keys), dimension))
        if vectors is not None:
            return Batch(keys, vectors)
    raise StorageError(f"a vector in {collective.name!r} is corrupt: run hivemem check")


def in_batches(keys: NDArray[Any], dimension: int) -> Iterator[NDArray[Any]]:
    step = BATCH_FLOATS // dimension
    return (keys[start : start + step] for start in range(0, len(keys), step))


def read_in_order(view: View, keys: Ints) -> Batch:
    batch = read(view, keys)
    if (batch.keys[:-1] < batch.keys[1:]).all():
        return batch
    order = batch.keys.argsort()
    return Batch(batch.keys[order], batch.vectors[order])


def all_keys(view: View) -> Ints:
    # The order makes SQLite read a narrow index, and not the rows.
    select = "SELECT num FROM experiences WHERE cid = ? ORDER BY created_at"
    return keys_of(view, numbers(view, select, (view.cid,)))


def first_keys(view: View, nums: Ints) -> Ints:
    return (nums - view.collective.numbers.start) << PART_BITS


def nums_of(view: View, keys: Ints) -> Ints:
    return (keys >> PART_BITS) + view.collective.numbers.start


def position_of(view: View) -> Position:
    collective = view.collective
    return Position(collective.epoch, collective.seq, collective.hash)


def changed_between(view: View, position: Position) -> Ints | None:
    """The experiences that differ between the view and a position before or after it, ascending.

    None if the log cannot tell, because it is trimmed or the position is of another history.
    """
    if position.seq <= view.collective.seq:
        return _changed_after(view, position.seq, position)
    if position.epoch != view.collective.epoch or not getattr(view.state.store.engine, "path", 0):
        return None
    with Actor(view.state).read() as later:
        return _changed_after(later, view.collective.seq, position)


def _changed_after(view: View, seq: int, known: Position) -> Ints | None:
    collective = view.collective
    if known.epoch != collective.epoch or seq < collective.floor:
        return None
    if feed.hash_at(view, known.seq) != known.hash:
        return None
    select = "SELECT DISTINCT num FROM changes WHERE cid = ? AND seq > ? AND num IS NOT NULL"
    return np.sort(numbers(view, select, (view.cid, seq)))


def _at_length_one(vectors: Floats) -> Floats | None:
    """None if one of them is zero or not finite."""
    squares = np.einsum("ij,ij->i", vectors, vectors)
    if not len(squares) or 1e-30 < squares.min() <= squares.max() < 1e30:
        scaled: Floats = vectors / np.sqrt(squares)[:, None]
        return scaled
    # Single precision cannot hold these squares.
    return unit(vectors) if np.isfinite(vectors).all() and vectors.any(axis=1).all() else None
