"""The computer's levels, and the player's own."""

from jotto_p2p.computer.ladder import LevelMove
from jotto_p2p.computer.levels import LEVELS, number_of
from jotto_p2p.core.game.rules import Level


def computer_name(level: Level) -> str:
    return f"Level {level} computer" if level.isdigit() else f"{level.title()} computer"


def named(level: Level) -> str:
    return f"level {level}" if level.isdigit() else f"level {number_of(level)} ({level})"


def your_level(level: Level, is_new: bool) -> str:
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


def standing(level: Level, best: Level | None) -> str:
    yours = your_level(level, is_new=False)
    if not best:
        return f"{yours} You have yet to beat the computer unaided."
    return f"{yours} The highest that you have beaten unaided is {number_of(best)}."
