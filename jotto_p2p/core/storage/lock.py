"""Letting one process at a time hold a seat or a room."""

from contextlib import suppress
from pathlib import Path

import filelock

from jotto_p2p.core.storage.files import saving, stamp


class Lock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = filelock.FileLock(path, thread_local=False)
        self._inode: tuple[int, ...] = ()  # Of the file, while we have it locked.

    def hold(self) -> bool:
        """Take the lock or keep it. One whose file was deleted keeps nobody out, so is renewed."""
        if not self._held():
            self.release()
            with saving(self._path), suppress(TimeoutError):
                self._lock.acquire(blocking=False)
                self._inode = stamp(self._path)[:1]
        return self._lock.is_locked

    def _held(self) -> bool:
        return self._lock.is_locked and stamp(self._path)[:1] == self._inode

    def release(self, for_good: bool = False) -> None:
        held = self._held()
        self._lock.release()
        if held and for_good:
            with suppress(OSError):
                self._path.unlink()
