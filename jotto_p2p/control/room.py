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


class PersonHere(Struct, frozen=True):
    name: str
    activity: Activity


class LiveTable(Struct, frozen=True):
    id: str
    names: tuple[str, ...]


class Solve(Struct, frozen=True):
    """Someone who has found the room's word."""

    rank: int
    name: str
    guesses: int
    hints: int


class Overview(Struct, frozen=True):
    people: tuple[PersonHere, ...]
    tables: tuple[LiveTable, ...]
    standings: tuple[Standing, ...]
    solves: tuple[Solve, ...]
    word_number: int
    locked: bool
    clock: int | None


class RoomView(Struct, frozen=True, kw_only=True):
    """Running a room, at its terminal."""

    terms: Terms
    overview: Overview
    play_link: str
    wall_link: str
    logs: str  # The folder that is safe to share.
    question: Message | None
    problems: tuple[Message, ...]
    notices: tuple[Message, ...]
