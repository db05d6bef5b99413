"""One seat's saved game: its public log, its private file, and the lock on the two."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, UsageError
from jotto_p2p.game.rules import Seat
from jotto_p2p.log.audit import InvalidLog, audit
from jotto_p2p.log.entries import decode
from jotto_p2p.log.referee import Referee
from jotto_p2p.storage.files import SaveError, read_up_to, replace_file, saving
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Private, Setup

if TYPE_CHECKING:
    from filelock import BaseFileLock


class SavedGame:
    def __init__(
        self, home: Home, log: Path, lock: "BaseFileLock", referee: Referee, private: Private
    ) -> None:
        self.log = log
        self.referee = referee
        self.private = private
        self._private_path: Path | None = _private_path(home, log)
        self._lock = lock
        with saving(log):
            self._file = log.open("ab", buffering=0)

    @staticmethod
    def create(home: Home, referee: Referee, seat: Seat, setup: Setup) -> "SavedGame":
        log = home.new_log(referee.id, seat)
        lock = _lock(home, log)
        assert lock, "the id covers a nonce that we have just made"
        private = Private(1, seat, setup)
        replace_file(_private_path(home, log), msgspec.json.encode(private))
        replace_file(log, _bytes_of(referee), scratch=home.open)
        return SavedGame(home, log, lock, referee, private)

    def append(self, line: bytes) -> None:
        """Return only once the line is on the disk."""
        if self._file.closed:
            raise SaveError(self.log, OSError("an earlier write failed"))
        rest = line + b"\n"
        try:
            while rest:
                rest = rest[self._file.write(rest) :]
            os.fsync(self._file.fileno())
        except OSError as error:
            with self._file, suppress(OSError):  # Half a line would make the log invalid.
                self._file.truncate(len(_bytes_of(self.referee)))
            raise SaveError(self.log, error) from None

    def update(self, **changes: Any) -> None:
        private = msgspec.structs.replace(self.private, **changes)
        if self._private_path:
            replace_file(self._private_path, msgspec.json.encode(private))
        self.private = private

    def retire(self) -> None:
        """Keep only the log: there is nothing left to resume."""
        if self._private_path:
            with saving(self._private_path):
                self._private_path.unlink(missing_ok=True)
            self._private_path = None

    def discard(self) -> None:
        """Remove a game that never began."""
        self.retire()
        self.close()
        with saving(self.log):
            self.log.unlink(missing_ok=True)

    def close(self) -> None:
        self._file.close()
        self._lock.release()
        if not self._private_path:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()


def resumable(home: Home, game: str | None = None) -> list[Path]:
    """The logs of the games that are still open, the latest first."""
    return [log for log in home.find_logs(game) if _private_path(home, log).exists()]


def reopen(home: Home, game: str | None) -> SavedGame:
    """Take the latest seat that matches `game` and that no other process holds."""
    problem = "there is no unfinished game" + (f" called {game}" if game else "")
    hint = "`jotto history` lists your games, and `jotto` starts a new one."
    for log in resumable(home, game):
        if not (lock := _lock(home, log)):
            problem, hint = "that game is open in another jotto", "Go on there, or /quit it first."
        elif saved := _load(home, log, lock):
            return saved
        else:
            lock.release()
            problem, hint = "the saved game is damaged", "Restore the file named above, if you can."
    raise JottoError(problem, hint)


def _load(home: Home, log: Path, lock: "BaseFileLock") -> SavedGame | None:
    path = _private_path(home, log)
    try:
        private = decode(read_up_to(path, limits.LOG_BYTES), msgspec.json.Decoder(Private))
    except (UsageError, Invalid):
        home.damaged(path, "it holds no saved game")
        return None
    try:
        data = read_up_to(log, limits.LOG_BYTES)
        referee = _replay_own(data)
    except (UsageError, InvalidLog) as error:
        home.damaged(log, error)
        return None
    if not referee.id or referee.forked:
        home.damaged(log, "it isn't the log that this seat kept")
        return None
    if data != (whole := _bytes_of(referee)):
        replace_file(log, whole, scratch=home.open)
    return SavedGame(home, log, lock, referee, private)


def _replay_own(data: bytes) -> Referee:
    """A last line that doesn't verify was torn by a crash. If it was ours, it was never sent."""
    try:
        return audit({"": data}).referee
    except InvalidLog as error:
        *whole, _torn = data.rstrip().splitlines(keepends=True) or [b""]
        if not whole or error.where.line <= len(whole):
            raise
        return audit({"": b"".join(whole)}).referee


def _bytes_of(referee: Referee) -> bytes:
    return b"".join(judged.signed.line + b"\n" for judged in referee.entries.values())


def _private_path(home: Home, log: Path) -> Path:
    return home.open / f"{log.stem}.json"


def _lock(home: Home, log: Path) -> "BaseFileLock | None":
    import filelock  # Slow to import, and not needed in the lobby.

    lock = filelock.FileLock(home.open / f"{log.stem}.lock", thread_local=False)
    with saving(home.open):
        try:
            lock.acquire(blocking=False)
        except filelock.Timeout:
            return None
    return lock
