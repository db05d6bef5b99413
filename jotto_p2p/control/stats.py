"""What the statistics are made of."""

from collections import Counter
from datetime import datetime
from math import ceil
from statistics import median_low
from typing import NamedTuple

from jotto_p2p.game.ladder import LevelGame, level_after
from jotto_p2p.game.levels import Level, number_of
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.storage.history import PastGame


class Played(NamedTuple):
    when: datetime
    guesses: int
    found: bool
    par: int | None = None  # Only of a puzzle.
    skill: int | None = None


class Figure(NamedTuple):
    """What one game or puzzle adds to a chart over time."""

    when: datetime
    value: int
    par: int | None = None


def in_groups(figures: list[Figure], most: int) -> list[list[Figure]]:
    """At most so many groups, in order. Only the earliest may be smaller than the rest."""
    size = ceil(len(figures) / most)
    return [figures[max(0, end - size) : end] for end in reversed(range(len(figures), 0, -size))]


class Stats(NamedTuple):
    streak: int
    best_streak: int
    puzzles: list[Puzzle]  # The finished ones, the latest first.
    games: list[PastGame]
    timeline: list[Played]  # The earliest first.
    level_games: list[LevelGame]  # The latest first.

    @property
    def level(self) -> Level:
        return level_after(self.level_games[0] if self.level_games else None)

    @property
    def level_over_time(self) -> list[Figure]:
        return [
            Figure(game.date.astimezone(), number_of(level_after(game)))
            for game in reversed(self.level_games)
        ]

    @property
    def guesses_over_time(self) -> list[Figure]:
        return [Figure(each.when, each.guesses, each.par) for each in self.timeline if each.found]

    @property
    def skill_over_time(self) -> list[Figure]:
        return [Figure(each.when, each.skill) for each in self.timeline if each.skill is not None]

    @property
    def times_by_guesses(self) -> Counter[int]:
        """How many puzzles were solved in each number of guesses."""
        return Counter(len(puzzle.guesses) for puzzle in self.puzzles if puzzle.solved)

    @property
    def usual_par(self) -> int:
        return median_low([puzzle.par or 0 for puzzle in self.puzzles if puzzle.solved] or [0])
