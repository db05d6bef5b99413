"""Saved puzzles: a small file each, in `puzzles/`."""

import hashlib
from datetime import date, timedelta
from pathlib import Path
from typing import TypeVar

import msgspec

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, UsageError
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.entries import decode
from jotto_p2p.storage.files import read_up_to, remove, replace_file, saving
from jotto_p2p.storage.home import Home, latest_first

_T = TypeVar("_T")


class Puzzles:
    def __init__(self, home: Home) -> None:
        self._home, self._folder = home, home.folder / "puzzles"

    def latest(self, puzzle: Puzzle) -> Puzzle | None:
        """What is saved of this puzzle, or else of an unfinished one with the same rules and words.

        Raises `JottoError` for a damaged file, which must not be written over.
        """
        paths = self._own_path(puzzle), self._open_path(puzzle)
        return next((_read(path, Puzzle) for path in paths if path.exists()), None)

    def save(self, puzzle: Puzzle, words: WordList) -> None:
        """A list other than the standard one is kept too, so that it opens without its file."""
        if puzzle.words and not (path := self._words_path(puzzle)).exists():
            _write(path, msgspec.json.encode(words))
        own, while_open = self._own_path(puzzle), self._open_path(puzzle)
        _write(own if puzzle.ended else while_open, msgspec.json.encode(puzzle))
        if puzzle.ended:
            remove(while_open)

    def words_of(self, puzzle: Puzzle) -> WordList:
        if not puzzle.words:
            return standard_list(puzzle.rules.length)
        return _read(self._words_path(puzzle), WordList)

    def unfinished(self) -> list[Puzzle]:
        """The latest first."""
        return list(filter(None, map(self._sound, latest_first(self._folder.glob("open/*.json")))))

    def finished(self) -> dict[Path, Puzzle]:
        """The latest first."""
        found = ((path, self._sound(path)) for path in self._folder.glob("*.json"))
        ended = [(puzzle.ended, path, puzzle) for path, puzzle in found if puzzle and puzzle.ended]
        return {path: puzzle for _, path, puzzle in sorted(ended, reverse=True)}

    def daily(self, day: date) -> Puzzle | None:
        """That day's puzzle, if it is finished."""
        return self._sound(self._folder / f"{day}.json")

    def streak(self, today: date) -> int:
        """Days in a row solved on the day. Today doesn't break it until it is given up."""
        day, days = today if self.daily(today) else today - timedelta(1), 0
        while (puzzle := self.daily(day - timedelta(days))) and puzzle.solved_on_its_day:
            days += 1
        return days

    def _own_path(self, puzzle: Puzzle) -> Path:
        return self._folder / f"{puzzle.day or Path(puzzle.id).name}.json"

    def _open_path(self, puzzle: Puzzle) -> Path:
        return self._folder / "open" / f"{puzzle.day or _digest((puzzle.rules, puzzle.words))}.json"

    def _words_path(self, puzzle: Puzzle) -> Path:
        return self._folder / "words" / f"{Path(puzzle.words).name}.json"

    def _sound(self, path: Path) -> Puzzle | None:
        try:
            return _read(path, Puzzle) if path.exists() else None
        except JottoError:
            self._home.damaged(path, "it holds no puzzle")
            return None


def name_of(words: WordList) -> str:
    return _digest(words) if words.custom or words.secrets else ""


def _digest(value: object) -> str:
    return hashlib.sha256(msgspec.json.encode(value)).hexdigest()[:16]


def _read(path: Path, kind: type[_T]) -> _T:
    try:
        return decode(read_up_to(path, limits.LOG_BYTES), msgspec.json.Decoder(kind))
    except (UsageError, Invalid):
        raise JottoError(
            f"{path} is damaged", "Restore that file, or remove it to start the puzzle afresh."
        ) from None


def _write(path: Path, data: bytes) -> None:
    with saving(path.parent):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    replace_file(path, data)
