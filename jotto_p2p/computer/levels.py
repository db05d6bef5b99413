"""The computer's levels. `traits` is the one table of what sets each apart."""

from typing import Literal, NamedTuple, get_args

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.storage.home import Home

LEVELS: tuple[Level, ...] = get_args(Level)  # The weakest first.


class Traits(NamedTuple):
    attention: float | None  # How often a guess heeds every answer. With None it searches instead.
    words: Literal["simple", "everyday"]  # Those that it thinks of first.
    avoids_repeats: bool = False  # In its secret, since repeated letters trip up a beginner.
    allows_hints: bool = True  # To the person who plays it.
    is_in_rooms: bool = False

    @property
    def searches(self) -> bool:
        return self.attention is None


def traits(level: Level) -> Traits:
    """This is a `match`, so that mypy refuses a level that has no row."""
    match level:
        case "easy":
            return Traits(0.1, "simple", avoids_repeats=True, is_in_rooms=True)
        case "2":
            return Traits(0.15, "simple")
        case "3":
            return Traits(0.2, "everyday")
        case "4":
            return Traits(0.28, "everyday")
        case "medium":
            return Traits(0.4, "everyday", is_in_rooms=True)
        case "6":
            return Traits(0.55, "everyday")
        case "7":
            return Traits(0.75, "everyday")
        case "8":
            return Traits(1, "everyday")
        case "hard":
            return Traits(None, "everyday", allows_hints=False, is_in_rooms=True)


def number_of(level: Level) -> int:
    return LEVELS.index(level) + 1


def parse_level(text: str) -> Level:
    """Takes a level's number or its name."""
    for level in LEVELS:
        if text.strip().lower() in (level, str(number_of(level))):
            return level
    raise UsageError(
        "there is no such level", hint="Give a number from 1 to 9, or easy, medium or hard."
    )


def levels_by_key(home: Home) -> dict[str, Level]:
    """The level that each of the computer's keys belongs to."""
    keys = {level: home.of_local_player("computer", level).stored_key() for level in LEVELS}
    return {key: level for level, key in keys.items() if key}


def computer_name(level: Level) -> str:
    return f"Level {number_of(level)} computer"
