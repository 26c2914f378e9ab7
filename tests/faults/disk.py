"""A disk under SQLite that fails on demand, and knows what a power cut would leave on it."""

import os
from collections import defaultdict
from pathlib import Path

import apsw

SECTOR = 512


class Disk(apsw.VFS):
    def __init__(self):
        self.name = f"faulty-{os.urandom(4).hex()}"
        super().__init__(self.name, "")
        self.before = lambda operation: None
        """Is called before each "read", "write" and "sync", and may raise."""
        self.synced = defaultdict(bytearray)
        self.unsynced = defaultdict(list)

    def xOpen(self, name, flags):
        return File(self, name, flags)

    def xDelete(self, path, sync_folder):
        self.synced.pop(path, None)
        self.unsynced.pop(path, None)
        return super().xDelete(path, sync_folder)

    def cut_power(self, folder, chance):
        """Copy out the files as synced, with none, some or torn parts of the later writes."""
        folder.mkdir()
        share = chance.choice([0, 0.5, 0.9])
        for path in sorted({*self.synced, *self.unsynced} - {None}):
            image = self.synced[path].copy()
            for offset, data in self.unsynced[path]:
                if chance.random() < share:
                    torn = data and chance.random() < 0.1
                    _apply(image, offset, data[:SECTOR] if torn else data)
            (folder / Path(path).name).write_bytes(image)


class File(apsw.VFSFile):
    def __init__(self, disk, name, flags):
        self._disk = disk
        self._path = name.filename() if isinstance(name, apsw.URIFilename) else name
        super().__init__("unix" if os.name == "posix" else "win32", name, flags)

    def xRead(self, amount, offset):
        self._disk.before("read")
        return super().xRead(amount, offset)

    def xWrite(self, data, offset):
        self._disk.before("write")
        super().xWrite(data, offset)
        self._disk.unsynced[self._path].append((offset, bytes(data)))

    def xTruncate(self, size):
        super().xTruncate(size)
        self._disk.unsynced[self._path].append((size, None))

    def xSync(self, flags):
        self._disk.before("sync")
        for offset, data in self._disk.unsynced.pop(self._path, ()):
            _apply(self._disk.synced[self._path], offset, data)


def _apply(image, offset, data):
    image += bytes(max(0, offset - len(image)))
    if data is None:
        del image[offset:]
    else:
        image[offset : offset + len(data)] = data
