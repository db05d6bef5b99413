"""What the statistics are made of."""

from collections import Counter
from datetime import datetime
from statistics import median_low
from typing import NamedTuple

from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.storage.history import PastGame


class Played(NamedTuple):
    when: datetime
    guesses: int
    found: bool
    par: int | None = None  # Only of a puzzle.
    skill: int | None = None


class Stats(NamedTuple):
    streak: int
    best_streak: int
    puzzles: list[Puzzle]  # The finished ones, the latest first.
    games: list[PastGame]
    timeline: list[Played]  # The earliest first.

    @property
    def times_by_guesses(self) -> Counter[int]:
        """How many puzzles were solved in each number of guesses."""
        return Counter(len(puzzle.guesses) for puzzle in self.puzzles if puzzle.solved)

    @property
    def usual_par(self) -> int:
        return median_low([puzzle.par or 0 for puzzle in self.puzzles if puzzle.solved] or [0])
