"""The handle on cached blobs."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from hivemem.errors import ConflictError, StorageError, ValidationError
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.model import validate
from hivemem.model.cache import CacheStats
from hivemem.model.ids import Id, to_uuid
from hivemem.records import cache, settings
from hivemem.records.authorship import own
from hivemem.records.experiences import dependents

BLOB_BYTES = 256 << 20  # The cache's default size. A blob is compressed whole, in memory.
MOST_SOURCES = 10_000  # Bounds the rows that one `put` checks while it holds the write lock.


class Cache:
    """Keeps binary data that was computed from experiences. Get it from `project.cache`.

    A typical blob is a model's precomputed KV cache. Its key is a `model` together with either an
    `experience` or a `prefix`. When the cache is full, the least recently used blobs are dropped.
    """

    def __init__(self, actor: Actor) -> None:
        self._actor = actor

    def put(
        self,
        data: bytes | bytearray | memoryview,
        *,
        model: str,
        experience: Id | None = None,
        version: int | None = None,
        prefix: str | None = None,
        sources: Iterable[Id] = (),
    ) -> None:
        """Cache a blob until its experience or one of its sources changes.

        Args:
            data: The blob, of up to 256 MiB.
            model: The name of the model that it was computed for.
            experience: The id of the experience that it was computed from.
            version: The version of that experience that you read.
            prefix: Your own hash of a prompt's prefix, as the key in place of `experience`.
            sources: The ids of any other experiences that the blob depends on.

        Raises:
            ConflictError: The experience is not at `version`.
        """
        key = _key(model, experience, prefix)
        version, ids = _version(key, version), _sources(key, sources)
        compressed = _compressed(data)
        with self._actor.write() as write:
            rows = dependents.required(write, ids)
            if version is not None and version != rows[0].version:
                raise ConflictError(
                    f"experience {to_uuid(ids[0])} is at version {rows[0].version}, not {version}"
                )
            cache.put(write, key, compressed, ids)

    def get(
        self,
        *,
        model: str,
        experience: Id | None = None,
        version: int | None = None,
        prefix: str | None = None,
    ) -> bytes | None:
        """Return the blob under this key, or None if there is none.

        It looks for a blob that this handle put, and then for one that the owner or the
        experience's own agent put. With `version`, it returns None unless the experience is at that
        version.
        """
        key = _key(model, experience, prefix)
        version, writers = _version(key, version), [self._actor.agent, None]
        with self._actor.read() as view:
            if key.experience:
                row = view.find(EXPERIENCES, key.experience)
                if row is None or version not in (None, row.version):
                    return None
                writers.append(row.agent)
            if (found := cache.find(view, key, writers)) is None:
                return None
            entry, compressed = found
            up_to_date = view.state.store.engine.read_only or cache.is_latest(view, entry)
        if not up_to_date:
            # Failing to record the use, as on a full disk, must not fail the read.
            with suppress(StorageError), self._actor.write() as write:
                cache.note_use(write, entry)
        try:
            return zlib.decompress(compressed)
        except zlib.error as error:
            raise StorageError(f"a cached blob is damaged ({error}): put it again") from None

    def delete(
        self, *, model: str, experience: Id | None = None, prefix: str | None = None
    ) -> bool:
        """Drop the blob that this handle put under this key, and return whether there was one."""
        key = _key(model, experience, prefix)
        with self._actor.write() as write:
            return bool(cache.drop(write, [key.id_for(write.agent)]))

    def clear(self) -> int:
        """Drop all of this agent's blobs, and return how many. The owner drops everyone's."""
        with self._actor.write() as write:
            entries = write.stored(cache.ENTRIES, own(write))
            return cache.drop(write, [entry.id for entry in entries])

    def stats(self) -> CacheStats:
        """Return the number and size of this agent's blobs. The owner counts everyone's."""
        with self._actor.read() as view:
            return CacheStats(*cache.usage(view, own(view)), cache.limit(view))

    def set_limit(self, size: int) -> None:
        """Set the cache's size in bytes, and drop what does not fit. Owner only.

        The limit starts at 256 MiB, and counts the blobs as compressed.
        """
        size = validate.integer("size", size)
        with self._actor.write() as write:
            settings.put(write, cache.SETTING, size)
            cache.shrink(write, size)


def _key(model: object, experience: object, prefix: object) -> cache.Key:
    if (experience is None) == (prefix is None):
        raise ValidationError("a cache key needs either experience or prefix, and not both")
    return cache.Key(
        validate.name("model", model),
        validate.optional(validate.identifier, "experience", experience),
        validate.optional(validate.name, "prefix", prefix),
    )


def _version(key: cache.Key, version: object) -> int | None:
    if version is not None and key.experience is None:
        raise ValidationError("version goes with experience, not with prefix")
    return validate.optional(validate.integer, "version", version)


def _sources(key: cache.Key, sources: object) -> list[bytes]:
    """The key's own experience comes first."""
    given = list(islice(validate.several("sources", sources), MOST_SOURCES + 1))
    if len(given) > MOST_SOURCES:
        raise validate.refusal("sources", f"is over the limit of {MOST_SOURCES:,} entries", given)
    ids = [key.experience, *(validate.identifier("sources", id) for id in given)]
    return [id for id in dict.fromkeys(ids) if id]


def _compressed(data: object) -> bytes:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise validate.refusal("data", "must be bytes", data)
    view = memoryview(data)
    if view.nbytes > BLOB_BYTES:
        raise ValidationError(
            f"data is over the limit of {BLOB_BYTES:,} bytes (it has {view.nbytes:,})"
        )
    return zlib.compress(view if view.c_contiguous else view.tobytes(), 1)
