"""Notices when the files under an open connection are no longer the ones that it opened."""

import os
import weakref
from pathlib import Path

from hivemem.errors import StorageError


class FileIdentity:
    """Uses `stat` alone, because closing any descriptor of these files would drop SQLite's locks.

    A second SQLite library in this process, such as the sqlite3 module, cannot see our locks. When
    it closes the file it takes itself for the last user, and removes the live write-ahead log.
    """

    def __init__(self, path: Path, *, read_only: bool) -> None:
        self._path = path
        self._log = f"{path}-wal"
        self._inode: int | None = None
        # Connections in one process share the index of the log, so a new one would be astray too.
        for other in [reference() for reference in _OPEN_FILES.copy()]:
            if other and other._path == path:
                other.require_log()
        self._stamp = self._current_stamp() if read_only else None
        self.frozen = (
            read_only and self._log_inode() is None and not os.access(path.parent, os.W_OK)
        )
        """No log exists and none can be made, so the file must be read without locks."""

    def settle(self) -> None:
        """Call once the connection has read. From then on its lock keeps the log in place."""
        self._inode = None if self.frozen else self._log_inode()
        _OPEN_FILES.add(weakref.ref(self, _OPEN_FILES.discard))

    def leave(self) -> None:
        self._inode = None

    @property
    def lost(self) -> bool:
        # Another thread may close the connection between the two looks at `_inode`.
        return self._log_inode() != self._inode and self._inode is not None

    @property
    def changed(self) -> bool:
        """Someone who may write to the folder has opened or changed a frozen file."""
        return self.frozen and self._current_stamp() != self._stamp

    @property
    def log_bytes(self) -> int:
        status = _status(self._log)
        return status.st_size if status else 0

    def require_log(self) -> None:
        if self.lost:
            raise StorageError(
                f"the write-ahead log of {self._path} was removed while in use, so this call was"
                " refused. Do not open the file with another SQLite library, such as sqlite3, in"
                " a process that has it open through hivemem. Close the database and open it again."
            )

    def _log_inode(self) -> int | None:
        status = _status(self._log)
        return status.st_ino if status else None

    def _current_stamp(self) -> object:
        status = _status(str(self._path))
        return self._log_inode(), status and (status.st_ino, status.st_size, status.st_mtime_ns)


_OPEN_FILES: set[weakref.ref[FileIdentity]] = set()


def _status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)  # noqa: PTH116 - cheaper, and run by every transaction
    except OSError:
        return None
