"""Each database under test, behind one interface and set up as its own documentation advises."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]
TAGS = ("rare", "few", "some", "most", "far_few", "far_some")


class Row(NamedTuple):
    number: int
    text: str
    vector: Vector
    tags: list[str]


class Store(Protocol):
    """A search returns the texts of the ten best rows."""

    efforts: Sequence[int]
    """Values of the setting that trades speed for recall."""

    def __init__(self, folder: Path, dimension: int) -> None: ...

    def load(self, rows: Iterable[Row]) -> None:
        """Store all, and build whatever indexes searches need."""

    def write(self, row: Row) -> None: ...

    def search(self, vector: Vector, tag: str | None, effort: int | None) -> list[str]:
        """With no `effort`, at default settings."""
