"""The rows that stand for the database and for each of its collectives."""

from typing import NamedTuple

from hivemem.model import times
from hivemem.sql.table import Index, Table

NUM_BITS = 32
"""An experience's number is its collective's number followed by this many bits of its own."""
LARGEST_DRIFT = 86_400 * times.SECOND
"""How far ahead of this machine a peer may move the clock. A day covers a wrong time zone."""


class Instance(NamedTuple):
    id: bytes
    last_cid: int
    """Numbers of deleted collectives are never used again."""


class CollectiveRow(NamedTuple):
    """A collective. Each write locks this row, so its log numbers commit in order."""

    cid: int
    id: bytes
    name: str
    purpose: str
    """Empty for a user's collective; otherwise what hivemem itself keeps in it."""
    owner: str | None
    created_at: int
    embedder: str | None
    recipe: str | None
    dimension: int | None
    epoch: int = 0
    """How many times the collective has been re-embedded."""
    seq: int = 0
    """The number of the last entry of its audit chain, whose hash is `hash`."""
    hash: bytes = bytes(32)
    floor: int = 0
    """The change log has been trimmed up to and including this entry."""
    clock: int = 0
    """The hybrid logical clock's last stamp."""
    numbered: int = 0
    """How many experience numbers it has given out."""
    size: int = 0
    """Experiences in the search indexes, whatever their state."""
    words: int = 0
    """The total number of keyword terms in those experiences."""
    passages: int = 0
    """How many vectors of later passages it has stored in this epoch, dropped ones included."""
    corrected: int = 0
    """0 if it has never had a `supersedes` relation, which saves each search a query."""
    cached: int = 0
    """The bytes in its cache, so that a `put` need not add them up."""
    fence: int | None = 0
    """Always `clock + epoch`, which the database enforces. Release 1 does not know of it, so a
    process that was open during the upgrade cannot write, which would damage the indexes."""

    def clock_at(self, now: int) -> int:
        """The clock that dates edits. One that a wrong system time left far ahead is ignored."""
        return self.clock if self.clock <= now + 2 * LARGEST_DRIFT else now

    @property
    def embedded_by(self) -> tuple[str | None, str | None, int | None]:
        """Equal for collectives whose vectors come from the same model at the same place."""
        return self.embedder, self.recipe, self.dimension

    @property
    def numbers(self) -> range:
        """The numbers that its experiences may have."""
        return range(self.cid << NUM_BITS, (self.cid + 1) << NUM_BITS)


INSTANCE = Table("instance", Instance, key=("id",), shared=True)
COLLECTIVES = Table(
    "collectives",
    CollectiveRow,
    key=("cid",),
    indexes=[Index(("purpose", "name"), unique=True), Index(("owner",))],
    shared=True,
    narrow=True,
    defaults={"passages": "0", "corrected": "1", "cached": "0"},
    fence="clock + epoch",
)
