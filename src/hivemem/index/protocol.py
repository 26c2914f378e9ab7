"""What search needs from a backend. Experiences are known here by their numbers."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from hivemem.kernel.collective_row import CollectiveRow
    from hivemem.kernel.experience_row import ExperienceRow
    from hivemem.kernel.filters import Selection
    from hivemem.kernel.store import CollectiveState, Store
    from hivemem.kernel.view import View
    from hivemem.kernel.write import Write
    from hivemem.sql.engine import Tx

    Floats: TypeAlias = NDArray[np.float32]
    Ints: TypeAlias = NDArray[np.int64]
else:
    Floats = Ints = object  # Opening a database must not wait for numpy.

NOT_A_PASSAGE = (
    "NOT EXISTS (SELECT 1 FROM passages p WHERE p.cid = {cid} AND p.num = v.num"
    " AND v.part > 0 AND v.part < length(p.bounds) / 8)"
)
"""SQL for `problems`: the vector `v` is not that of one of its experience's later passages.
Fill in its collective's number."""


class Vectors(Protocol):
    def create(self, tx: Tx) -> None:
        """Add the tables to a new database."""

    def allow_passages(self, tx: Tx) -> None:
        """Migrate the tables of format 1, which hold one vector for each experience."""

    def prepare(self, tx: Tx, collective: CollectiveRow) -> None:
        """Set up storage for the vectors of a collective that has a dimension."""

    def destroy(self, write: Write) -> None:
        """Remove all of a collective's vectors, and their storage."""

    def add(self, write: Write, nums: Sequence[int], vectors: Floats) -> None:
        """Store vectors, exactly as given, for experiences that have none."""

    def add_passages(
        self, write: Write, places: Sequence[tuple[int, int]], vectors: Floats
    ) -> None:
        """Store the vectors of later passages, each at an experience's number and a part from 1."""

    def drop(self, write: Write, nums: Sequence[int]) -> None:
        """Remove all the vectors of these experiences."""

    def fetch(self, view: View, nums: Sequence[int]) -> dict[int, bytes]:
        """Little-endian float32 vectors, of those that have one."""

    def fetch_passages(self, view: View, nums: Sequence[int]) -> list[tuple[int, bytes]]:
        """The vectors of later passages, each with its experience's number, in order."""

    def nearest(
        self, view: View, query: Floats, k: int, selection: Selection
    ) -> list[tuple[ExperienceRow, float]]:
        """The min(k, matches) rows closest to a unit vector, best first, with exact cosines.

        A row with several passages appears once, with the cosine of the closest.
        """

    def problems(self, view: View) -> list[str]:
        """Vectors with no experience or of the wrong length, and a damaged index."""

    def needing_compaction(self, store: Store, listed: list[CollectiveRow]) -> list[CollectiveRow]:
        """The collectives for which `compact` may have work. It runs no SQL."""

    def compact(self, state: CollectiveState) -> None:
        """Leave no trace of dropped vectors in anything that the index keeps outside the rows."""


class Document(NamedTuple):
    posting: int
    """An experience's number, shifted left by 8 bits that hold its length."""
    tokens: Sequence[str]
    """Distinct. A token holds no white space, quote, backslash or ASCII capital."""


class Keywords(Protocol):
    def create(self, tx: Tx) -> None: ...

    def destroy(self, write: Write) -> None: ...

    def add(self, write: Write, documents: Sequence[Document]) -> None: ...

    def drop(self, write: Write, nums: Sequence[int]) -> None: ...

    def postings(self, view: View, token: str, start: int) -> Ints:
        """The postings that have the token, ascending, of the documents from number `start` on."""

    def frequencies(self, view: View, tokens: Sequence[str], limit: int) -> dict[str, int]:
        """How many documents have each token, counted no further than `limit`."""

    def indexed(self, view: View) -> Ints:
        """The numbers of all the collective's documents, ascending."""

    def compact(self, tx: Tx) -> None:
        """Leave no trace of dropped documents."""


class Indexes(NamedTuple):
    vectors: Vectors
    keywords: Keywords
