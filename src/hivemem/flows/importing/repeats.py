"""Finds the keys that one file gives to different rows, in 16 bytes a row."""

from array import array
from collections import Counter


class Repeats:
    """The hashes are Python's own, so they mean nothing to another process."""

    def __init__(self) -> None:
        self._pairs = array("q")

    def add(self, key: str, row: object) -> None:
        self._pairs.extend((hash(key), hash(repr(row))))

    def conflicts(self) -> Counter[int]:
        """The hash of each such key, with its number of rows. Empties this object."""
        import numpy as np

        flat, self._pairs = np.frombuffer(self._pairs, np.int64), array("q")
        flat.view("S16").sort()  # Sorts the pairs in place, as bytes, to group equal keys.
        keys, rows = flat[0::2], flat[1::2]
        conflicts = keys[1:][(keys[1:] == keys[:-1]) & (rows[1:] != rows[:-1])]
        return Counter(keys[np.isin(keys, conflicts)].tolist() if len(conflicts) else ())
