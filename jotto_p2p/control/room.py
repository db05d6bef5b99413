"""What everyone may know of a room, and the view of whoever runs it. Neither holds any word."""

from enum import StrEnum, auto

from msgspec import Struct

from jotto_p2p.game.terms import Terms
from jotto_p2p.log.standings import Standing as Standing
from jotto_p2p.messages import Message


class Activity(StrEnum):
    IN_LOBBY = auto()
    WAITING = auto()  # For an opponent.
    PLAYING = auto()
    SOLVING = auto()
    AWAY = auto()


class MemberHere(Struct, frozen=True):
    """A member, as the others see them."""

    name: str
    activity: Activity


class LiveTable(Struct, frozen=True):
    """A game that is being played, and can be watched."""

    id: str
    names: tuple[str, ...]


class Solve(Struct, frozen=True):
    """How far someone has come with the room's words."""

    rank: int
    name: str
    found: int
    guesses: int  # At the words that they found.
    hints: int


class Finale(Struct, frozen=True):
    """Once the room has ended: who may yet change its table."""

    playing: tuple[str, ...]
    to_wake: tuple[str, ...]  # Their phones must open a word.
    is_final: bool


class Overview(Struct, frozen=True):
    """What the terminal, the lobby and the wall all show."""

    members: tuple[MemberHere, ...]
    tables: tuple[LiveTable, ...]
    standings: tuple[Standing, ...]
    solves: tuple[Solve, ...]  # Of those who have found a word.
    words: int  # How many there are to solve.
    locked: bool
    clock: int | None
    paused: bool
    finale: Finale | None


class RoomView(Struct, frozen=True, kw_only=True):
    """Running a room, at its terminal."""

    name: str  # Of its folder.
    terms: Terms
    overview: Overview
    play_link: str
    wall_link: str
    logs: str  # The folder that is safe to share.
    question: Message | None
    problems: tuple[Message, ...]  # Those that stand now.
    reports: tuple[Message, ...]  # All that it has had to tell since it was opened.
    notices: tuple[Message, ...]  # What came up in setting it up.
