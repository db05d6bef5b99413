"""The views: one frozen value for each thing that a person can be doing.

A player's view lists the kinds of action that are allowed now. The controller refuses any other,
and front ends offer only these.
"""

from enum import StrEnum, auto
from functools import cached_property

from msgspec import Struct

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import (
    Assist,
    ChatLine,
    Column,
    GivenHint,
    HostInfo,
    Message,
    Person,
    Stage,
)
from jotto_p2p.core.game.deduction import Answers
from jotto_p2p.core.game.rules import OTHER, Level, Seat
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.closing import ClosedResult

AFTER_THE_END = actions.Rematch, actions.Another, actions.Review, actions.ShowAudit, actions.Quit


class Phase(StrEnum):
    """What a game is waiting for."""

    STARTING = auto()  # The two are linked, and are comparing their logs.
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
    KEEP_SOLVING = auto()  # The game is lost, and the player may go on guessing for its own sake.
    OVER = auto()
    REMATCH = auto()  # Over, and this player has offered another.
    CLOSED = auto()


# The phases in which the game waits for this player, and what they can do about it.
_WANTED: dict[Phase, set[ActionKind]] = {
    Phase.MY_WORD: {actions.Choose, actions.Seal},
    Phase.MY_GUESS: {actions.Guess},
    Phase.LAST_GUESS: {actions.Guess},
    Phase.MY_ANSWER: {actions.Answer},
    Phase.HANDOVER: {actions.Pass, actions.Guess},
    Phase.MY_REVEAL: {actions.Open},
    Phase.KEEP_SOLVING: {actions.Guess, actions.Resign},
}
_ALWAYS: set[ActionKind] = {actions.Help, actions.Quit}
AT_ANY_SHEET: set[ActionKind] = _ALWAYS | {actions.ShowSheet, actions.ShowWords}
CHANGING_THE_SHEET: set[ActionKind] = {
    actions.MarkLetters,
    actions.Undo,
    actions.Note,
    actions.Unnote,
}


class SheetView(Struct, frozen=True, kw_only=True, dict=True):
    """What anyone who is looking for a word sees, in a game or alone."""

    id: str
    terms: Terms
    sheet: Sheet
    assist: Assist | None
    notices: tuple[str, ...]  # What came up in setting it up, such as how a word file was read.
    hints: tuple[GivenHint, ...] = ()

    @property
    def counted_answers(self) -> Answers:
        """The answers that the sheet counts against. There are none where it doesn't count."""
        return ()

    @cached_property
    def contradicted_marks(self) -> list[str]:
        return self.sheet.contradicted(self.assist.certain) if self.assist else []

    @cached_property
    def letter_styles(self) -> dict[str, str]:
        """How each letter is drawn. The player's mark comes first, unless assist finds it wrong."""
        got_nothing = (guess for guess, said in self.counted_answers if not said.count)
        styles: dict[str, str] = dict.fromkeys("".join(got_nothing), "surely-out")
        if self.assist:
            for letter, is_in in self.assist.certain.items():
                styles[letter] = "surely-in" if is_in else "surely-out"
        styles.update(self.sheet.marks)
        styles.update(dict.fromkeys(self.contradicted_marks, "contradicted"))
        return styles


class GameView(SheetView, frozen=True, kw_only=True):
    """Playing a game, from one of its seats."""

    phase: Phase
    stage: Stage
    seat: Seat
    me: Person
    opponent: Person
    board: Board
    secret: str | None  # This player's own word, unless a browser keeps it.
    word_carried_over: bool  # It was chosen for an earlier guest, who left.
    accents_added: bool  # It was typed without accents that the list's spelling has.
    coin_seen: bool  # The opponent called the game off when they could tell who would start.
    if_closed: dict[Seat, ClosedResult]  # What closing records, for each player at this keyboard.
    closed_by: Seat | None
    log: str
    link: LinkState | None  # None against the computer and at a shared keyboard.
    link_problem: Message | None
    resumed: bool  # It was begun in an earlier run of the program.
    seat_is_free: bool  # The guest left before choosing a word, so the host would take another.
    autoplay: bool  # The player has seated the computer in their place.
    rematch_offers: frozenset[Seat]
    chat: tuple[ChatLine, ...]
    host_info: HostInfo | None  # None for a guest.
    levels: dict[Seat, Level]  # Of the seats that this machine's computer plays.
    # A peer leaves these two, and `hints`, for the features that wrap it.
    gives_hints: bool = False
    all_time_score: SeriesScore | None = None  # Over all the games of these two.

    @property
    def their_seat(self) -> Seat:
        return OTHER[self.seat]

    @property
    def mine(self) -> Column:
        return self.board.columns[self.seat]

    @property
    def theirs(self) -> Column:
        return self.board.columns[self.their_seat]

    @property
    def columns(self) -> list[Column]:
        return list(self.board.columns.values())

    @property
    def counted_answers(self) -> Answers:
        return self.mine.answers if actions.Check in self.allowed else ()

    @property
    def their_word(self) -> str | None:
        return self.theirs.word

    @property
    def shared_keyboard(self) -> bool:
        return not self.mine.is_you

    @property
    def opponent_is_away(self) -> bool:
        return self.link is not None and not self.link.up

    @property
    def to_move(self) -> Seat | None:
        """Whose turn it is to guess or to answer."""
        if self.phase in (Phase.MY_GUESS, Phase.LAST_GUESS, Phase.MY_ANSWER, Phase.KEEP_SOLVING):
            return self.seat
        if self.phase in (Phase.THEIR_GUESS, Phase.THEIR_ANSWER, Phase.HANDOVER):
            return self.their_seat
        return None

    @property
    def is_guessing(self) -> bool:
        return self.phase in (Phase.MY_GUESS, Phase.LAST_GUESS, Phase.KEEP_SOLVING)

    @property
    def _is_still_solving(self) -> bool:
        is_playing = self.stage is Stage.PLAYING and bool(self.mine.commitment)
        return (is_playing or self.is_guessing) and not self.mine.has_found_word

    @property
    def has_ended(self) -> bool:
        return self.phase in (Phase.OVER, Phase.REMATCH, Phase.CLOSED)

    @property
    def wants_input(self) -> bool:
        """Whether the game waits for the person, and not for a computer in their seat."""
        return self.phase in _WANTED and not self.autoplay

    @property
    def secret_is_next(self) -> bool:
        """Whether typing must be hidden. That starts before the prompt, since people type ahead."""
        if self.autoplay or self.phase is Phase.CLOSED:
            return False
        chosen = self.secret or self.mine.commitment or self.stage >= Stage.STOPPED
        return not chosen or self.seat in self.rematch_offers

    @cached_property
    def allowed(self) -> set[ActionKind]:
        allowed = set(AT_ANY_SHEET)
        if self.phase is Phase.CLOSED:
            return allowed
        allowed |= CHANGING_THE_SHEET | _WANTED.get(self.phase, set())
        if self.stage is Stage.PLAYING and self.phase not in (Phase.STARTING, Phase.RESUMING):
            allowed.add(actions.Resign)
        if self.stage >= Stage.STOPPED:
            allowed.add(actions.Review)
        if self.has_ended:
            allowed.add(actions.ShowAudit)
        if self.stage < Stage.COMPLETE:
            allowed.add(actions.Close)
        elif self.link in (None, LinkState.CONNECTED) and self.seat not in self.rematch_offers:
            allowed.add(actions.Rematch)
        if self.link is LinkState.CONNECTED:
            allowed.add(actions.Say)
        if self.secret:
            allowed.add(actions.ShowSecret)
        if self._is_still_solving and self.terms.rules.answers == "auto":
            allowed.add(actions.Check)
        if self.assist:
            allowed.add(actions.ShowWordsLeft)
        if self.host_info:
            allowed.add(actions.Invite)
        if self.gives_hints and self.phase in (Phase.MY_GUESS, Phase.LAST_GUESS, Phase.HANDOVER):
            allowed.add(actions.Hint)
        return allowed


class LobbyPhase(StrEnum):
    HOSTING = auto()  # The host's seat opposite is free.
    DIALLING = auto()  # The guest is calling the host.
    ASKING = auto()  # The guest waits to be seated.
    STARTING = auto()  # The guest is seated, and the game is a moment away.


class LobbyView(Struct, frozen=True, kw_only=True):
    """Waiting for a game."""

    phase: LobbyPhase
    me: Person
    autoplay: bool
    link_problem: Message | None
    terms: Terms | None = None  # A guest learns them with the game.
    notices: tuple[str, ...] = ()
    host_info: HostInfo | None = None
    request: Person | None = None  # Who is asking for the seat.
    open_game: GameView | None = None  # Its guest left before choosing a word, and may come back.

    @property
    def wants_input(self) -> bool:
        return self.request is not None

    @property
    def has_ended(self) -> bool:
        return False

    @property
    def secret_is_next(self) -> bool:
        if self.open_game:
            return self.open_game.secret_is_next
        return not self.autoplay and not self.request

    @property
    def allowed(self) -> set[ActionKind]:
        allowed = set(_ALWAYS)
        if self.terms:
            allowed.add(actions.ShowWords)
        if self.host_info:
            allowed.add(actions.Invite)
        if self.request:
            allowed.add(actions.Admit)
        if self.open_game:
            allowed.add(actions.Close)
        return allowed


SeatView = LobbyView | GameView


def game_in(view: LobbyView | SheetView) -> GameView | None:
    """The game that the player has open, if any."""
    if isinstance(view, LobbyView):
        return view.open_game
    return view if isinstance(view, GameView) else None
