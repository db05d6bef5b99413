"""What a hint can say. `hints.py` works them out, and `hint_text.py` words them.

They are stored with their puzzle or game, so no class or field may change its name.
"""

from msgspec import Struct


class _Stored(Struct, frozen=True, tag=True):
    pass


class WrongMark(_Stored, frozen=True):
    """One of the player's marks goes against the answers."""


class LookAgain(_Stored, frozen=True):
    """These guesses prove so many letters."""

    guesses: list[str]
    letters: int


class WorthTesting(_Stored, frozen=True):
    """The letters that come nearest to being in half of the likely words."""

    letters: list[str]


class SameLetters(_Stored, frozen=True):
    """No letter tells the likely words apart."""


class StartsWith(_Stored, frozen=True):
    """Only one word is likely."""

    letter: str


class Nudge(_Stored, frozen=True):
    """How many words fit, and where to look next."""

    likely: int
    others: int
    pointer: WrongMark | LookAgain | WorthTesting | SameLetters | StartsWith


class ProofBySums(_Stored, frozen=True):
    """One answer, or the difference of two, can come out right in only one way."""

    counts: dict[str, int]  # What each guess got.
    differences: tuple[list[str], list[str]] | None  # The letters that only one of two guesses has.
    given: dict[str, bool]  # What the player knows already, and it builds on. True means in.
    proved: dict[str, bool]


class ProofByList(_Stored, frozen=True):
    """Every legal secret that fits has the one letter that is proved, or none has."""

    counts: dict[str, int] | None  # None means all the answers.
    proved: dict[str, bool]


class GoodGuess(_Stored, frozen=True):
    word: str
    fits: bool
    splits_well: bool


class ForAChild(_Stored, frozen=True):
    """Just what to try, with no count and no proof. Assist shows the child what is proved."""

    advice: WrongMark | WorthTesting | StartsWith | GoodGuess


class LetterShown(_Stored, frozen=True):
    """One letter of a spelling word."""

    place: int  # From 1.


Proof = ProofBySums | ProofByList
Hint = Nudge | Proof | GoodGuess | ForAChild | LetterShown
# Each with how many guesses had been made. Those from before release 4.0.0 are sentences.
Hints = tuple[tuple[int, Hint | str], ...]


def with_hint(earlier: Hints, guesses_made: int, hint: Hint) -> Hints:
    """The hints, with one more. One that would tell nothing new isn't counted."""
    latest = guesses_made, hint
    return earlier if latest in earlier else (*earlier, latest)
