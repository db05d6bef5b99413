"""What a seat keeps of an unfinished game besides its log. Nobody else may see it.

This is format 1 of saved games. A new field needs a default, and no field's stored name may change.
"""

from typing import Literal

from msgspec import Struct, field

from jotto_p2p.core.game.rules import Level, Seat
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.log.entries import Hex32, Word


class Secret(Struct, frozen=True):
    word: Word
    salt: Hex32
    share: Hex32


class Seal(Struct, frozen=True):
    """Stands in for the secret of a player who keeps their word themselves, in a browser."""

    commitment: Hex32
    share: Hex32


class Invitation(Struct, frozen=True):
    """Where browsers are served, and the tokens in the two links."""

    port: int
    to_play: str
    to_watch: str


class Setup(Struct, frozen=True):
    """How to find the opponent again, and how the game was set up beyond its terms."""

    address: str = ""  # What a host binds to, or whom a guest dials.
    port: int = 0
    open: bool = False
    announce: bool = False
    opponent_level: Level | None = field(default=None, name="computer")
    own_level: Level | None = field(default=None, name="bot")  # The computer plays this seat.
    partner: str = ""  # The opponent's name, if they share this keyboard.
    page_port: int | None = None  # Where the host asked for the page to be served.
    invitation: Invitation | None = None
    browser: str = ""  # For a guest in a browser, a hash of the id of the one that holds the seat.
    in_a_room: bool = False
    coached: Seat | None = None  # The seat that has the coach.

    @property
    def is_local(self) -> bool:
        """Whether the opponent is the computer, or someone at this keyboard."""
        return bool(self.opponent_level or self.partner)

    @property
    def seats_terminals(self) -> bool:
        """Whether a guest may join over TCP.

        Not in a coached game, since the protocol has no message that says who has help.
        """
        return not self.coached


class Private(Struct, frozen=True):
    version: Literal[1]
    seat: Seat
    setup: Setup
    secret: Secret | None = None
    sheet: Sheet = field(default_factory=Sheet)
    seal: Seal | None = None
    earlier_score: SeriesScore = field(default_factory=SeriesScore)  # Before this game.
    saw_opponent_leave: bool = False  # They left with their last guess unmade, and aren't back.
