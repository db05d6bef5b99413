"""Saved puzzles: a small file each, in `puzzles/open/` and then, once finished, in `puzzles/`."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, timedelta
from pathlib import Path

import msgspec
from filelock import FileLock

from jotto_p2p.core.errors import Invalid, JottoError, UsageError
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.storage.files import (
    UNEXPECTED_CONTENT,
    make_folder,
    read_json,
    remove,
    replace_file,
    saving,
)
from jotto_p2p.core.storage.home import Home, latest_first
from jotto_p2p.core.storage.sheets import read_sheet, sheet_path, write_sheet
from jotto_p2p.puzzles.migration import rename_if_from_release_2
from jotto_p2p.puzzles.puzzle import Puzzle

_SHORTEST_ID = 4


class Puzzles:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._folder = home.folder / "puzzles"
        self._word_lists: dict[str, WordList] = {}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other terminals out, from reading a puzzle until it has been saved again."""

        make_folder(self._folder)
        lock = FileLock(self._folder / "puzzles.lock")
        with saving(self._folder):
            lock.acquire()
        try:
            yield
        finally:
            lock.release()

    def begin(self, puzzle: Puzzle, words: WordList) -> Puzzle:
        """What is saved of this puzzle. Failing that, save it."""
        self._word_lists[puzzle.words] = words
        with self.locked():
            found = self.latest(puzzle) or puzzle
            if not found.ended:
                self.save(found, words)
        return found

    def unfinished_like(self, puzzle: Puzzle, words: WordList) -> Puzzle | None:
        """One on the same terms."""
        self._word_lists[puzzle.words] = words
        wanted = puzzle.source, puzzle.rules, puzzle.words
        alike = (p for p in self.unfinished() if (p.source, p.rules, p.words) == wanted)
        return next(alike, None)

    def latest(self, puzzle: Puzzle) -> Puzzle | None:
        """What is saved of this puzzle.

        Raises `JottoError` for a damaged file, which must not be written over.
        """
        for path in (self._finished_path(puzzle), self._open_path(puzzle)):
            try:
                if path.exists():
                    return self._read_puzzle(path)
            except (UsageError, Invalid) as error:
                raise JottoError(
                    f"{path} is damaged: {error}",
                    hint="Restore that file, or remove it to start the puzzle again.",
                ) from None
        return None

    def save(self, puzzle: Puzzle, words: WordList) -> None:
        """A list other than the standard one is kept too, so that it opens without its file."""
        if puzzle.words and not self._words_path(puzzle).exists():
            _write(self._words_path(puzzle), words)
        if puzzle.ended:
            _write(self._finished_path(puzzle), puzzle)
            remove(self._open_path(puzzle))
        else:
            _write(self._open_path(puzzle), puzzle)
        remove(sheet_path(self._open_path(puzzle)))

    def save_sheet(self, puzzle: Puzzle, words: WordList) -> None:
        """Save a change of marks or notes, without waiting for the disk."""
        if self._open_path(puzzle).exists():
            write_sheet(self._open_path(puzzle), puzzle.sheet)
        else:
            self.save(puzzle, words)

    def terms_of(self, puzzle: Puzzle) -> Terms:
        if not puzzle.words:
            return Terms(puzzle.rules, standard_list(puzzle.rules.length))
        if puzzle.words not in self._word_lists:
            self._word_lists[puzzle.words] = read_json(self._words_path(puzzle), WordList)
        return Terms(puzzle.rules, self._word_lists[puzzle.words])

    def unfinished(self) -> list[Puzzle]:
        """The latest first."""
        found = self._read_all(latest_first(self._folder.glob("open/*.json")))
        for path, puzzle in found.items():
            rename_if_from_release_2(path, self._open_path(puzzle))
        return list(found.values())

    def finished(self) -> dict[Path, Puzzle]:
        """The latest first."""
        found = self._read_all(self._folder.glob("*.json"))
        ended = [(puzzle.ended, path) for path, puzzle in found.items() if puzzle.ended]
        return {path: found[path] for _, path in sorted(ended, reverse=True)}

    def daily(self, day: date) -> Puzzle | None:
        """That day's puzzle, if it is finished."""
        path = self._folder / f"{day}.json"
        return self._read_all([path]).get(path) if path.exists() else None

    def unplayed_before(self, day: date) -> date | None:
        """The latest earlier day whose puzzle isn't finished."""
        days = map(date.fromordinal, reversed(range(1, day.toordinal())))
        return next((day for day in days if not (self._folder / f"{day}.json").exists()), None)

    def streak(self, today: date) -> int:
        """How many days in a row count. Today counts once it is finished."""
        latest = today if self.daily(today) else today - timedelta(days=1)
        days = 0
        while (puzzle := self.daily(latest - timedelta(days))) and puzzle.counts_for_streak:
            days += 1
        return days

    def streak_beside(self, puzzle: Puzzle) -> int | None:
        """The streak to show with a puzzle's result. Only a daily has one."""
        return self.streak(date.today()) if puzzle.day and puzzle.ended else None

    def _finished_path(self, puzzle: Puzzle) -> Path:
        return self._folder / f"{Path(puzzle.name).name}.json"

    def _open_path(self, puzzle: Puzzle) -> Path:
        return self._folder / "open" / self._finished_path(puzzle).name

    def _words_path(self, puzzle: Puzzle) -> Path:
        return self._folder / "words" / f"{Path(puzzle.words).name}.json"

    def _read_all(self, paths: Iterable[Path]) -> dict[Path, Puzzle]:
        """Each puzzle that can't be used is named in a warning, and left out."""
        found = {}
        for path in paths:
            try:
                found[path] = self._read_puzzle(path)
            except (UsageError, Invalid) as error:
                self._home.warn_of_damage(path, str(error))
        return found

    def _read_puzzle(self, path: Path) -> Puzzle:
        puzzle = read_json(path, Puzzle)
        words = self.terms_of(puzzle).words
        if not all(word in words for word in (puzzle.secret, *puzzle.guesses)):
            raise Invalid(UNEXPECTED_CONTENT)
        return msgspec.structs.replace(puzzle, sheet=read_sheet(path, puzzle.sheet))


def name_of(words: WordList) -> str:
    """What a puzzle calls its word list. The standard one has no name."""
    if not words.custom and not words.secrets:
        return ""
    return hashlib.sha256(msgspec.json.encode(words)).hexdigest()[:16]


def _write(path: Path, value: object) -> None:
    make_folder(path.parent)
    replace_file(path, msgspec.json.encode(value))


def puzzle_named(home: Home, given: str | None) -> Puzzle | None:
    """The finished puzzle that is meant, if any. By default it must be later than any game."""
    finished = Puzzles(home).finished()
    if given is None:
        return finished.get(latest_first([*finished, *home.logs()[:1]])[0]) if finished else None
    if len(given) < _SHORTEST_ID or os.path.exists(given) or home.find_logs(given):  # noqa: PTH110
        return None
    return next((p for p in finished.values() if p.name.lower().startswith(given.lower())), None)
