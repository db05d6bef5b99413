"""Writing so that a crash leaves the old file or the new, and reading no more than a limit."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jotto_p2p.errors import JottoError, UsageError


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


def replace_file(path: Path, data: bytes, *, scratch: Path | None = None) -> None:
    """Write a file that only its owner can read. The draft lies in `scratch`, or beside it."""
    with saving(path):
        descriptor, name = tempfile.mkstemp(dir=scratch or path.parent, suffix=".draft")
        draft = Path(name)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if sys.platform != "win32":  # There a folder can't be opened, or synced.
            folder = os.open(path.parent, os.O_RDONLY)
            try:
                os.fsync(folder)
            finally:
                os.close(folder)


def read_up_to(path: Path, limit: int) -> bytes:
    """The file, cut off one byte past the limit, so that an endless one is refused at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise UsageError(
            f"can't open {path}: {error.strerror}", "Check that the path names a file you can read."
        ) from None
