"""A player's record, as `jotto stats` shows it."""

from datetime import datetime
from typing import NamedTuple

from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.storage.history import PastGame


class Played(NamedTuple):
    """A game or a puzzle that has ended."""

    when: datetime
    guesses: int
    found: bool
    skill: int | None = None


class Stats(NamedTuple):
    streak: int
    puzzles: list[Puzzle]  # The latest first.
    games: list[PastGame]
    timeline: list[Played]  # The earliest first.
