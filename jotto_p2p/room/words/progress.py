"""How far one member of a room has come with its words."""

from collections.abc import Mapping

from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.scoring.word_ranks import Tally, tally_of
from jotto_p2p.room.storage.puzzles import RoomPuzzles


class Progress:
    """A member's puzzles, by the number of their word.

    Only one finished puzzle stays in memory. The rest are on disk, and in the tally.
    """

    def __init__(self, store: RoomPuzzles, words: Mapping[int, str]) -> None:
        self.store = store
        self._words = words
        self._read(keeping=None)

    def _read(self, keeping: int | None) -> None:
        self.unfinished: dict[int, Puzzle] = {}
        self.finished: set[int] = set()
        self._last_finished: dict[int, Puzzle] = {}
        self._tally_of_finished = tally_of([])
        puzzles = self.store.read(self._words)
        for number in sorted(puzzles, key=lambda number: number == keeping):
            self.update(number, puzzles[number])

    @property
    def tally(self) -> Tally:
        return self._tally_of_finished.plus(tally_of(self.unfinished.values()))

    def puzzle(self, number: int) -> Puzzle | None:
        """The puzzle at that word, or None if it hasn't been begun."""
        if number in self.finished and number not in self._last_finished:
            self._read(keeping=number)
        return self.unfinished.get(number) or self._last_finished.get(number)

    def update(self, number: int, puzzle: Puzzle) -> None:
        if not puzzle.ended:
            self.unfinished[number] = puzzle
        elif number not in self.finished:
            self.unfinished.pop(number, None)
            self.finished.add(number)
            self._last_finished = {number: puzzle}
            self._tally_of_finished = self._tally_of_finished.plus(tally_of([puzzle]))
