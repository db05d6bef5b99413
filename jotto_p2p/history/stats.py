"""What the statistics are made of."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from math import ceil
from statistics import fmean, median_low
from typing import NamedTuple

from jotto_p2p.computer.ladder import LevelGame
from jotto_p2p.core.game.rules import Level
from jotto_p2p.history.games import PastGame
from jotto_p2p.puzzles.puzzle import Puzzle


class Played(NamedTuple):
    when: datetime
    what: str  # The opponent's name, or the kind of puzzle.
    guesses: int
    found: bool
    par: int | None = None  # Only a puzzle has one.
    skill: int | None = None
    level: int | None = None  # The player's own, after a game against the computer.


class Bar(NamedTuple):
    """One place in every chart over time. Each figure is a mean, or None if no game has it.

    It has a par only if all its words that were found have one, or the two wouldn't compare.
    """

    played: list[Played]
    guesses: float | None
    par: float | None
    skill: float | None
    level: float | None


def _bar(played: list[Played]) -> Bar:
    found = [each for each in played if each.found]
    return Bar(
        played,
        _mean(each.guesses for each in found),
        _mean(each.par for each in found) if all(each.par for each in found) else None,
        _mean(each.skill for each in played),
        _mean(each.level for each in played),
    )


def _mean(figures: Iterable[int | None]) -> float | None:
    known = [figure for figure in figures if figure is not None]
    return fmean(known) if known else None


class Stats(NamedTuple):
    streak: int
    best_streak: int
    puzzles: list[Puzzle]  # The finished ones, the latest first.
    games: list[PastGame]
    timeline: list[Played]  # The earliest first.
    level: Level
    level_games: list[LevelGame]

    def bars(self, most: int) -> list[Bar]:
        """The timeline in at most so many parts. Only the earliest may be smaller than the rest."""
        size = max(1, ceil(len(self.timeline) / most))
        ends = reversed(range(len(self.timeline), 0, -size))
        return [_bar(self.timeline[max(0, end - size) : end]) for end in ends]

    @property
    def times_by_guesses(self) -> Counter[int]:
        """How many puzzles were solved in each number of guesses."""
        return Counter(len(puzzle.guesses) for puzzle in self.puzzles if puzzle.solved)

    @property
    def usual_par(self) -> int:
        return median_low([puzzle.par or 0 for puzzle in self.puzzles if puzzle.solved] or [0])
