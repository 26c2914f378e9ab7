"""Finds the memories whose files have changed or gone since they were recorded.

Contents are compared where the memory has digests, so a checkout or a new clone marks nothing.
Otherwise the times of modification decide. Files outside the work tree are never looked at.
A database may serve several repositories, so the digests also say which one they were taken in.
"""

import hashlib
import os
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from stat import S_ISREG
from typing import Literal, TypeAlias
from uuid import UUID

from hivemem.flows.work_tree import WorkTree
from hivemem.kernel.experience_row import EXPERIENCES
from hivemem.kernel.store import Actor
from hivemem.model.experience import Experience
from hivemem.records import file_digests
from hivemem.records.file_digests import DIGEST_BYTES, Baseline

Change: TypeAlias = Literal["changed", "gone"]
READ_BYTES = 4 << 20  # More than any source file. A larger one is known by its size and start.
_REPOSITORY = bytes(DIGEST_BYTES)  # The key under which the repository's name is stored.
_ABSENT, _NOT_A_FILE = bytes(DIGEST_BYTES), b"\1" * DIGEST_BYTES


def remember_files(actor: Actor, tree: WorkTree, memory: Experience) -> None:
    """Store the digests of the memory's files as they are now, to compare with later."""
    files = _Files(tree)
    digests = {_digest(name.encode()): now for name in memory.files if (now := files.digest(name))}
    if digests:
        digests[_REPOSITORY] = files.repository
        with actor.write() as write:
            row = write.find(EXPERIENCES, memory.id.bytes)
            if row and row.version == memory.version:  # Else it was rewritten or hidden meanwhile.
                file_digests.save(write, row.id, digests)


def find(
    actor: Actor, tree: WorkTree, memories: Sequence[Experience]
) -> dict[UUID, dict[str, Change]]:
    """For each stale memory, what became of its files."""
    memories = [memory for memory in memories if memory.files]
    if not memories:
        return {}
    with actor.read() as view:
        baselines = file_digests.baselines(view, [memory.id.bytes for memory in memories])
    files, stale = _Files(tree), {}
    for memory in memories:
        since = baselines.get(memory.id.bytes)
        if not (since and files.are_those_of(since)):
            continue
        changes = {name: files.change(name, since) for name in memory.files}
        if found := {name: change for name, change in changes.items() if change}:
            stale[memory.id] = found
    return stale


def in_words(changes: dict[str, Change], show: Callable[[str], str] = str) -> str:
    """As in "src/a.py has changed, and 2 more"."""
    name, change = next(iter(changes.items()))
    more = f", and {len(changes) - 1} more" if len(changes) > 1 else ""
    return f"{show(name)} has {change}{more}"


class _Files:
    """Reads each file at most once."""

    def __init__(self, tree: WorkTree) -> None:
        self._tree = tree
        self._digests: dict[str, bytes | None] = {}

    @cached_property
    def repository(self) -> bytes:
        return _digest(os.fsencode(self._tree.repository_name()))

    def are_those_of(self, since: Baseline) -> bool:
        return self._tree.owns_database or since.digests.get(_REPOSITORY) in (None, self.repository)

    def digest(self, name: str) -> bytes | None:
        """None if the file is outside the tree or cannot be read."""
        if name not in self._digests:
            path = self._path(name)
            self._digests[name] = _contents_digest(path) if path else None
        return self._digests[name]

    def change(self, name: str, since: Baseline) -> Change | None:
        then = since.digests.get(_digest(name.encode()))
        if then is None:
            path = self._path(name)
            return _change_by_time(path, since.written_at) if path else None
        if self.digest(name) in (None, then):
            return None
        return "gone" if self.digest(name) == _ABSENT else "changed"

    def _path(self, name: str) -> Path | None:
        inside = self._tree.relative(name)
        return None if inside is None else self._tree.root / inside


def _contents_digest(path: Path) -> bytes | None:
    try:
        if not S_ISREG((status := path.stat()).st_mode):
            return _NOT_A_FILE
        with path.open("rb") as file:
            start = file.read(READ_BYTES)
    except (FileNotFoundError, NotADirectoryError):
        return _ABSENT
    except OSError:
        return None
    # Git may give each checkout its own line endings.
    return _digest(b"%d " % (status.st_size - len(start)) + start.replace(b"\r\n", b"\n"))


def _change_by_time(path: Path, written_at: int) -> Change | None:
    """Compares modification times, for a file that has no stored digest.

    Removing a file modifies its folder. So if the file is missing and its folder is older than the
    memory, the file was never there, and the memory may be about another repository.
    """
    try:
        nearest = next(one for one in (path, *path.parents) if os.path.lexists(one))
        status = nearest.stat()
    except OSError:
        return None
    if status.st_mtime_ns // 1000 <= written_at:
        return None
    if nearest != path:
        is_glob = any(sign in str(path.relative_to(nearest)) for sign in "*?")
        return None if is_glob else "gone"
    return "changed" if S_ISREG(status.st_mode) else None


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()[:DIGEST_BYTES]
