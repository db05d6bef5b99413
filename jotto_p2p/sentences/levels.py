"""The computer's levels, and the player's own."""

from jotto_p2p.control.parts import LevelMove
from jotto_p2p.game.ladder import LevelGame, level_after
from jotto_p2p.game.levels import LEVELS, Level, number_of

_WHAT_HAPPENED = {"won": "beat", "lost": "lost to", "tied": "tied with"}


def computer_name(level: Level) -> str:
    return f"Level {level} computer" if level.isdigit() else f"{level.title()} computer"


def named(level: Level) -> str:
    return f"level {level}" if level.isdigit() else f"level {number_of(level)} ({level})"


def why_your_level(latest: LevelGame | None) -> str:
    yours = f"Your level is {number_of(level_after(latest))} of {len(LEVELS)}"
    if not latest:
        return f"{yours}, where everyone starts."
    what = f"{_WHAT_HAPPENED[latest.result]} level {number_of(latest.level)}"
    if latest.result == "won" and latest.was_aided:
        what += " with help"
    return f"{yours}, since you {what} last time."


def how_it_moved(move: LevelMove) -> str:
    now = number_of(move.now)
    before = number_of(move.before)
    if now == before:
        said = f"Your level stays at {now}."
    elif move.played != move.before:  # A win may lower it, and a loss raise it.
        said = f"Your level follows your latest game, so it goes from {before} to {now}."
    else:
        said = f"Your level goes {'up' if now > before else 'down'} to {now}."
    if move.won_with_help and move.now != LEVELS[-1]:
        return f"{said} To go higher, win with no hints or assist."
    return said


def occasion(beaten: Level) -> list[str]:
    """The lines that celebrate a first win against a level with no help."""
    said = f"You beat level {number_of(beaten)} unaided, for the first time!"
    if beaten != LEVELS[-1]:
        return [f"★ {said} ★"]
    return [" ".join("★" * len(LEVELS)), said, "That is the computer at its very best."]


def standing(level: Level, best: Level | None) -> str:
    yours = f"Your level is {number_of(level)} of {len(LEVELS)}."
    if not best:
        return f"{yours} You have yet to beat the computer unaided."
    return f"{yours} The highest that you have beaten unaided is {number_of(best)}."
