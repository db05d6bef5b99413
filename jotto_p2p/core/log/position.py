"""The order of play, as functions of where two chains stand.

A `Side` sums up one seat's chain as far as some entry. Any two sides make a position, so the same
functions judge an entry against its own ancestors and say whose move it is now.
"""

from typing import Literal

from msgspec import Struct

from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.log.entries import Answer, Coin, Commit, Guess, Move, Reveal, Stop

Ending = Literal["solved", "tie", "resigned", "limit", "fault", "called-off"]


class Side(Struct, frozen=True, gc=False):
    seat: Seat
    entries: int = 1
    seen: int = 0  # How many of the opponent's entries this seat has admitted to seeing.
    commit: Commit | None = None
    coin: int | None = None
    guesses: int = 0
    guess: str = ""
    answers: int = 0
    word_was_found: bool = False  # This seat has said that its word was guessed.
    stop: Literal["called-off", "resigned", "too-late"] | None = None
    revealed: bool = False
    secret: str | None = None  # Set only by a reveal that opens the commitment.
    broken: bool = False


def first_player(one: Side, other: Side) -> Seat | None:
    if one.coin is None or other.coin is None:
        return None
    return "host" if one.coin == other.coin else "guest"


def ending(one: Side, other: Side) -> Ending | None:
    """How play stopped, or None while it goes on."""
    if one.stop or other.stop:
        if "called-off" in (one.stop, other.stop):
            return "called-off"
        if "resigned" in (one.stop, other.stop):
            return "tie" if one.stop == other.stop else "resigned"
    if one.answers == other.answers:  # Only a whole round ends play: hence the last guess to tie.
        if one.word_was_found or other.word_was_found:
            return "tie" if one.word_was_found and other.word_was_found else "solved"
        if one.answers == limits.GUESSES:
            return "limit"
    return "fault" if one.broken or other.broken else None


def due(mine: Side, theirs: Side) -> type[Move] | None:
    """The one entry, other than a stop, that the first side may sign next."""
    if ending(mine, theirs):
        return Reveal if mine.commit and not mine.revealed else None
    if mine.commit is None:
        return Commit
    if mine.coin is None:
        return Coin if theirs.commit else None
    if theirs.coin is None:
        return None
    if theirs.guesses > mine.answers:
        return Answer
    if first_player(mine, theirs) == mine.seat:
        return Guess if mine.guesses <= mine.answers else None
    return Guess if mine.guesses < mine.answers else None


def in_order(move: Move, mine: Side, theirs: Side) -> bool:
    if theirs.entries < mine.seen:
        return False
    return mine.stop is None if isinstance(move, Stop) else type(move) is due(mine, theirs)
