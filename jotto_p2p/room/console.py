"""A room as whoever runs it sees it: the controller for its terminal, and the projector's view."""

from collections.abc import Callable

from jotto_p2p.control import room_actions
from jotto_p2p.control.controller import RoomController
from jotto_p2p.control.page_views import WallView
from jotto_p2p.control.room import RoomView
from jotto_p2p.errors import Refused
from jotto_p2p.jobs import Signal
from jotto_p2p.messages import Ask, Message, News, Reason
from jotto_p2p.room.room import Room


class Console(RoomController):
    def __init__(
        self, room: Room, random_word: Callable[[], str], notices: tuple[Message, ...] = ()
    ) -> None:
        super().__init__()
        self._room = room
        self._random_word = random_word
        self._notices = notices
        self._declined_address = ""

    def follow_tick(self) -> None:
        if self._build_view() != self.view:
            self.invalidate()

    def _build_view(self) -> RoomView:
        room = self._room
        errors = [room.people.save_error, *(table.error for table in room.tables.live)]
        problems = [Message.of(News.ROOM_IS_HELD_UP, cause=error) for error in errors if error][:1]
        if room.has_moved:
            problems.append(Message.of(News.ROOM_HAS_MOVED, before=room.record.address))
        return RoomView(
            terms=room.terms,
            overview=room.overview,
            play_link=link_to(room, room.record.to_play),
            wall_link=link_to(room, room.record.to_watch),
            logs=str(room.folder.logs),
            question=self._question(),
            problems=tuple(problems),
            notices=self._notices,
        )

    def _question(self) -> Message | None:
        if self._asks_about_moving():
            return Message.of(Ask.ACCEPT_MOVE)
        wanted = next(iter(self._room.people.returning.values()), None)
        return Message.of(Ask.LET_BACK_IN, name=wanted.record.name) if wanted else None

    def _asks_about_moving(self) -> bool:
        return self._room.has_moved and self._room.address != self._declined_address

    def act(self, order: room_actions.Order) -> None:
        room = self._room
        match order:
            case room_actions.SetWord(typed):
                room.set_word(room.terms.legal_secret(typed) if typed else self._random_word())
            case room_actions.Lock():
                room.record.locked = not room.record.locked
            case room_actions.Remove(name):
                if not (member := room.people.named(name)):
                    raise Refused(Reason.NOBODY_OF_THAT_NAME)
                room.remove(member)
            case room_actions.Reply(question, agreed):
                self._answer(question, agreed)
        room.refresh_overview()
        room.save_soon()
        self.invalidate()

    def _answer(self, question: Message, agreed: bool) -> None:
        room = self._room
        if question != self._question():
            raise Refused(Reason.QUESTION_CHANGED)
        if self._asks_about_moving():
            self._declined_address = room.address
            if agreed:
                room.accept_move()
            return
        browser = next(iter(room.people.returning))
        member = room.people.returning.pop(browser)
        if agreed:
            room.hand_over(member, browser)
            room.drop_lapsed_requests()
        else:
            room.people.turned_away[browser] = Message.of(
                News.NAME_WITHHELD, name=member.record.name
            )
            room.people.redraw_page(browser)


class Wall:
    def __init__(self, room: Room) -> None:
        self.changed = Signal()
        self._room = room
        self.view = self._build_view()

    def follow_tick(self) -> None:
        if (view := self._build_view()) != self.view:
            self.view = view
            self.changed.notify()

    def _build_view(self) -> WallView:
        room = self._room
        counts = {
            table.id: [[said.count for _, said in v.mine.answers] for v in table.views.values()]
            for table in room.tables_in_play()
        }
        link = link_to(room, room.record.to_play)
        return WallView(link=link, overview=room.overview, counts=counts)


def link_to(room: Room, token: str) -> str:
    return f"http://{room.address}/{token}"
