"""A puzzle: one secret, the guesses at it, and a sheet. It has no opponent, keys or log."""

from collections import Counter
from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import Literal

from msgspec import Struct, field

from jotto_p2p.coach.kinds import Hints
from jotto_p2p.coach.suspects import WordSource
from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.wordfiles.choice import WordChoice


class Puzzle(Struct, frozen=True):
    """This is also format 1 of saved puzzles."""

    version: Literal[1]
    day: date | None  # Of a daily puzzle.
    rules: Rules
    words: str  # Names a list other than the standard one.
    secret: str
    guesses: tuple[str, ...] = ()
    hints: Hints = ()
    sheet: Sheet = field(default_factory=Sheet)
    ended: datetime | None = None  # By the player's own clock.
    par: int | None = None
    id: str = ""  # Of a puzzle that has no day.
    begun: date | None = None  # Of a daily puzzle.
    chosen: bool = False  # A person may have chosen the word.
    assisted: bool = False  # The player turned assist on, although the rules don't have it.
    lists: WordChoice | None = None  # Where the next word comes from, if it may have any length.

    @property
    def name(self) -> str:
        return str(self.day or self.id)

    @property
    def source(self) -> WordSource:
        if self.day:
            return "daily"
        return "person" if self.chosen else "medium"

    @property
    def answers(self) -> list[tuple[str, Score]]:
        placement = self.rules.placement
        return [(guess, score_any_length(guess, self.secret, placement)) for guess in self.guesses]

    @property
    def turns(self) -> tuple[Turn, ...]:
        answers = enumerate(self.answers, 1)
        return tuple(Turn(number, guess, said, None) for number, (guess, said) in answers)

    @property
    def solved(self) -> bool:
        return self.secret in self.guesses

    @property
    def has_no_guess_left(self) -> bool:
        return self.solved or len(self.guesses) == limits.GUESSES

    @property
    def counts_for_streak(self) -> bool:
        """A daily that was begun on its day counts, even if midnight came first."""
        ended = self.ended.date() if self.ended else None
        return self.solved and self.day is not None and self.day in (self.begun, ended)


def score_any_length(guess: str, word: str, placement: bool) -> Score:
    """The answer to a guess that may be shorter or longer than the word, and so no anagram."""
    return score(guess, word, placement and len(guess) == len(word))


def yet_to_come(words: Collection[str], played: Iterable[str]) -> list[str]:
    """The words of a list that are due before any comes again. `played` has the earliest first."""
    listed = set(words)
    had: set[str] = set()
    last = None
    for word in played:
        if word in listed:
            had.add(word)
            last = word
        if len(had) == len(listed):
            had.clear()
    return sorted(listed - had - {last} or listed)


def best_streak(puzzles: Iterable[Puzzle]) -> int:
    days = sorted(puzzle.day for puzzle in puzzles if puzzle.day and puzzle.counts_for_streak)
    # Days in a row are all the same distance from their places in the list.
    return max(Counter(day.toordinal() - at for at, day in enumerate(days)).values(), default=0)
