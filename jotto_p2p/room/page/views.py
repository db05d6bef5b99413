"""The views of a room's phones, and of its projector."""

from functools import cached_property

from msgspec import Struct

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Message, Stage
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.room.games.clock import Countdown
from jotto_p2p.room.overview import Overview
from jotto_p2p.room.page.actions import (
    ChangeName,
    HeldGuess,
    PlayComputer,
    Seek,
    Solve,
    StartClock,
    StopWaiting,
    TryAgain,
    Watch,
)
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web.actions import GiveName, Leave
from jotto_p2p.web.entrance import EntranceView
from jotto_p2p.web.watching import WatchView


class RoomEntrance(EntranceView, frozen=True, kw_only=True):
    """What a browser sees before it comes into a room, or while its member changes their name."""

    has_a_list: bool  # Of words to solve.
    is_paused: bool
    is_locked: bool
    code: str  # The question at the room's terminal repeats it.
    own_name: str  # Of a member who is choosing another.

    @property
    def allowed(self) -> set[ActionKind]:
        return {GiveName, Leave} if self.own_name and not self.asking_as else super().allowed


class RoomLobby(Struct, frozen=True, kw_only=True):
    """What a member of a room sees between games."""

    name: str
    overview: Overview
    waiting: bool  # For an opponent.
    may_change_name: bool


class OwedWord(Struct, frozen=True):
    """A word that a page must open. These are enough for it to find the word."""

    id: str
    seat: Seat
    commitment: str


class MemberView(Struct, frozen=True, kw_only=True, dict=True):
    """Being in a room: whatever the person is looking at, and what the room adds to that."""

    showing: RoomLobby | GameView | PuzzleView | SpellingView | WatchView
    steps: int  # How often they have gone from one thing to another.
    owed: tuple[OwedWord, ...] = ()
    countdown: Countdown | None = None
    has_a_clock: bool = False  # Every move in the room is timed.
    may_start_clock: bool = False
    is_waiting: bool = False  # For an opponent.
    is_paused: bool = False
    may_begin: bool = True  # A game or a word.
    words_done: int = 0  # Found or given up.
    words_left: int = 0
    held_guess_at: PuzzleView | SpellingView | None = None  # The word that they were at in a pause.
    clock_was_started: bool = False  # By the opponent, on this player's move.
    messages: tuple[Message, ...] = ()

    @cached_property
    def allowed(self) -> set[ActionKind]:
        allowed = self._allowed_by_what_is_showing()
        if not self.may_begin:
            allowed -= {Seek, PlayComputer, Solve}
        if self.is_paused:
            allowed.discard(actions.Hint)
        if self.owed:
            allowed.add(actions.Open)
        if self.held_guess_at:
            allowed.add(HeldGuess)
        if self.may_start_clock:
            allowed.add(StartClock)
        return allowed

    def _allowed_by_what_is_showing(self) -> set[ActionKind]:
        showing = self.showing
        match showing:
            case RoomLobby() if showing.overview.finale:
                return set()
            case RoomLobby():
                allowed: set[ActionKind] = {PlayComputer, Solve, Watch}
                allowed.add(StopWaiting if showing.waiting else Seek)
                return allowed | {ChangeName} if showing.may_change_name else allowed
            case GameView(phase=Phase.MY_ANSWER) if showing.mine.has_found_word:
                return showing.allowed - {actions.Close, actions.Say, actions.Resign}
            case GameView() if showing.stage is Stage.PLAYING:
                return showing.allowed - {actions.Close, actions.Say}
            case GameView():
                return {Leave, actions.Review, actions.MarkLetters, actions.Note}
            case PuzzleView() | SpellingView() if showing.has_ended and self.words_left:
                return showing.allowed | {Leave, Solve}
            case PuzzleView() | SpellingView():
                return showing.allowed | {Leave}
            case WatchView():
                return {Leave}


class ProblemView(Struct, frozen=True, kw_only=True):
    """What a member sees in place of their screen, after an error that nobody foresaw."""

    steps: int
    is_playing: bool  # Going to the lobby would resign their game.

    @property
    def allowed(self) -> set[ActionKind]:
        return {TryAgain, Leave}


class WallView(Struct, frozen=True, kw_only=True):
    """A room on a projector."""

    link: str
    overview: Overview
    meters: dict[str, list[int]]  # For each table, how close each player is.


PhoneView = RoomEntrance | MemberView | ProblemView
