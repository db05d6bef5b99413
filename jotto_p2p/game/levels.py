"""The computer's levels. `traits` is the one table of what sets each apart."""

from typing import Literal, NamedTuple, get_args

# These names are stored, in saved games and as the names of folders.
Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)
WordSource = Level | Literal["daily", "person"]  # Who or what picked a secret.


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
        case "medium":
            return Traits(0.4, "everyday", is_in_rooms=True)
        case "hard":
            return Traits(None, "everyday", allows_hints=False, is_in_rooms=True)


ROOM_LEVELS = [level for level in LEVELS if traits(level).is_in_rooms]
