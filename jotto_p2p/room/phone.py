"""One browser that has a room's link open. It can act only for the person whom it is."""

from functools import partial

from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.page_views import EntranceView, MemberView, PageView, RoomLobby
from jotto_p2p.control.questions import question_before
from jotto_p2p.errors import JottoError, Refused, TryLater, cause_of
from jotto_p2p.jobs import Signal
from jotto_p2p.log.commitments import word_commitment
from jotto_p2p.messages import Reason
from jotto_p2p.room.member import Member, Waiting, Watching
from jotto_p2p.room.member_view import member_view
from jotto_p2p.room.room import Room
from jotto_p2p.room.solving import Solving
from jotto_p2p.room.table import Table


class Phone:
    def __init__(self, room: Room, browser: str, host: str) -> None:
        self.changed = Signal()
        self._room = room
        self._browser = browser
        self._host = host
        self._view: PageView | None = None
        self._attempts = 0

    @property
    def view(self) -> PageView:
        if not self._view:
            member = self._room.people.at(self._browser)
            self._view = member_view(self._room, member) if member else self._entrance()
        return self._view

    def redraw(self) -> None:
        self._view = None
        self.changed.notify()

    def follow_tick(self) -> None:
        """The lobby and the clocks change with no action of this person's."""
        view = self._view
        member = self._room.people.at(self._browser)
        if not member or not isinstance(view, MemberView):
            return
        if isinstance(view.showing, RoomLobby):
            is_stale = view.showing.overview is not self._room.overview
        elif isinstance(table := member.place, Table):
            seat = table.seat_of(member.key)
            now = table.clock.countdown_for(seat), table.clock.may_claim(seat, self._room.now())
            is_stale = now != (view.countdown, view.may_claim)
        else:
            is_stale = False
        if is_stale:
            self.redraw()

    def set_present(self, present: bool) -> None:
        people = self._room.people
        if present:
            people.open_pages[self._browser] = self
        else:
            del people.open_pages[self._browser]
            people.returning.pop(self._browser, None)
            people.turned_away.pop(self._browser, None)
        self._room.drop_lapsed_requests()
        member = people.at(self._browser)
        for table in self._room.tables.of(member) if member else ():
            self._room.tables.attend_to(table)
            people.redraw(*(people.by_key[key] for key in table.keys.values()))

    def heard_from(self) -> None:
        member = self._room.people.at(self._browser)
        if member and isinstance(member.place, Table):
            member.place.clock.heard_from(member.place.seat_of(member.key))
            self._room.tables.attend_to(member.place)
            self.follow_tick()

    async def act(self, action: Action) -> None:
        try:
            if member := self._room.people.at(self._browser):
                await self._act_as(member, action)
            else:
                await self._act_at_the_door(action)
        except JottoError as error:
            self._room.people.save_error = cause_of(error)
            raise TryLater(Reason.ROOM_CANT_SAVE) from None
        finally:
            self.redraw()
        self.heard_from()

    def _entrance(self) -> EntranceView:
        people = self._room.people
        wanted = people.returning.get(self._browser)
        return EntranceView(
            host=self._host,
            seat_is_free=True,
            is_room=True,
            asking_as=wanted.record.name if wanted else "",
            attempts=self._attempts,
            problem=people.turned_away.get(self._browser),
        )

    async def _act_at_the_door(self, action: Action) -> None:
        people = self._room.people
        people.turned_away.pop(self._browser, None)
        if isinstance(action, actions.GiveName):
            await self._room.give_name(action.name, self._browser)
        else:
            people.returning.pop(self._browser, None)
        self._attempts += 1

    async def _act_as(self, member: Member, action: Action) -> None:
        place = member.place
        if isinstance(action, actions.Open):
            await self._open_word(member, action)
        elif isinstance(place, Table) and place.is_playing:
            await self._play(place, member, action)
        elif isinstance(place, Solving) and not isinstance(action, actions.Leave):
            await place.act(action, self._room.workers)
        else:
            await self._go_somewhere(member, action)

    async def _open_word(self, member: Member, action: actions.Open) -> None:
        """The word itself says which game it is for."""
        for table in self._room.tables.of(member):
            seat = table.seat_of(member.key)
            sealed = word_commitment(table.id, seat, action.salt, action.word)
            if table.owes_word(seat) and sealed == table.views[seat].mine.commitment:
                return await table.act(seat, action)
        raise Refused(Reason.BAD_REQUEST)

    async def _play(self, table: Table, member: Member, action: Action) -> None:
        seat = table.seat_of(member.key)
        if isinstance(action, actions.Claim):
            await self._room.tables.claim(table, seat)
        elif isinstance(action, actions.Move | actions.SheetChange):
            question = partial(question_before, action)
            agreed = question(table.views[seat])
            await table.act(seat, action, only_if=lambda: question(table.views[seat]) == agreed)
        else:
            raise Refused(Reason.GAME_IS_STARTING)

    async def _go_somewhere(self, member: Member, action: Action) -> None:
        room = self._room
        match action:
            case actions.Seek():
                member.go_to(Waiting(room.now()))
                room.pair()
            case actions.PlayComputer(level):
                room.tables.begin(member, level)
            case actions.Solve():
                member.go_to(None)  # So that they aren't paired meanwhile.
                member.go_to(await room.begin_solving(member))
            case actions.Watch(game):
                table = next((each for each in room.tables_in_play() if each.id == game), None)
                if not table:
                    raise Refused(Reason.GAME_OVER)
                member.go_to(Watching(table))
            case actions.ChangeName():
                room.people.forget(member)
                await room.people.save()
            case actions.Leave():
                member.go_to(None)
        room.refresh_overview()
