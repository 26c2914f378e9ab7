"""Blobs that can be computed again. They stay in this database: no log, export or peer has them."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import NamedTuple

from hivemem.errors import ValidationError
from hivemem.kernel.access import visibility
from hivemem.kernel.experience_row import EXPERIENCES, ExperienceRow
from hivemem.kernel.record_type import Edit
from hivemem.kernel.view import View
from hivemem.kernel.write import Write
from hivemem.model import ids
from hivemem.records import settings
from hivemem.sql.clause import TRUE, Clause
from hivemem.sql.engine import Tx
from hivemem.sql.table import Index, Table

SETTING = "cache_limit"
LIMIT = 256 << 20  # The default that the manual states.
OVERHEAD = 256
"""Bytes added to the size of each entry, so that the limit bounds tiny blobs too."""
EVICTION_BATCH = 200  # Entries for each query. A judgement: most puts evict only a few.
_fields_of = attrgetter(*EXPERIENCES.portable)


class EntryRow(NamedTuple):
    """Kept apart from its blob, so that noting a use rewrites only a few bytes."""

    id: bytes
    agent: str | None
    size: int
    used: int
    """Higher is more recent."""
    fence: int | None = 1
    """Stops release 1 from adding an entry that the collective's `cached` would not count."""


class BlobRow(NamedTuple):
    id: bytes
    data: bytes


class SourceRow(NamedTuple):
    id: bytes
    """The id of the entry that depends on the experience."""
    experience: bytes


ENTRIES = Table(
    "cache_entries", EntryRow, key=("id",), indexes=[Index(("used",))], narrow=True, fence="1"
)
BLOBS = Table("cache_blobs", BlobRow, key=("id",))
SOURCES = Table(
    "cache_sources",
    SourceRow,
    key=("id", "experience"),
    indexes=[Index(("experience",))],
    narrow=True,
)


class Key(NamedTuple):
    model: str
    experience: bytes | None
    prefix: str | None

    def id_for(self, agent: str | None) -> bytes:
        """Each agent has its own entry, so none can overwrite or probe another's."""
        return ids.derived(
            "blob", self.model, self.experience or b"", self.prefix or "", agent or ""
        )


def limit(view: View) -> int:
    return int(settings.get(view, SETTING, LIMIT))


def put(write: Write, key: Key, packed: bytes, sources: Sequence[bytes]) -> None:
    id, size, room = key.id_for(write.agent), len(packed) + OVERHEAD, limit(write)
    if size > room:
        raise ValidationError(
            f"data takes {size:,} bytes once compressed, over the cache's limit of {room:,}"
        )
    drop(write, [id])
    shrink(write, room - size)
    write.tx.insert(ENTRIES, [(write.cid, *EntryRow(id, write.agent, size, _last_use(write) + 1))])
    write.amend(cached=write.collective.cached + size)
    write.tx.insert(BLOBS, [(write.cid, id, packed)])
    write.tx.insert(SOURCES, [(write.cid, id, source) for source in sources])


def find(view: View, key: Key, writers: Sequence[str | None]) -> tuple[EntryRow, bytes] | None:
    """The first of these writers' entries under the key, with its blob.

    An entry is skipped unless the view can read all of its sources.
    """
    hidden = ~visibility.experience_at("experience", visibility.readable(view))
    for id in dict.fromkeys(map(key.id_for, writers)):
        one = Clause("r.id = ?", id)
        for entry in view.stored(ENTRIES, one):
            if not view.stored(SOURCES, one & hidden, limit=1):
                return next(((entry, blob.data) for blob in view.stored(BLOBS, one)), None)
    return None


def is_latest(view: View, entry: EntryRow) -> bool:
    return entry.used == _last_use(view)


def note_use(write: Write, entry: EntryRow) -> None:
    sql = "UPDATE cache_entries SET used = ? WHERE cid = ? AND id = ?"
    write.tx.execute(sql, (_last_use(write) + 1, write.cid, entry.id))


def usage(view: View, where: Clause) -> tuple[int, int]:
    """The number of matching entries, and their size in bytes."""
    sql = f"SELECT count(*), sum(r.size) FROM cache_entries r WHERE r.cid = ? AND {where.sql}"
    [(count, size)] = view.tx.rows(sql, (view.cid, *where.args))
    return count, int(size or 0)


def shrink(write: Write, room: int) -> None:
    """Evict the least recently used, until the rest take no more than `room`."""
    excess = write.collective.cached - room
    while excess > 0 and (oldest := write.stored(ENTRIES, order="r.used", limit=EVICTION_BATCH)):
        evicted = []
        for entry in oldest:
            if excess > 0:
                evicted.append(entry.id)
                excess -= entry.size
        drop(write, evicted)


def drop(write: Write, entries: list[bytes]) -> int:
    """Remove these entries and their blobs. Returns how many existed."""
    sql, args = "DELETE FROM {} WHERE cid = ? AND id = ANY(?)", (write.cid, entries)
    sizes = [size for (size,) in write.tx.rows(sql.format(ENTRIES.name) + " RETURNING size", args)]
    for table in (BLOBS, SOURCES):
        write.tx.execute(sql.format(table.name), args)
    write.amend(cached=write.collective.cached - sum(sizes))
    return len(sizes)


def collectives_miscounted(tx: Tx) -> set[int]:
    """Release 1 removes entries without counting them, if it was open during the upgrade."""
    sizes = dict(tx.rows("SELECT cid, sum(size) FROM cache_entries GROUP BY cid"))
    counts = dict(tx.rows("SELECT cid, cached FROM collectives WHERE cached <> 0"))
    return {cid for cid, _ in sizes.items() ^ counts.items()}


def recount(write: Write) -> None:
    write.amend(cached=usage(write, TRUE)[1])


def problems(view: View) -> Iterator[str]:
    # A version 1 database that is read in place has no count.
    if view.collective.cached != usage(view, TRUE)[1] and not view.state.store.engine.read_only:
        yield "the collective miscounts the bytes in its cache: `compact` counts them again"
    for table, other, column in (
        (ENTRIES, BLOBS, "id"),
        (BLOBS, ENTRIES, "id"),
        (SOURCES, ENTRIES, "id"),
        (SOURCES, EXPERIENCES, "experience"),
    ):
        found = f"EXISTS (SELECT 1 FROM {other.name} o WHERE o.cid = r.cid AND o.id = r.{column})"
        if count := view.count(table, ~Clause(found)):
            yield f"{count} {table.name} have no row in {other.name}"


def _last_use(view: View) -> int:
    return view.tx.value("SELECT max(used) FROM cache_entries WHERE cid = ?", (view.cid,)) or 0


def invalidate(write: Write, edits: Sequence[Edit[ExperienceRow]]) -> None:
    """A trigger. It drops the blobs that depend on an experience that was changed or erased."""
    # A merge from a replica can change any field without changing the version number.
    changed = [
        old.id for old, new in edits if old and (new is None or _fields_of(new) != _fields_of(old))
    ]
    if changed and (stale := write.stored(SOURCES, Clause("r.experience = ANY(?)", changed))):
        drop(write, [row.id for row in stale])
