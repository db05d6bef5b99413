"""The views that only a browser has."""

from functools import cached_property

from msgspec import Struct

from jotto_p2p.coach.kinds import Hints
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Board, ClosedResult, Column, Message, Stage
from jotto_p2p.core.control.views import GameView, Phase, PuzzleView
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import Seat
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.room.overview import Overview


class WatchView(Struct, frozen=True, kw_only=True):
    """Watching a game. It holds nothing that the logs don't show."""

    terms: Terms
    board: Board
    to_move: Seat | None
    closed_as: dict[Seat, ClosedResult] | None


class EntranceView(Struct, frozen=True, kw_only=True):
    """What a browser sees before there is a game to show, or before coming into a room."""

    host: str
    seat_is_free: bool
    is_room: bool = False
    has_a_list: bool = False  # Of words to solve.
    is_paused: bool = False
    is_locked: bool = False
    watching: bool = False  # The page is a watcher's.
    asking_as: str = ""  # The name under which this browser has asked to be let in.
    code: str = ""  # The question at a room's terminal repeats it.
    own_name: str = ""  # Of a member who is choosing another.
    attempts: int = 0  # How often it has asked, or stopped asking.
    problem: str | None = None
    browser_seated: bool = False  # Whoever has the seat is in a browser too.
    watch_token: str = ""  # For someone who came too late to play.

    @property
    def allowed(self) -> set[ActionKind]:
        if self.asking_as:
            return {actions.Leave}
        if self.own_name:
            return {actions.GiveName, actions.Leave}
        return {actions.GiveName} if self.seat_is_free and not self.watching else set()


class RoomLobby(Struct, frozen=True, kw_only=True):
    """What a member of a room sees between games."""

    name: str
    overview: Overview
    waiting: bool  # For an opponent.
    may_change_name: bool


class SpellingView(Struct, frozen=True, kw_only=True):
    """Solving a spelling word. Until the end, it has only what the player has been shown."""

    id: str
    alphabet: Alphabet  # It is the same for every spelling word of the room.
    language: WordList  # The room's dictionary, which says how the keys are laid out.
    placement: bool
    mine: Column
    sheet: Sheet
    hints: Hints
    has_a_hint_left: bool
    shown: str  # The word, with a gap for each letter that hasn't been shown.
    is_near: bool  # The latest guess was a near miss.
    too_many: list[list[int]]  # For each guess that has the whole word, its other letters' places.
    word: str | None  # Once it is found or given up.

    @property
    def has_ended(self) -> bool:
        return self.word is not None

    @property
    def allowed(self) -> set[ActionKind]:
        if self.has_ended:
            return set()
        allowed: set[ActionKind] = {actions.Guess, actions.Resign}
        allowed |= {actions.MarkLetters, actions.Note, actions.Unnote}
        return allowed | {actions.Hint} if self.has_a_hint_left else allowed


class OwedWord(Struct, frozen=True):
    """A word that a page must open. These are enough for it to find the word."""

    id: str
    seat: Seat
    commitment: str


class Running(Struct, frozen=True, tag="running", rename="camel"):
    ends_at: float  # Seconds since 1970, by the host's clock.


class Stopped(Struct, frozen=True, tag="stopped", rename="camel"):
    seconds_left: float


class Countdown(Struct, frozen=True):
    """The time that a seat has for its move."""

    seat: Seat
    time: Running | Stopped
    is_reserve: bool


class MemberView(Struct, frozen=True, kw_only=True, dict=True):
    """Being in a room: whatever the person is looking at, and what the room adds to that."""

    showing: RoomLobby | GameView | PuzzleView | SpellingView | WatchView
    steps: int  # How often they have gone from one thing to another.
    owed: tuple[OwedWord, ...] = ()
    countdown: Countdown | None = None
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
            allowed -= {actions.Seek, actions.PlayComputer, actions.Solve}
        if self.is_paused:
            allowed.discard(actions.Hint)
        if self.owed:
            allowed.add(actions.Open)
        if self.held_guess_at:
            allowed.add(actions.HeldGuess)
        if self.may_start_clock:
            allowed.add(actions.StartClock)
        return allowed

    def _allowed_by_what_is_showing(self) -> set[ActionKind]:
        showing = self.showing
        match showing:
            case RoomLobby() if showing.overview.finale:
                return set()
            case RoomLobby():
                allowed: set[ActionKind] = {actions.PlayComputer, actions.Solve, actions.Watch}
                allowed.add(actions.StopWaiting if showing.waiting else actions.Seek)
                return allowed | {actions.ChangeName} if showing.may_change_name else allowed
            case GameView(phase=Phase.MY_ANSWER) if showing.mine.has_found_word:
                return showing.allowed - {actions.Close, actions.Say, actions.Resign}
            case GameView() if showing.stage is Stage.PLAYING:
                return showing.allowed - {actions.Close, actions.Say}
            case GameView():
                return {actions.Leave, actions.Review, actions.MarkLetters, actions.Note}
            case PuzzleView() | SpellingView() if showing.has_ended and self.words_left:
                return showing.allowed | {actions.Leave, actions.Solve}
            case PuzzleView() | SpellingView():
                return showing.allowed | {actions.Leave}
            case WatchView():
                return {actions.Leave}


class ProblemView(Struct, frozen=True, kw_only=True):
    """What a member sees in place of their screen, after an error that nobody foresaw."""

    steps: int
    is_playing: bool  # Going to the lobby would resign their game.

    @property
    def allowed(self) -> set[ActionKind]:
        return {actions.TryAgain, actions.Leave}


class WallView(Struct, frozen=True, kw_only=True):
    """A room on a projector."""

    link: str
    overview: Overview
    meters: dict[str, list[int]]  # For each table, how close each player is.


PageView = EntranceView | GameView | WatchView | MemberView | ProblemView | WallView


def solving_in(view: PageView) -> GameView | PuzzleView | None:
    """The game or the puzzle that the page's own player is at. A spelling word is neither."""
    showing = view.showing if isinstance(view, MemberView) else view
    return showing if isinstance(showing, GameView | PuzzleView) else None
