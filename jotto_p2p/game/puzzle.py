"""A puzzle: one secret, the guesses at it, and a sheet. It has no opponent, keys or log."""

from datetime import date, datetime
from typing import Literal

from msgspec import Struct, field

from jotto_p2p.game.rules import Rules
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.turn import Turn


class Puzzle(Struct, frozen=True):
    """This is also format 1 of saved puzzles."""

    version: Literal[1]
    day: date | None  # Of a daily puzzle.
    rules: Rules
    words: str  # Names a list other than the standard one.
    secret: str
    guesses: tuple[str, ...] = ()
    hints: tuple[tuple[int, str], ...] = ()  # Each with how many guesses had been made.
    sheet: Sheet = field(default_factory=Sheet)
    ended: datetime | None = None  # By the player's own clock.
    par: int | None = None
    id: str = ""  # Of a puzzle that has no day.

    @property
    def answers(self) -> list[tuple[str, Score]]:
        return [(guess, score(guess, self.secret, self.rules.placement)) for guess in self.guesses]

    @property
    def turns(self) -> tuple[Turn, ...]:
        answers = enumerate(self.answers, 1)
        return tuple(Turn(number, guess, said, None) for number, (guess, said) in answers)

    @property
    def solved(self) -> bool:
        return self.secret in self.guesses

    @property
    def solved_on_its_day(self) -> bool:
        return self.solved and self.ended is not None and self.ended.date() == self.day
