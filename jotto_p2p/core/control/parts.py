"""The parts that views are made of."""

from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState as LinkState
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.deduction import Answers, Candidates, after_all
from jotto_p2p.core.game.terms import NotListed, Terms
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.log.closing import ClosedResult as ClosedResult
from jotto_p2p.core.log.commitments import short_seal
from jotto_p2p.core.log.verdict import Verdict as Verdict
from jotto_p2p.core.storage.home import KeyStatus

FEW = 20  # Assist lists the words that are left once there are no more than this.


class Message(Struct, frozen=True):
    """Something to tell a player, with the actions that they might take about it.

    A terminal offers those as commands, and the page as buttons.
    """

    text: str
    suggests: tuple[type, ...] = ()

    @staticmethod
    def of(refusal: Refused) -> "Message":
        suggests = (actions.ShowWords,) if isinstance(refusal, NotListed) else refusal.suggests
        return Message(str(refusal), suggests)


class Stage(IntEnum):
    """How near its end a game is. Each stage includes those before it."""

    PLAYING = auto()
    STOPPED = auto()  # Play is over, though a word may be still to open.
    DECIDED = auto()  # The result stands. A proven cheat can't delay that by keeping their word.
    COMPLETE = auto()  # Nobody owes an entry.
    CONFIRMED = auto()  # The opponent has said that their copy is complete too.


class Person(Struct, frozen=True):
    name: str
    key: str
    fingerprint: str
    key_status: KeyStatus = "new"
    known_as: str = ""  # The name under which this key last played.


class Column(Struct, frozen=True):
    """One player's guesses, and what the log shows of that player's own word."""

    name: str
    is_you: bool  # False for both at a shared keyboard and for watchers, who read names instead.
    turns: tuple[Turn, ...] = ()
    commitment: str | None = None
    word: str | None = None  # Once it is opened, if it fits the commitment.
    false_word: str | None = None  # If it doesn't.
    salt: str | None = None  # Lets anyone check the opened word.
    is_computer: bool = False  # This machine's own computer player.
    has_coach: bool = False

    @property
    def seal(self) -> str:
        """The commitment as people see it. It is empty until the word is sealed."""
        return short_seal(self.commitment) if self.commitment else ""

    @property
    def answers(self) -> Answers:
        return [(turn.guess, turn.said) for turn in self.turns if turn.said]

    @property
    def has_found_word(self) -> bool:
        return bool(self.turns) and self.turns[-1].solved

    @property
    def letters_used(self) -> set[str]:
        return {letter for turn in self.turns for letter in turn.guess}


class Assist(Struct, frozen=True):
    """What follows from the answers so far."""

    left: int  # How many words still fit.
    certain: dict[str, bool]  # Each letter that is certainly in (True) or out (False).
    few: tuple[str, ...]  # The words that fit, once they are few.

    @staticmethod
    def of(fitting: Candidates) -> "Assist":
        few = tuple(fitting.words()) if len(fitting) <= FEW else ()
        return Assist(len(fitting), fitting.certain(), few)

    @staticmethod
    def after(answers: Answers, terms: Terms) -> "Assist":
        return Assist.of(after_all(Candidates.at_start(terms.rules, terms.words), answers))


class GivenHint(NamedTuple):
    guesses_made: int  # When it was given.
    text: str


class ChatLine(Struct, frozen=True):
    number: int
    mine: bool
    text: str
    in_doubt: bool = False  # The link was lost about then, so it may not have arrived.
    serial: int = 0  # Of one's own, if a page sent it.


class HostInfo(Struct, frozen=True):
    """Where a host can be reached."""

    port: int = 0  # 0 if the host doesn't listen for a guest at a terminal.
    addresses: tuple[str, ...] = ()  # As a guest would type them, the best first.
    announced: bool = False
    invited: bool = False  # The player has asked for the page to be served.
    play_link: str = ""
    watch_link: str = ""
    page_problem: str | None = None
    browser_seated: bool = False
    browser_missed_the_end: bool = False  # The page stopped being served before it had heard.


def who(column: Column) -> str:
    return "You" if column.is_you else column.name


def whose(column: Column) -> str:
    return "Your" if column.is_you else f"{column.name}'s"


def word_heading(column: Column) -> str:
    return f"{whose(column)} word"
