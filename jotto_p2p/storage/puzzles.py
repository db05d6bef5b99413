"""Saved puzzles: a small file each, in `puzzles/`."""

import hashlib
from datetime import date, timedelta
from pathlib import Path
from typing import TypeVar

import msgspec

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError, UsageError
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.entries import decode
from jotto_p2p.storage.files import read_up_to, remove, replace_file, saving
from jotto_p2p.storage.home import Home, latest_first

_T = TypeVar("_T")


class Puzzles:
    def __init__(self, home: Home) -> None:
        self._home, self._folder = home, home.folder / "puzzles"

    def place(self, day: date | None, rules: Rules, words: str) -> Path:
        """Where a puzzle lies while it is played. There is one for each day, and each variant."""
        if day:
            return self._folder / f"{day}.json"
        return self._folder / "open" / f"{_digest(msgspec.json.encode((rules, words)))}.json"

    def load(self, path: Path) -> Puzzle | None:
        """Raises `JottoError` for a damaged file, which must not be written over."""
        return _read(path, Puzzle) if path.exists() else None

    def save(self, puzzle: Puzzle) -> None:
        path = final = self.place(puzzle.day, puzzle.rules, puzzle.words)
        if puzzle.ended and not puzzle.day:
            final = self._folder / f"{puzzle.ended:%Y-%m-%d-%H%M%S-%f}.json"
        _write(final, msgspec.json.encode(puzzle))
        if final != path:
            remove(path)

    def keep_words(self, words: WordList) -> str:
        """Store a list, so that its puzzles open without its file, and return its name."""
        if not words.custom and not words.secrets:
            return ""
        name = _digest(data := msgspec.json.encode(words))
        _write(self._folder / "words" / f"{name}.json", data)
        return name

    def words_of(self, puzzle: Puzzle) -> WordList:
        if not puzzle.words:
            return standard_list(puzzle.rules.length)
        return _read(self._folder / "words" / f"{Path(puzzle.words).name}.json", WordList)

    def unfinished(self, today: date) -> list[Puzzle]:
        """The latest first. Of the daily ones only today's counts."""
        paths = [self._folder / f"{today}.json", *self._folder.glob("open/*.json")]
        found = map(self._sound, latest_first(path for path in paths if path.exists()))
        return [puzzle for puzzle in found if puzzle and not puzzle.ended]

    def finished(self) -> dict[Path, Puzzle]:
        """The latest first."""
        found = ((path, self._sound(path)) for path in self._folder.glob("*.json"))
        ended = [(puzzle.ended, path, puzzle) for path, puzzle in found if puzzle and puzzle.ended]
        return {path: puzzle for _, path, puzzle in sorted(ended, reverse=True)}

    def daily(self, day: date) -> Puzzle | None:
        return self._sound(self._folder / f"{day}.json")

    def streak(self, today: date) -> int:
        """Days in a row solved on the day. Today doesn't break it until it is given up."""
        puzzle = self.daily(today)
        day, days = today if puzzle and puzzle.ended else today - timedelta(1), 0
        while (puzzle := self.daily(day - timedelta(days))) and puzzle.solved_on_its_day:
            days += 1
        return days

    def _sound(self, path: Path) -> Puzzle | None:
        try:
            return self.load(path)
        except JottoError:
            self._home.damaged(path, "it holds no puzzle")
            return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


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
