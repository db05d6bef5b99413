"""Writing so that a crash leaves the old file or the new, and reading no more than a limit."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

from jotto_p2p.errors import JottoError, UsageError

_HELD_OPEN_SECONDS = 2
_BINARY = getattr(os, "O_BINARY", 0)  # Or Windows would rewrite line ends.
_T = TypeVar("_T")


class SaveError(JottoError):
    def __init__(self, path: Path, error: OSError) -> None:
        super().__init__(
            f"can't save to {path}: {error.strerror or error}",
            "Free some disk space or fix the permissions; JOTTO_HOME names another folder. "
            "A game under way is safe, and `jotto resume` goes on with it.",
        )


@contextmanager
def saving(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(path, error) from None


def patiently(action: Callable[[], _T]) -> _T:
    """Windows denies access while another program, such as a virus scanner, has the file open."""
    if sys.platform == "win32":
        deadline = time.monotonic() + _HELD_OPEN_SECONDS
        while time.monotonic() < deadline:
            with suppress(PermissionError):
                return action()
            time.sleep(0.02)
    return action()


def sync(descriptor: int) -> None:
    if sys.platform == "darwin":  # There `fsync` stops at the drive's cache.
        import fcntl

        with suppress(OSError):  # Not every file system can do better.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


@contextmanager
def draft_in(folder: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file that only its owner can read. On Windows, `tempfile` hangs if it can't be made."""
    path = folder / f"{secrets.token_hex(8)}.draft"
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield path, file
    finally:
        with suppress(SaveError):
            remove(path)


def remove(path: Path) -> None:
    with saving(path):
        patiently(lambda: path.unlink(missing_ok=True))


def replace_file(
    path: Path, data: bytes, *, scratch: Path | None = None, aside: Path | None = None
) -> None:
    """The draft lies in `scratch`, or beside the file. The old file moves to `aside`, if given."""
    with saving(path), draft_in(scratch or path.parent) as (draft, file):
        file.write(data)
        file.flush()
        sync(file.fileno())
        file.close()
        if aside:
            patiently(lambda: path.rename(aside))
        patiently(lambda: draft.replace(path))
        if sys.platform != "win32":  # There a folder can't be opened, or synced.
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                sync(folder)
            finally:
                os.close(folder)


def append_to(path: Path, before: bytes, more: bytes) -> bool:
    """Add to a file and sync it, but only if it holds exactly `before`. Says whether it did."""
    try:
        descriptor = patiently(lambda: os.open(path, os.O_RDWR | _BINARY))
    except FileNotFoundError:
        return False
    try:
        if os.read(descriptor, len(before) + 1) != before:
            return False
        try:
            while more:
                more = more[os.write(descriptor, more) :]
            sync(descriptor)
        except OSError:
            os.ftruncate(descriptor, len(before))  # Half a line would make a log invalid.
            raise
    finally:
        os.close(descriptor)
    return True


def stamp(path: Path) -> tuple[int, ...]:
    """Changes when the file does, at a fraction of the cost of reading it."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def read_up_to(path: Path, limit: int) -> bytes:
    """The file, cut off one byte past the limit, so that an endless one is refused at once."""
    try:
        with patiently(lambda: path.open("rb")) as file:
            # A read sets aside room for all that it asks for, which is slow with a high limit.
            data = file.read(small := min(limit, 2**16))
            return data + file.read(limit + 1 - small) if len(data) == small else data
    except OSError as error:
        raise UsageError(
            f"can't open {path}: {error.strerror}", "Check that the path names a file you can read."
        ) from None
