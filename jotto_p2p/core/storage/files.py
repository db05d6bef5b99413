"""Writing so that a crash leaves the old file or the new, and reading no more than a limit."""

import os
import secrets
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from jotto_p2p.core import limits
from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.log.entries import decode

_HELD_OPEN_SECONDS = 2
_BINARY = getattr(os, "O_BINARY", 0)  # Or Windows would rewrite line ends.
_T = TypeVar("_T")
SAVED_IS_SAFE = (
    "What was saved is safe. `jotto resume` goes on with a game, and `jotto room --resume` with a "
    "room."
)
UNEXPECTED_CONTENT = "it doesn't hold what jotto keeps there"


class SaveError(JottoError):
    """A write failed, or may not be made. What was saved before is safe."""


@contextmanager
def saving(path: Path) -> Iterator[None]:
    """Turn an error of the system into a `SaveError` that names the path."""
    try:
        yield
    except OSError as error:
        raise SaveError(
            f"can't save to {path}: {error.strerror or error}",
            hint="Free some disk space or fix the permissions; JOTTO_HOME names another folder. "
            f"{SAVED_IS_SAFE}",
        ) from None


@contextmanager
def opening(path: Path) -> Iterator[None]:
    """Turn an error of the system into a `UsageError` that names the path."""
    try:
        yield
    except OSError as error:
        raise UsageError(
            f"can't open {path}: {error.strerror}",
            hint="Check that the path names a file you can read.",
        ) from None


def retry_while_held_open(action: Callable[[], _T]) -> _T:
    """Run the action, and on Windows retry while a virus scanner or the like has the file."""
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
def temporary_file(folder: Path) -> Iterator[tuple[Path, BinaryIO]]:
    """A new file that only its owner can read. On Windows, `tempfile` hangs if it can't be made."""
    path = folder / f"{secrets.token_hex(8)}.draft"
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            yield path, file
    finally:
        with suppress(SaveError):
            remove(path)


def make_folder(folder: Path) -> None:
    with saving(folder):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def names_in(folder: Path) -> list[Path]:
    with opening(folder):
        return sorted(folder.iterdir())


def remove(path: Path) -> None:
    with saving(path):
        retry_while_held_open(lambda: path.unlink(missing_ok=True))


def free_name_beside(path: Path) -> Path:
    """Where to set aside a file that is in the way, and that may hold something of value."""
    names = (path.with_name(f"{path.name}.set-aside-{n}") for n in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path) -> None:
    with saving(path):
        retry_while_held_open(lambda: path.rename(free_name_beside(path)))


def replace_file(
    path: Path,
    data: bytes,
    *,
    scratch: Path | None = None,
    aside: Path | None = None,
    synced: bool = True,
) -> None:
    """Write a file whole, or not at all. The data is first written in `scratch`, or beside it.

    The old file moves to `aside`, if that is given. Unless it is `synced`, a power cut may lose it.
    """
    with saving(path), temporary_file(scratch or path.parent) as (draft, file):
        file.write(data)
        file.flush()
        if synced:
            sync(file.fileno())
        file.close()
        if aside:
            retry_while_held_open(lambda: path.rename(aside))
        retry_while_held_open(lambda: draft.replace(path))
        if synced and sys.platform != "win32":  # There a folder can't be opened, or synced.
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                sync(folder)
            finally:
                os.close(folder)


def write_new_file(path: Path, data: bytes) -> None:
    """Write a file that doesn't exist yet. On an `OSError`, no part of it is left."""
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def append_to(path: Path, before: bytes, more: bytes) -> bool:
    """Add to a file and sync it, but only if it holds exactly `before`. Says whether it did."""
    try:
        descriptor = retry_while_held_open(lambda: os.open(path, os.O_RDWR | _BINARY))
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
    """The file's inode, size and time. These show a change for less than reading it costs."""
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_ino, status.st_size, status.st_mtime_ns


def read_up_to(path: Path, limit: int) -> bytes:
    """The file, cut off one byte past the limit, so that an endless one is refused at once."""
    with opening(path):
        return read_start(path, limit + 1)


def read_start(path: Path, size: int) -> bytes:
    """At most so many bytes of a file. Raises `OSError`."""
    with retry_while_held_open(lambda: path.open("rb")) as file:
        # A read sets aside room for all that it asks for, which is slow with a high limit.
        small = min(size, 2**16)
        data = file.read(small)
        return data + file.read(size - small) if len(data) == small else data


def read_json(path: Path, kind: type[_T], limit: int = limits.LOG_BYTES) -> _T:
    """What a stored file holds. Raises `UsageError` if it can't be read, or else `Invalid`."""
    return decode(read_up_to(path, limit), msgspec.json.Decoder(kind))
