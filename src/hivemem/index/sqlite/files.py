"""The folder beside a database that holds its collectives' snapshots.

A snapshot is written in a draft folder, and then moved into place. The draft is made before any of
its contents are read. So once `remove` has returned, nothing read before it can be published, and
that is what keeps an erased vector from coming back after a compaction.
"""

import os
import shutil
import time
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from fnmatch import fnmatch
from pathlib import Path
from typing import Literal

from hivemem.kernel.store import CollectiveState, Store

ABANDONED_SECONDS = 30
"""A builder touches its draft between steps, each far shorter than this, unless it was killed."""


def path_of(state: CollectiveState, suffix: str) -> Path | None:
    """None for a database in memory."""
    folder = _folder_of(state.store)
    return folder / f"{state.collective.cid}.{suffix}" if folder else None


def collectives_with_files(store: Store) -> set[int]:
    """The numbers of the collectives that have a snapshot or a draft of one."""
    with suppress(OSError):
        if folder := _folder_of(store):
            stems = (one.name.partition(".")[0] for one in folder.iterdir())
            return {int(stem) for stem in stems if stem.isdecimal()}
    return set()


@contextmanager
def draft(state: CollectiveState, purpose: Literal["load", "rebuild"]) -> Iterator[Path | None]:
    """A new folder, or None where none can be made."""
    folder = path_of(state, f"{os.urandom(8).hex()}.{purpose}")
    try:
        if folder and not state.store.engine.read_only:
            with suppress(OSError):
                folder.parent.mkdir(exist_ok=True)
                folder.mkdir(0o700)
        yield folder if folder and os.path.isdir(folder) else None  # noqa: PTH112 - never raises
    finally:
        if folder:
            shutil.rmtree(folder, ignore_errors=True)


def publish(state: CollectiveState, file: Path, suffix: str) -> Path:
    """Move a file out of a draft. Checksums catch one that a power cut left unfinished."""
    # It reveals the vectors, so it is no more readable than the database.
    file.chmod(Path(state.store.engine.location).stat().st_mode & 0o666)
    return file.replace(file.parent.with_name(f"{state.collective.cid}.{suffix}"))


def is_being_rebuilt(state: CollectiveState) -> bool:
    with suppress(OSError):
        ages = (time.time() - one.stat().st_mtime for one in _matching(state, "*.rebuild"))
        return any(abs(age) < ABANDONED_SECONDS for age in ages)
    return False


def remove(state: CollectiveState, keep: Collection[Path] = ()) -> None:
    """Remove a collective's snapshot and all drafts of one."""
    for _ in range(3):  # A draft may be published, and another begun from it, during a pass.
        for path in set(_matching(state, "*")).difference(keep):
            shutil.rmtree(path, ignore_errors=True)
            with suppress(OSError):
                path.unlink()


def _folder_of(store: Store) -> Path | None:
    database = getattr(store.engine, "path", None)
    return Path(f"{database}-index") if database else None


def _matching(state: CollectiveState, pattern: str) -> list[Path]:
    """The pattern is matched apart from the number, or each collective would compile its own."""
    with suppress(OSError):
        if stem := path_of(state, ""):
            own = (one for one in stem.parent.iterdir() if one.name.startswith(stem.name))
            return [one for one in own if fnmatch(one.name.removeprefix(stem.name), pattern)]
    return []
