"""Notices when the files under an open connection are no longer the ones that it opened."""

import os
import weakref
from pathlib import Path

from hivemem.errors import StorageError


class FileIdentity:
    """Uses `stat` alone, because closing any descriptor of these files would drop SQLite's locks.

    A second SQLite library in this process, such as the sqlite3 module, cannot see our locks. When
    it closes the file it thinks it is the last user, and deletes the live write-ahead log (WAL).
    Another process does the same once this one has copied the files, and so dropped its locks.
    """

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self._path = path
        self._wal = f"{path}-wal"
        self._inode: int | None = None
        # A process's connections share one WAL index, so if one lost its WAL, a new one is unsafe.
        for reference in _OPEN_FILES.copy():
            if (other := reference()) and other._path == path:
                other.require_wal()
        self._opened_stat = self._current_stat() if read_only else None
        self.immutable = (
            read_only and self._wal_inode() is None and not os.access(path.parent, os.W_OK)
        )
        """True if no WAL exists and none can be made, so the file must be read without locks."""

    def remember_wal(self) -> None:
        """Call once the connection has read. From then on its lock keeps the WAL in place."""
        self._inode = None if self.immutable else self._wal_inode()
        _OPEN_FILES.add(weakref.ref(self, _OPEN_FILES.discard))

    def forget_wal(self) -> None:
        self._inode = None

    @property
    def wal_replaced(self) -> bool:
        # Another thread may close the connection between the two reads of `_inode`.
        return self._wal_inode() != self._inode and self._inode is not None

    @property
    def changed(self) -> bool:
        """Someone who may write to the folder has opened or changed an immutable file."""
        return self.immutable and self._current_stat() != self._opened_stat

    @property
    def wal_bytes(self) -> int:
        status = _status(self._wal)
        return status.st_size if status else 0

    def require_wal(self) -> None:
        if self.wal_replaced:
            raise StorageError(
                f"the write-ahead log of {self._path} was removed while in use, so this call was"
                " refused. That happens when this process copies or reads the database's files, as"
                " shutil.copytree does, or opens them with another SQLite library, such as sqlite3."
                " Close the database and open it again. To copy it, use db.backup."
            )

    def _wal_inode(self) -> int | None:
        status = _status(self._wal)
        return status.st_ino if status else None

    def _current_stat(self) -> object:
        status = _status(str(self._path))
        return self._wal_inode(), status and (status.st_ino, status.st_size, status.st_mtime_ns)


_OPEN_FILES: set[weakref.ref[FileIdentity]] = set()


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 - cheaper, and run by every transaction
    except OSError:
        return None
