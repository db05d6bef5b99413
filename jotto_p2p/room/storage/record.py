"""All that a room knows and that its logs and puzzles don't show. This is format 4 of rooms."""

from typing import Literal

from msgspec import Struct, field

from jotto_p2p.room.scoring.points import Entrant
from jotto_p2p.room.scoring.verdict import Cause
from jotto_p2p.wordfiles.limits import WORDS_TO_SOLVE


class InLobby(Struct, frozen=True, tag="lobby"):
    pass


class ChoosingName(Struct, frozen=True, tag="name"):
    pass


class AtTable(Struct, frozen=True, tag="table"):
    """Playing a game, or reading its ending."""

    game: str


class Watching(Struct, frozen=True, tag="watching"):
    game: str


class Solving(Struct, frozen=True, tag="solving"):
    number: int  # Of the word.
    id: str = ""  # The page's name for it. In format 2, which had none, that was its puzzle's id.


Place = InLobby | ChoosingName | AtTable | Watching | Solving
Doubt = Literal["name-is-taken", "name-is-vulgar", "was-removed"]
Notice = Literal["game-dropped", "game-stopped", "new-word"]


class HeldGuess(Struct, frozen=True):
    """Where a member was when the room was paused. One guess from there counts, however late."""

    at: Solving
    guesses_made: int


class Member(Struct):
    """Someone who has come into the room. Nothing deletes one."""

    folder: str  # Random, and never told to a page.
    key: str  # Stands for them for the life of the room.
    name: str
    browser: str  # A hash of its id. If empty, whoever gives the name may take it.
    removed: bool = False
    words_lost: list[str] = []  # The games whose word they will never open.
    later_keys: list[str] = []  # What they have signed with since their key's file was lost.
    place: Place = InLobby()
    steps: int = 0  # How often they have gone from one thing to another.
    waiting_since: float | None = None  # For an opponent. They may watch or solve meanwhile.
    notices: list[Notice] = []  # What they are told until they next go somewhere.
    held_guess: HeldGuess | None = None

    @property
    def keys(self) -> list[str]:
        return [self.key, *self.later_keys]

    @property
    def game_in_sight(self) -> str | None:
        return self.place.game if isinstance(self.place, AtTable | Watching) else None

    def go_to(self, place: Place, *notices: Notice) -> None:
        self.place = place
        self.notices = list(notices)
        self.steps += 1


class Arrival(Struct, frozen=True):
    """How a browser's latest request for a name stands."""

    outcome: Literal["asking", "withdrawn", "withheld", "owner-is-here", "moved-on"]
    name: str = ""
    code: str = ""  # Its page shows this, and the question at the terminal repeats it.
    doubt: Doubt | None = None  # Why it needs a yes.
    attempts: int = 0  # How often it has asked, or stopped asking.


class RoomRecord(Struct, kw_only=True):
    version: Literal[2, 3, 4] = 4  # The earlier formats lack only fields that have defaults.
    host: str = ""  # The name of whoever runs it.
    clock: int | None  # Seconds for a move.
    bind: str
    to_play: str  # The tokens in the two links.
    to_watch: str
    words: dict[int, str]  # For everyone to solve, by number.
    listed: int = WORDS_TO_SOLVE  # At most so many came from the list that it opened with.
    drawn: list[int] = []  # The numbers of those that were drawn at random. The rest were given.
    letters: str | None = None  # The accented letters that a given word keeps. None keeps them all.
    added: list[int] = []  # The numbers of those that were added at the terminal, the latest first.
    last_opened: float = field(default=0, name="opened")  # Seconds since 1970.
    address: str = ""  # Where the members' browsers reached the room, and so keep their words.
    locked: bool = False
    paused: bool = False
    ended: bool = False  # Games under way may finish, and everyone else sees the results.
    finished: bool = False  # It was ended a second time, and waits for no game and no word.
    members: list[Member] = []
    arrivals: dict[str, Arrival] = {}  # By browser, the earliest first.
    causes: dict[str, Cause] = {}  # By game, for as long as anyone may be told.
    stopped: list[str] = []  # The games that were under way at a second end, until they are gone.
    unopened: list[str] = []  # The games in which the room has stopped waiting for a word.

    @property
    def has_a_list(self) -> bool:
        """A room that is opened without one draws its first word."""
        return 1 not in self.drawn

    @property
    def list_to_solve(self) -> list[str]:
        """The words that it was opened with."""
        listed = [n for n in self.words if n <= self.listed and n not in self.drawn]
        return [self.words[number] for number in listed if self.has_a_list]

    @property
    def port(self) -> int:
        return int(self.address.rpartition(":")[2] or 0)

    @property
    def entrants(self) -> list[Entrant]:
        return [Entrant(member.name, member.keys, member.removed) for member in self.members]
