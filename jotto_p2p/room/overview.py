"""What everyone may know of a room, and the view of whoever runs it. Neither holds any word."""

from enum import StrEnum, auto

from msgspec import Struct

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.grammar import listed
from jotto_p2p.core.text import appearance
from jotto_p2p.room.scoring.rankings import Rankings

NOBODY_OF_THAT_NAME = "Nobody in the room has that name. Type /remove and then a name."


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


class Finale(Struct, frozen=True):
    """The people who may yet change the table of a room that has ended."""

    playing: tuple[str, ...]
    to_wake: tuple[str, ...]  # Their phones must open a word.
    is_final: bool


class Overview(Struct, frozen=True):
    """What the terminal, the lobby and the wall all show."""

    members: tuple[MemberHere, ...]
    tables: tuple[LiveTable, ...]
    rankings: Rankings
    words: int  # How many there are to solve.
    has_a_list: bool  # It was opened with words to solve.
    locked: bool
    clock: int | None
    paused: bool
    finale: Finale | None

    def name_meant_by(self, typed: str) -> str:
        """The one name that is typed in full, or else that starts so, or else that has it."""
        part = appearance(typed)
        looks = {member.name: appearance(member.name) for member in self.members}
        found = [name for name, look in looks.items() if look == part]
        if part:
            found = found or [name for name, look in looks.items() if look.startswith(part)]
            found = found or [name for name, look in looks.items() if part in look]
        if not found:
            raise Refused(NOBODY_OF_THAT_NAME)
        if len(found) > 1:
            raise Refused(f"That could be {listed(found, 'or')}. Type more of the name.")
        return found[0]


class Report(Struct, frozen=True):
    """Something that whoever runs a room is told."""

    text: str
    names: tuple[str, ...] = ()  # It is hidden once any of these people has been removed.


class Question(Struct, frozen=True):
    """Something that whoever runs a room must answer with a yes or a no."""

    text: str
    how_to_reply: str


class RoomView(Struct, frozen=True, kw_only=True):
    """Running a room, at its terminal."""

    name: str  # Of its folder.
    terms: Terms
    overview: Overview
    play_link: str
    wall_link: str
    logs: str  # The folder that is safe to share.
    unanswered: tuple[tuple[str, ...], ...]  # The players of each game with an unanswered guess.
    needed: tuple[str, ...]  # Those whose phone must open a word or answer a guess, for a result.
    question: Question | None
    problems: tuple[str, ...]  # Those that stand now.
    reports: tuple[Report, ...]  # All that it has had to tell since it was opened.
    notices: tuple[str, ...]  # What came up in setting it up.
    on_the_sheet: tuple[str, ...]  # What only /sheet shows, since pupils may see the screen.
