"""A player's level, and how a game against the computer moves it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from jotto_p2p.computer.levels import LEVELS, number_of
from jotto_p2p.core.game.rules import Level

FIRST_LEVEL: Level = "medium"


class LevelGame(NamedTuple):
    """A game against the computer that has a result."""

    id: str
    level: Level
    result: Literal["won", "lost", "tied"]
    was_aided: bool  # By hints or assist.

    @property
    def is_unaided_win(self) -> bool:
        return self.result == "won" and not self.was_aided


class LevelMove(NamedTuple):
    """What one game did to the player's level."""

    game: LevelGame
    before: Level
    now: Level


def level_after(game: LevelGame, yours: Level) -> Level:
    """The player's level after the game. No win lowers it, and no loss raises it."""
    if game.is_unaided_win and number_of(game.level) >= number_of(yours):
        return one_above(game.level)
    if game.result == "lost" and number_of(game.level) <= number_of(yours):
        return one_below(yours)
    return yours


def one_above(level: Level) -> Level:
    return LEVELS[min(LEVELS.index(level) + 1, len(LEVELS) - 1)]


def one_below(level: Level) -> Level:
    return LEVELS[max(LEVELS.index(level) - 1, 0)]


def best_level(games: Iterable[LevelGame]) -> Level | None:
    """The highest that the player has beaten unaided."""
    return max((game.level for game in games if game.is_unaided_win), key=number_of, default=None)


def say_your_level(level: Level, is_new: bool) -> str:
    yours = f"Your level is {number_of(level)} of {len(LEVELS)}"
    return f"{yours}, where everyone starts." if is_new else f"{yours}."


def how_it_moved(move: LevelMove) -> str:
    now = number_of(move.now)
    before = number_of(move.before)
    if now != before:
        return f"Your level goes {'up' if now > before else 'down'} to {now}."
    if move.game.result == "won" and move.now != LEVELS[-1]:
        return f"Your level stays at {now}. To go higher, beat level {now} with no hints or assist."
    return f"Your level stays at {now}."


def say_standing(level: Level, best: Level | None) -> str:
    yours = say_your_level(level, is_new=False)
    if not best:
        return f"{yours} You have yet to beat the computer unaided."
    return f"{yours} The highest that you have beaten unaided is {number_of(best)}."
