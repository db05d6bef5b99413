"""What a peer tells its front end. State is read from the peer; these say when it changed."""

from dataclasses import dataclass
from enum import Enum, auto

from jotto_p2p.game.rules import Seat
from jotto_p2p.log.referee import Judged


class Want(Enum):
    """What the game waits for from this player."""

    NOTHING = auto()
    ADMISSION = auto()
    SECRET = auto()
    GUESS = auto()
    ANSWER = auto()


class Presence(Enum):
    """Where the opponent is."""

    AWAITED = auto()  # Not reached yet, or not since resuming.
    DECIDING = auto()  # The host is deciding whether to seat us.
    CONNECTED = auto()
    LOST = auto()
    LEFT = auto()


@dataclass(frozen=True)
class Began:
    """A game started: the first, a rematch, or one with the next guest."""


@dataclass(frozen=True)
class Logged:
    judged: Judged


@dataclass(frozen=True)
class PresenceChanged:
    before: Presence


@dataclass(frozen=True)
class Said:
    by: Seat
    text: str


@dataclass(frozen=True)
class RematchOffered:
    by: Seat


@dataclass(frozen=True)
class Trouble:
    """Something that the player should know, and that doesn't stop the game."""

    text: str


@dataclass(frozen=True)
class Changed:
    """Anything else that a screen might show."""


Event = Began | Logged | PresenceChanged | Said | RematchOffered | Trouble | Changed
