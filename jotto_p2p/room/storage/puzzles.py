"""One member's puzzles in a room. Each is at one of the room's words, and has its number."""

from collections.abc import Mapping
from itertools import chain
from pathlib import Path

from msgspec import json
from msgspec.structs import replace

from jotto_p2p.core.errors import Invalid, UsageError
from jotto_p2p.core.storage.files import (
    UNEXPECTED_CONTENT,
    free_name_beside,
    make_folder,
    read_json,
    remove,
    replace_file,
)
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.sheets import read_sheet, sheet_path, write_sheet
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.limits import MOST_EXTRA


def puzzle_id(number: int) -> str:
    return f"word-{number}"


class RoomPuzzles:
    def __init__(self, home: Home) -> None:
        self._home = home
        self._finished = home.folder / "puzzles"
        self._open = self._finished / "open"
        self._damaged: set[Path] = set()

    def read(self, words: Mapping[int, str] | None = None) -> dict[int, Puzzle]:
        """The puzzles, by number. A file that is damaged, or not at one of `words`, is left out."""
        found = {}
        for path in chain(self._open.glob("word-*.json"), self._finished.glob("word-*.json")):
            number = path.stem.removeprefix("word-")
            try:
                puzzle = read_json(path, Puzzle)
                if not number.isdecimal() or not _is_sound(puzzle, int(number), words):
                    raise Invalid(UNEXPECTED_CONTENT)
            except (UsageError, Invalid) as error:
                if path.exists():  # If not, it was finished just now, and so comes later.
                    self._home.warn_of_damage(path, str(error))
                    self._damaged.add(path)
            else:
                found[int(number)] = replace(puzzle, sheet=read_sheet(path, puzzle.sheet))
        return found

    def save_sheet(self, puzzle: Puzzle) -> None:
        """Save a change of marks or notes, without waiting for the disk."""
        path = self._open / f"{puzzle.id}.json"
        if path.exists() and path not in self._damaged:
            write_sheet(path, puzzle.sheet)
        else:
            self.save(puzzle, synced=bool(puzzle.guesses or puzzle.hints))

    def save(self, puzzle: Puzzle, synced: bool = True) -> None:
        """Save the whole puzzle. A damaged file that is in the way is set aside."""
        path = (self._finished if puzzle.ended else self._open) / f"{puzzle.id}.json"
        aside = free_name_beside(path) if path in self._damaged and path.exists() else None
        make_folder(path.parent)
        replace_file(path, json.encode(puzzle), aside=aside, synced=synced)
        remove(sheet_path(self._open / path.name))
        self._damaged.discard(path)
        if puzzle.ended:
            remove(self._open / path.name)


def _is_sound(puzzle: Puzzle, number: int, words: Mapping[int, str] | None) -> bool:
    if words is not None and words.get(number) != puzzle.secret:
        return False
    length = puzzle.rules.length
    guesses_fit = all(0 < len(guess) <= length + MOST_EXTRA for guess in puzzle.guesses)
    return puzzle.id == puzzle_id(number) and len(puzzle.secret) == length and guesses_fit
