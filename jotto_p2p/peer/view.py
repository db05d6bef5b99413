"""All that a front end knows: one frozen value, which can be written as JSON."""

import time
from enum import IntEnum, StrEnum, auto
from functools import cached_property
from typing import Literal

from msgspec import Struct

from jotto_p2p.game.deduction import Answers
from jotto_p2p.game.letters import A_TO_Z, Alphabet
from jotto_p2p.game.rules import OTHER, Rules, Seat
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.words import WordList
from jotto_p2p.log.closing import ClosedResult
from jotto_p2p.log.verdict import Fault as Fault
from jotto_p2p.log.verdict import Turn as Turn
from jotto_p2p.log.verdict import Verdict as Verdict
from jotto_p2p.peer.link_state import LinkState as LinkState
from jotto_p2p.storage.home import Acquaintance


class Phase(StrEnum):
    """What the game is waiting for."""

    LOBBY = auto()  # The host's seat opposite is free.
    KNOCKING = auto()  # Someone asks for it.
    CALLING = auto()  # The guest is dialling.
    ASKING = auto()  # The guest waits to be seated.
    STARTING = auto()  # The two are linked, and a moment from playing.
    RESUMING = auto()  # Nothing may be signed until the opponent is reached.
    MY_WORD = auto()
    THEIR_WORD = auto()
    COIN = auto()
    MY_GUESS = auto()
    LAST_GUESS = auto()  # To tie.
    MY_ANSWER = auto()
    THEIR_GUESS = auto()
    THEIR_ANSWER = auto()
    HANDOVER = auto()  # At a shared keyboard: time to mark the sheet before passing it on.
    MY_REVEAL = auto()  # Only of a player who keeps their word themselves.
    THEIR_REVEAL = auto()
    OVERTIME = auto()  # The game is lost, and the player may go on guessing for its own sake.
    OVER = auto()
    REMATCH = auto()  # Over, and this player has offered another.
    CLOSED = auto()  # This player has stopped waiting.


GUESSING = frozenset({Phase.MY_GUESS, Phase.LAST_GUESS, Phase.OVERTIME})
MY_MOVE = GUESSING | {Phase.MY_WORD, Phase.MY_ANSWER, Phase.MY_REVEAL, Phase.HANDOVER}


class Stage(IntEnum):
    """How near its end a game is. Each stage includes those before it."""

    PLAYING = auto()
    STOPPED = auto()  # Play is over, though a word may be still to open.
    DECIDED = auto()  # The result stands. A proven cheat can't delay that by keeping their word.
    WHOLE = auto()  # Nobody owes an entry.
    SHARED = auto()  # The opponent has said that their copy is whole too.


class Person(Struct, frozen=True):
    name: str
    key: str = ""
    fingerprint: str = ""
    acquaintance: Acquaintance = "new"


class Column(Struct, frozen=True):
    """One player's guesses, and what the log shows of that player's own word."""

    name: str
    turns: tuple[Turn, ...] = ()
    commitment: str | None = None
    word: str | None = None  # Once it is opened,
    salt: str | None = None  # with what lets anyone check it.

    @property
    def answers(self) -> Answers:
        return [(turn.guess, turn.said) for turn in self.turns if turn.said]


class Assist(Struct, frozen=True):
    left: int  # How many words still fit.
    certain: dict[str, bool]
    few: tuple[str, ...]  # Those words, once they are few.


class Solo(Struct, frozen=True):
    """What a puzzle has in place of an opponent and a verdict."""

    title: str
    hints: int
    par: int | None  # Told at the end.
    streak: int | None  # For a daily puzzle.


class Board(Struct, frozen=True, dict=True):
    """One game, as one of its players sees it."""

    id: str
    stage: Stage
    columns: dict[Seat, Column]
    sheet: Sheet
    assist: Assist | None
    first: Seat | None = None
    secret: str | None = None  # This player's own.
    carried_over: bool = False  # It was chosen for an earlier guest, who left.
    verdict: Verdict | None = None  # Once play has stopped.
    coin_seen: bool = False  # The opponent called off when they could tell who would start.
    if_closed: ClosedResult = "void"
    log: str = ""
    solo: Solo | None = None

    @cached_property
    def looks(self) -> dict[str, str]:
        """How each letter is marked. The player's mark outranks assist's, unless it is wrong."""
        certain = self.assist.certain if self.assist else {}
        return {
            **{letter: "surely-in" if certain[letter] else "surely-out" for letter in certain},
            **self.sheet.marks,
            **dict.fromkeys(self.sheet.contradicted(certain), "contradicted"),
        }


class Remark(Struct, frozen=True):
    """A line of chat."""

    number: int
    by: Seat
    text: str
    in_doubt: bool = False  # The link was lost about then, so it may not have arrived.


class Tally(Struct, frozen=True):
    """The score of this run of games."""

    host: int = 0
    guest: int = 0
    ties: int = 0
    rematches: int = 0


class Venue(Struct, frozen=True):
    """Where the game can be reached, and what came up in setting it up."""

    notices: tuple[str, ...] = ()
    port: int = 0  # On which the host listens.
    addresses: tuple[str, ...] = ()  # As a guest would type them, the best first.
    announced: bool = False
    invited: bool = False
    play_link: str = ""
    watch_link: str = ""
    browser_seated: bool = False


Company = Literal["network", "computer", "keyboard", "nobody"]


class View(Struct, frozen=True):
    phase: Phase
    seat: Seat
    company: Company  # Who is opposite: someone elsewhere, or at this keyboard, or as it says.
    me: Person
    rules: Rules
    words: WordList | None  # A guest learns these two from the offer.
    board: Board | None
    link: LinkState = LinkState.CONNECTED
    opponent: Person | None = None
    knocking: Person | None = None
    seat_is_free: bool = False  # The host would take a new guest from the network.
    autoplay: bool = False  # The player has seated the computer in their place.
    rematch: tuple[Seat, ...] = ()  # Who has offered one.
    tally: Tally = Tally()
    chat: tuple[Remark, ...] = ()
    trouble: str = ""  # The latest thing that went wrong without stopping the game.
    venue: Venue = Venue()
    closable_from: float | None = None  # When the opponent counts as away, by `time.monotonic`.

    @property
    def their_seat(self) -> Seat:
        return OTHER[self.seat]

    @property
    def mine(self) -> Column:
        return self._column(self.seat)

    @property
    def theirs(self) -> Column:
        return self._column(self.their_seat)

    @property
    def alphabet(self) -> Alphabet:
        return self.words.alphabet if self.words else A_TO_Z

    @property
    def game_id(self) -> str | None:
        return self.board.id if self.board else None

    @property
    def stage(self) -> Stage:
        return self.board.stage if self.board else Stage.PLAYING

    @property
    def closable(self) -> bool:
        return self.closable_from is not None and time.monotonic() >= self.closable_from

    @property
    def asked(self) -> bool:
        """Whether the game waits for the person, and not for a computer in their seat."""
        return self.phase is Phase.KNOCKING or (self.phase in MY_MOVE and not self.autoplay)

    @property
    def secret_is_next(self) -> bool:
        """Whether typing must be hidden. That starts before the prompt, since people type ahead."""
        if self.autoplay or self.company == "nobody":
            return False
        if not self.board:
            return not self.knocking
        chosen = self.board.secret or self.mine.commitment or self.stage >= Stage.STOPPED
        return not chosen or self.seat in self.rematch

    def _column(self, seat: Seat) -> Column:
        return (self.board and self.board.columns.get(seat)) or Column("")
