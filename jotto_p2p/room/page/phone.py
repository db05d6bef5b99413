"""One browser that has a room's link open."""

from functools import partial

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.jobs import Signal
from jotto_p2p.core.log.commitments import word_commitment
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.display.questions import question_before
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import SolvingView
from jotto_p2p.room import manners
from jotto_p2p.room.games.pairing import ROOM_LEVELS
from jotto_p2p.room.games.table import Table
from jotto_p2p.room.page.actions import (
    ChangeName,
    HeldGuess,
    PlayComputer,
    Seek,
    Solve,
    StartClock,
    Step,
    StopWaiting,
    TryAgain,
    Watch,
)
from jotto_p2p.room.page.member_view import view_of
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.page.state import room_state
from jotto_p2p.room.page.views import MemberView, PhoneView, ProblemView
from jotto_p2p.room.room import Room
from jotto_p2p.room.saver import CANT_SAVE
from jotto_p2p.room.storage.record import ChoosingName, InLobby, Member, Solving, Watching
from jotto_p2p.room.words.spelling_view import SpellingView
from jotto_p2p.web import shapes
from jotto_p2p.web.actions import GiveName, Leave, name_of
from jotto_p2p.web.site import TryLater
from jotto_p2p.web.wording import BAD_REQUEST

_GAME_IS_STARTING = "Your game is starting."


class Phone:
    """A phone can act only for its own member."""

    def __init__(self, room: Room, browser: str) -> None:
        self.changed = Signal()
        self._room = room
        self._browser = browser
        self._view: PhoneView | None = None
        self._had_problem = False

    @property
    def view(self) -> PhoneView:
        if not self._view:
            self._view = self._build_view()
        return self._view

    @property
    def solving(self) -> SolvingView | None:
        showing = self.view.showing if isinstance(self.view, MemberView) else None
        return showing if isinstance(showing, SolvingView) else None

    def state(self, review: Review | None) -> shapes.Screen:
        return room_state(self.view, review)

    def due(self, action: Action, moment: str) -> Action | None:
        allowed = room_moments(self.view)
        if isinstance(action, actions.Guess) and moment == allowed.get(name_of(HeldGuess)):
            action = HeldGuess(action.word)
        return action if allowed.get(name_of(type(action))) == moment else None

    def refresh(self) -> None:
        view = self._build_view()
        if view != self._view:
            self._view = view
            self.changed.notify()

    def _build_view(self) -> PhoneView:
        room = self._room
        try:
            if not self._had_problem:
                return view_of(room, self._browser)
        except Exception as error:
            room.reports.add_error(error)
        member = room.members.at(self._browser)
        return ProblemView(
            steps=member.steps if member else 0,
            is_playing=bool(member and room.tables.playing_at(member)),
        )

    def fail(self, error: Exception) -> None:
        self._room.reports.add_error(error)
        self._had_problem = True
        self.refresh()

    def set_present(self, present: bool) -> None:
        room = self._room
        if present:
            room.members.open_pages[self._browser] = self.refresh
        else:
            del room.members.open_pages[self._browser]
        room.door.drop_lapsed_requests()
        if table := self._table():
            room.tables.attend_to(table)

    async def act(self, action: Action) -> None:
        self._had_problem = False
        member = self._room.members.at(self._browser)
        try:
            if member and not isinstance(member.place, ChoosingName):
                await self._act_as(member, action)
            elif isinstance(action, GiveName):
                await self._room.door.give_name(action.name, self._browser)
                self._room.refresh_overview()
            elif isinstance(action, Leave):
                self._room.door.go_back(self._browser)
        except SaveError as error:  # Its message has paths, so it is for the terminal alone.
            self._room.saver.error = str(error)
            raise TryLater(CANT_SAVE) from None
        finally:
            self.refresh()

    def _table(self) -> Table | None:
        member = self._room.members.at(self._browser)
        return self._room.tables.playing_at(member) if member else None

    async def _act_as(self, member: Member, action: Action) -> None:
        if isinstance(action, TryAgain):
            return
        if isinstance(action, actions.Open):
            await self._open_word(member, action)
        elif isinstance(action, HeldGuess) and member.held_guess:
            await self._solve(member, member.held_guess.at, actions.Guess(action.word))
            self._room.refresh_overview()
        elif table := self._room.tables.playing_at(member):
            await self._play(table, member, action)
        elif isinstance(action, Step | HeldGuess | StartClock):
            await self._go_somewhere(member, action)
            self._room.refresh_overview()
        elif isinstance(member.place, Solving):
            await self._solve(member, member.place, action)
        elif table := self._room.tables.find(member.game_in_sight):  # A note that came late.
            await table.act(table.seat_of(member.key), action)

    async def _open_word(self, member: Member, action: actions.Open) -> None:
        """The word itself says which game it is for."""
        for table in self._room.tables.of(member):
            seat = table.seat_of(member.key)
            sealed = word_commitment(table.id, seat, action.salt, action.word)
            if table.owes_word(seat) and sealed == table.views[seat].mine.commitment:
                return await table.act(seat, action)
        raise Refused(BAD_REQUEST)

    async def _solve(self, member: Member, place: Solving, action: Action) -> None:
        solves = self._room.solves
        self._check_guess(action, solves.view_of(member, place))
        await solves.act(member, place, action)

    def _check_guess(self, action: Action, view: SolvingView | SpellingView) -> None:
        if isinstance(action, actions.Guess):
            if self._room.record.paused:
                raise TryLater("The room is paused.")
            if not isinstance(view, SpellingView):
                manners.check_guess(action.word, view)

    async def _play(self, table: Table, member: Member, action: Action) -> None:
        seat = table.seat_of(member.key)
        if table.error:
            raise TryLater(table.why_held_up)
        if not table.views:
            raise Refused(_GAME_IS_STARTING)
        if self._room.tables.is_stopped(table):
            raise Refused("The game is over.")
        if table.clock.is_late(seat, self._room.now()):
            raise Refused("Your time has run out.")
        if isinstance(action, StartClock):
            table.clock.start(seat, self._room.now())
        elif isinstance(action, Leave):  # Only a problem offers this in a game.
            await table.act(seat, actions.Resign())
            member.go_to(InLobby())
        else:
            self._check_guess(action, table.views[seat])
            question = partial(question_before, action)
            agreed = question(table.views[seat])
            await table.act(seat, action, only_if=lambda: question(table.views[seat]) == agreed)

    async def _go_somewhere(self, member: Member, action: Action) -> None:
        room = self._room
        if isinstance(action, PlayComputer) and action.level not in ROOM_LEVELS:
            raise Refused("A room doesn't have that level.")
        if isinstance(action, PlayComputer | Solve):
            # The member and the word are saved before anything that refers to them.
            await room.saver.save()
            if room.tables.playing_at(member):
                raise Refused(_GAME_IS_STARTING)
            if not room.may_begin:
                return
        match action:
            case Seek():
                member.waiting_since = room.now()
                member.go_to(InLobby())
                room.pair()
            case StopWaiting():
                member.waiting_since = None
                member.go_to(InLobby())
            case PlayComputer(level):
                member.go_to(InLobby())
                room.tables.begin(member, level)
            case Solve():
                member.go_to(room.solves.place_for(member))
            case Watch(game):
                if room.tables.find(game) not in room.tables_in_play():
                    raise Refused("The game is over.")
                member.go_to(Watching(game))
            case ChangeName():
                member.go_to(ChoosingName())
            case Leave():
                member.go_to(InLobby(), *(each for each in member.notices if each == "new-word"))
