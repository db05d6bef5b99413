"""Finding the log that a command names."""

import os
from pathlib import Path

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.log.audit import InvalidLine, audit
from jotto_p2p.core.storage.files import read_up_to
from jotto_p2p.core.storage.home import Home


def read_copies(home: Home, *given: str | None) -> dict[str, bytes]:
    """Copies of a log, each given by its path, its game's id, or as None for the latest."""
    paths = (_locate(home, each) for each in given)
    return {str(path): read_up_to(Path(path), limits.LOG_BYTES) for path in paths}


def _locate(home: Home, given: str | None) -> str | Path:
    # A path that names no file must not fall back on our own copy, whose name is much the same.
    logs = home.find_logs(given) if given is None or given.isalnum() else []
    if given is not None and (not given.isalnum() or os.path.exists(given)):  # noqa: PTH110
        return given
    if given is not None and not logs:
        raise UsageError(
            f"there is no such game or file: {given}", hint="`jotto history` lists your games."
        )
    for log in logs:
        try:
            audit({"": read_up_to(log, limits.LOG_BYTES)})
        except InvalidLine as invalid:
            # No game at all. One that is damaged further on is reported as invalid.
            if invalid.where.line == 1:
                home.warn_of_damage(log, str(invalid))
                continue
        return log
    raise UsageError(f"there is no game in {home.games}", hint="Name a log, or play a game first.")
