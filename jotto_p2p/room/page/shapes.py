"""The screens that only a room's pages have, as types. `web/shapes.py` has the rest."""

from typing import Annotated

from msgspec import Raw

from jotto_p2p.web.shapes import Screen, Shape


class MemberLine(Shape):
    name: str
    doing: str


class TableLine(Shape):
    id: str
    names: tuple[str, ...]


class Rank(Shape):
    rank: int
    name: str
    figures: list[int]


class SolveLine(Shape):
    rank: int
    name: str
    found: str  # In brief, for the wall.
    effort: str


class Winners(Shape):
    title: str
    names: list[str]


class Finale(Shape):
    title: str
    winners: list[Winners]


class Room(Shape):
    here: str
    members: list[MemberLine]
    tables: list[TableLine]
    columns: list[str]
    standings: list[Rank]
    awaited: str  # Whose phones the games with no result wait for.
    solves_heading: str
    solves: list[SolveLine]
    clock: str
    finale: Finale | None


EncodedRoom = Annotated[Raw, Room]  # Everyone is sent the same, so it is encoded once.


class Problem(Screen, kw_only=True, tag="problem"):
    lines: list[str]  # The first is the heading.


class Lobby(Screen, kw_only=True, tag="lobby"):
    name: str
    greeting: str
    waiting: str
    levels: list[tuple[str, str]]  # Each of the computer's, and its label.
    solve: str  # The button's label.
    solving_is_first: bool
    about: str
    progress: str
    places: list[str]  # Once the room has ended.
    room: EncodedRoom


class Code(Shape):
    """A QR code's size, and its dark modules as an SVG path."""

    size: int
    path: str


class Wall(Screen, kw_only=True, tag="wall"):
    link: str
    code: Code
    meters: dict[str, list[int]]
    locked: str
    room: EncodedRoom
