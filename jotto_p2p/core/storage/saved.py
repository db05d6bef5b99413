"""One seat's saved game: its public log, its private file, and the lock on the two.

While this process holds the game, what it has in memory is right. If anything else changes or
deletes the files, they are written again.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid, JottoError, UsageError
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.log.audit import InvalidLine, audit
from jotto_p2p.core.log.closing import ClosedResult, closed_result
from jotto_p2p.core.log.entries import decode
from jotto_p2p.core.log.referee import Referee
from jotto_p2p.core.storage.files import (
    SAVED_IS_SAFE,
    UNEXPECTED_CONTENT,
    SaveError,
    append_to,
    read_json,
    read_up_to,
    remove,
    replace_file,
    saving,
    stamp,
)
from jotto_p2p.core.storage.home import Home, latest_first, matching
from jotto_p2p.core.storage.lock import Lock
from jotto_p2p.core.storage.private import Private
from jotto_p2p.core.storage.sheets import read_sheet, sheet_path, write_sheet

_SEE_HISTORY = "`jotto history` lists your games, and `jotto` starts a new one."


def _open_elsewhere() -> SaveError:
    return SaveError("that game is open in another jotto", hint="Go on there, or /quit it first.")


class SavedGame:
    def __init__(self, home: Home, log: Path, lock: Lock, referee: Referee, private: bytes) -> None:
        self.log = log
        self.referee = referee
        self.private = decode(private, msgspec.json.Decoder(Private))
        self._home = home
        self._lock = lock
        self._private_path = _private_path(home, log)
        self._files = {self._private_path: private, log: _bytes_of(referee)}  # What each must hold.
        sheet = read_sheet(self._private_path, otherwise=self.private.sheet)
        if sheet != self.private.sheet:
            self._take_sheet(sheet)
        self._private_stamp = stamp(self._private_path)
        self._released = False
        self._write_failed = False
        self.closed_as = read_closed_result(home, referee.id, self.private.seat)

    @staticmethod
    def create(home: Home, referee: Referee, private: Private) -> "SavedGame":
        log = home.new_log(referee.id, private.seat)
        saved = SavedGame(home, log, _lock_of(home, log), referee, msgspec.json.encode(private))
        try:
            saved.restore()
        except SaveError:
            saved.release()  # Nobody else has it, to let go of its lock.
            raise
        return saved

    def append(self, line: bytes) -> None:
        """Add a line to the log. It returns only once the whole log is on the disk."""
        if self._write_failed or self._released:
            raise SaveError(
                f"can't save to {self.log}: an earlier write failed, or the game was left",
                hint=SAVED_IS_SAFE,
            )
        self._write_failed = True  # Unless we get to the end.
        before = self._files[self.log]
        line += b"\n"
        with saving(self.log):
            if not append_to(self.log, before, line):
                self.restore()
                replace_file(self.log, before + line, scratch=self._home.open)
        self._files[self.log] = before + line
        self._write_failed = False

    def restore_if_changed(self) -> None:
        """Restore the files if the private one's stamp changed. That is cheap to check."""
        if stamp(self._private_path) != self._private_stamp:
            self.restore()

    def update(self, **changes: Any) -> None:
        private = msgspec.structs.replace(self.private, **changes)
        self.restore()
        if self._private_path in self._files:
            data = msgspec.json.encode(private)
            replace_file(self._private_path, data)
            self._files[self._private_path] = data
            self._private_stamp = stamp(self._private_path)
        self.private = private

    def keep_sheet(self, sheet: Sheet) -> None:
        """Save the marks and notes, without waiting for the disk."""
        self.restore()
        if self._private_path in self._files:
            write_sheet(self._private_path, sheet)
        self._take_sheet(sheet)

    def _take_sheet(self, sheet: Sheet) -> None:
        if self._private_path in self._files:
            self._files[sheet_path(self._private_path)] = msgspec.json.encode(sheet)
        self.private = msgspec.structs.replace(self.private, sheet=sheet)

    def restore(self) -> None:
        """Make the disk hold the whole game and all that resuming it needs, or raise SaveError."""
        if self._released:
            return
        self._home.restore()
        if not self._lock.hold():
            raise _open_elsewhere()
        for path, data in self._files.items():
            self._home.restore_file(path, data)
        self._private_stamp = stamp(self._private_path)

    def result_if_closed(self) -> ClosedResult:
        secret = self.private.secret
        return self.closed_as or closed_result(
            self.referee,
            self.private.seat,
            own_word=secret.word if secret else None,
            saw_opponent_leave=self.private.saw_opponent_leave,
        )

    def mark_closed(self) -> None:
        """Store the result and delete the word, without which it can't be worked out again."""
        result = self.result_if_closed()
        path = self._home.closed_path(self.referee.id, self.private.seat)
        data = msgspec.json.encode(result)
        self.restore()
        replace_file(path, data)
        self._files[path] = data
        self.closed_as = result
        self.delete_private_file()

    def delete_private_file(self) -> None:
        """Keep only the log: there is nothing left to resume."""
        if self._files.pop(self._private_path, None):
            self._files.pop(sheet_path(self._private_path), None)
            remove(sheet_path(self._private_path))
            remove(self._private_path)

    def discard(self) -> None:
        """Remove a game that never began."""
        self.delete_private_file()
        self.close()
        remove(self.log)

    def close(self) -> None:
        """Make sure that the files are whole, and let go of the seat. The game stays open."""
        try:
            self.restore()
        finally:
            self.release()

    def release(self) -> None:
        """Let go of the seat, and leave its files as they are."""
        self._released = True
        self._lock.release(for_good=self._private_path not in self._files)


def read_closed_result(home: Home, game: str, seat: Seat) -> ClosedResult | None:
    """The result of a closed game. None if it isn't closed, or if its file holds no result."""
    path = home.closed_path(game, seat)
    with suppress(UsageError, Invalid):
        return read_json(path, ClosedResult)
    return None


def resumable(home: Home, game: str | None = None) -> list[Path]:
    """The logs of the games that are still open, the latest first."""
    logs = (home.games / f"{private.stem}.jsonl" for private in home.open.glob("*.json"))
    return matching(latest_first(logs), game)


def reopen(home: Home, game: str | None) -> SavedGame:
    """Take the latest seat that matches `game` and that no other process holds."""
    error = JottoError("there is no unfinished game", hint=_SEE_HISTORY)
    if game:
        error = JottoError(f"there is no unfinished game called {game}", hint=_SEE_HISTORY)
    for log in resumable(home, game):
        lock = _lock_of(home, log)
        if not lock.hold():
            error = _open_elsewhere()
            continue
        found = _load(home, log, lock)
        if isinstance(found, SavedGame):
            return found
        lock.release()
        error = JottoError(
            f"the saved game is damaged: {found}", hint="Restore that file, if you can."
        )
    raise error


def _load(home: Home, log: Path, lock: Lock) -> SavedGame | Path:
    """The game, or else its damaged file."""
    try:
        data = read_up_to(log, limits.LOG_BYTES)
        referee = _replay_own(data)
    except (UsageError, InvalidLine) as error:
        home.warn_of_damage(log, str(error))
        return log
    if not referee.id or referee.forked:
        home.warn_of_damage(log, "it isn't the log that this seat kept")
        return log
    path = _private_path(home, log)
    try:
        saved = SavedGame(home, log, lock, referee, read_up_to(path, limits.LOG_BYTES))
    except (UsageError, Invalid):
        home.warn_of_damage(path, UNEXPECTED_CONTENT)
        return path
    whole = _bytes_of(referee)
    if data != whole:
        replace_file(log, whole, scratch=home.open)
    if saved.closed_as:  # The program was stopped in the middle of closing it.
        saved.delete_private_file()
    return saved


def _replay_own(data: bytes) -> Referee:
    """Replay our own log, without a last line that a crash tore. If ours, it was never sent."""
    try:
        return audit({"": data}).referee
    except InvalidLine as error:
        *whole, _torn = data.rstrip().splitlines(keepends=True) or [b""]
        if not whole or error.where.line <= len(whole):
            raise
        return audit({"": b"".join(whole)}).referee


def _bytes_of(referee: Referee) -> bytes:
    return b"".join(judged.signed.line + b"\n" for judged in referee.entries.values())


def _private_path(home: Home, log: Path) -> Path:
    return home.open / f"{log.stem}.json"


def _lock_of(home: Home, log: Path) -> Lock:
    return Lock(home.open / f"{log.stem}.lock")
