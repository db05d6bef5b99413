"""One seat's saved game: its public log, its private file, and the lock on the two.

While the game is held, memory is right, and whatever else happens to its files is undone.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, UsageError
from jotto_p2p.game.rules import Seat
from jotto_p2p.log.audit import InvalidLog, audit
from jotto_p2p.log.entries import decode
from jotto_p2p.log.referee import Referee
from jotto_p2p.storage.files import (
    SaveError,
    append_to,
    read_up_to,
    remove,
    replace_file,
    saving,
    stamp,
)
from jotto_p2p.storage.home import Home, latest_first, matching
from jotto_p2p.storage.private import Private, Setup


class SavedGame:
    def __init__(
        self, home: Home, log: Path, lock: "_Lock", referee: Referee, private: bytes
    ) -> None:
        self.log = log
        self.referee = referee
        self.private = decode(private, msgspec.json.Decoder(Private))
        self._home, self._lock, self._private_path = home, lock, _private_path(home, log)
        self._files = {self._private_path: private, log: _bytes_of(referee)}  # What each must hold.
        self._private_stamp = stamp(self._private_path)
        self._closed = self._failed = False

    @staticmethod
    def create(home: Home, referee: Referee, seat: Seat, setup: Setup) -> "SavedGame":
        log, private = home.new_log(referee.id, seat), msgspec.json.encode(Private(1, seat, setup))
        saved = SavedGame(home, log, _Lock(home, log), referee, private)
        saved.mend()
        return saved

    def append(self, line: bytes) -> None:
        """Return only once the line is on the disk, at the end of a log that is whole."""
        if self._failed or self._closed:
            raise SaveError(self.log, OSError("an earlier write failed, or the game was left"))
        self._failed = True  # Unless we get to the end.
        before, line = self._files[self.log], line + b"\n"
        try:
            if not append_to(self.log, before, line):
                self.mend()
                replace_file(self.log, before + line, scratch=self._home.open)
        except OSError as error:
            raise SaveError(self.log, error) from None
        self._files[self.log], self._failed = before + line, False

    def glance(self) -> None:
        """Mend if the private file has changed. This is cheap enough to follow every move."""
        if stamp(self._private_path) != self._private_stamp:
            self.mend()

    def update(self, **changes: Any) -> None:
        private = msgspec.structs.replace(self.private, **changes)
        self.mend()
        if self._private_path in self._files:
            replace_file(self._private_path, data := msgspec.json.encode(private))
            self._files[self._private_path] = data
            self._private_stamp = stamp(self._private_path)
        self.private = private

    def mend(self) -> None:
        """Make the disk hold the whole game and all that resuming it needs, or raise SaveError."""
        if self._closed:
            return
        self._home.mend()
        if not self._lock.hold():
            raise SaveError(self.log, OSError("the game is open in another jotto"))
        for path, data in self._files.items():
            self._home.put_back(path, data)
        self._private_stamp = stamp(self._private_path)

    def give_up(self) -> None:
        """Record that the player closed the game. The log stays as it is, and the word unopened."""
        self.mend()
        replace_file(mark := self._home.closed_mark(self.referee.id, self.private.seat), b"")
        self._files[mark] = b""
        self.retire()

    def retire(self) -> None:
        """Keep only the log: there is nothing left to resume."""
        if self._files.pop(self._private_path, None):
            remove(self._private_path)

    def discard(self) -> None:
        """Remove a game that never began."""
        self.retire()
        self.close()
        remove(self.log)

    def close(self) -> None:
        try:
            self.mend()
        finally:
            self.release()

    def release(self) -> None:
        """Let go of the seat, and leave its files as they are."""
        self._closed = True
        self._lock.release(for_good=self._private_path not in self._files)


class _Lock:
    """Lets one process at a time hold a seat."""

    def __init__(self, home: Home, log: Path) -> None:
        import filelock  # Slow to import, and not needed in the lobby.

        self._path = home.open / f"{log.stem}.lock"
        self._lock = filelock.FileLock(self._path, thread_local=False)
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


def resumable(home: Home, game: str | None = None) -> list[Path]:
    """The logs of the games that are still open, the latest first."""
    logs = (home.games / f"{private.stem}.jsonl" for private in home.open.glob("*.json"))
    return matching(latest_first(logs), game)


def reopen(home: Home, game: str | None) -> SavedGame:
    """Take the latest seat that matches `game` and that no other process holds."""
    problem = "there is no unfinished game" + (f" called {game}" if game else "")
    hint = "`jotto history` lists your games, and `jotto` starts a new one."
    for log in resumable(home, game):
        if not (lock := _Lock(home, log)).hold():
            problem, hint = "that game is open in another jotto", "Go on there, or /quit it first."
        elif isinstance(found := _load(home, log, lock), SavedGame):
            return found
        else:
            lock.release()
            problem, hint = f"the saved game is damaged: {found}", "Restore that file, if you can."
    raise JottoError(problem, hint)


def _load(home: Home, log: Path, lock: _Lock) -> SavedGame | Path:
    """The game, or else its damaged file."""
    try:
        data = read_up_to(log, limits.LOG_BYTES)
        referee = _replay_own(data)
    except (UsageError, InvalidLog) as error:
        home.damaged(log, error)
        return log
    if not referee.id or referee.forked:
        home.damaged(log, "it isn't the log that this seat kept")
        return log
    path = _private_path(home, log)
    try:
        saved = SavedGame(home, log, lock, referee, read_up_to(path, limits.LOG_BYTES))
    except (UsageError, Invalid):
        home.damaged(path, "it holds no saved game")
        return path
    if data != (whole := _bytes_of(referee)):
        replace_file(log, whole, scratch=home.open)
    return saved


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
