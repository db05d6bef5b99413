"""A player's level, which follows from their games against the computer."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from jotto_p2p.game.levels import LEVELS, Level, number_of

FIRST_LEVEL: Level = "medium"


class LevelGame(NamedTuple):
    """A game against the computer that has a result."""

    id: str
    date: datetime
    level: Level
    result: Literal["won", "lost", "tied"]
    was_aided: bool  # By hints or assist.

    @property
    def is_unaided_win(self) -> bool:
        return self.result == "won" and not self.was_aided


def level_after(latest: LevelGame | None) -> Level:
    if not latest:
        return FIRST_LEVEL
    place = LEVELS.index(latest.level)
    if latest.is_unaided_win:
        place = min(place + 1, len(LEVELS) - 1)
    elif latest.result == "lost":
        place = max(place - 1, 0)
    return LEVELS[place]


def best_level(games: Iterable[LevelGame]) -> Level | None:
    """The highest that the player has beaten unaided."""
    return max((game.level for game in games if game.is_unaided_win), key=number_of, default=None)
