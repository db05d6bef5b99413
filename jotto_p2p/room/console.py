"""A room as whoever runs it sees it: the controller for its terminal, and the projector's view."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from subprocess import DEVNULL

from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.display.questions import MOVED_ON
from jotto_p2p.room import orders
from jotto_p2p.room.loose_ends import loose_ends
from jotto_p2p.room.marks.workbook import Grades, save_here
from jotto_p2p.room.orders import RoomController
from jotto_p2p.room.overview import NOBODY_OF_THAT_NAME, Question, Report, RoomView
from jotto_p2p.room.room import Room
from jotto_p2p.room.saver import CANT_SAVE

_ACCEPT_THE_MOVE = Question(
    "Give up the games under way, and let everyone take their name again?",
    "Type yes to give up those games, or no to wait for the old address.",
)


class Console(RoomController):
    """Carries out what is typed at the terminal."""

    def __init__(
        self, room: Room, notices: tuple[str, ...] = (), on_the_sheet: tuple[str, ...] = ()
    ) -> None:
        """`notices` are shown as the room opens. Those `on_the_sheet` are shown only by /sheet."""
        super().__init__()
        self._room = room
        self._notices = notices
        self._on_the_sheet = on_the_sheet
        self._declined_address = ""
        self._saving_workbooks: list[asyncio.Task[None]] = []

    async def until_workbooks_are_saved(self) -> None:
        if self._saving_workbooks:
            await asyncio.wait(self._saving_workbooks)

    def follow_tick(self) -> None:
        if self._build_view() != self.view:
            self.invalidate()

    def act(self, order: orders.Order) -> None:
        room = self._room
        match order:
            case orders.SetWord(typed):
                self._add_word(typed)
            case orders.Lock():
                room.record.locked = not room.record.locked
            case orders.Remove(name):
                self._remove(name)
            case orders.Pause():
                room.pause()
            case orders.End():
                room.end()
            case orders.Start():
                room.start()
            case orders.OpenWall():
                self._open_wall()
            case orders.SaveWorkbook():
                self._saving_workbooks.append(room.workers.spawn(self._save_workbook()))
            case orders.Reply(question, yes):
                self._answer(question, yes)
        room.tick()
        self.invalidate()

    def _add_word(self, typed: str) -> None:
        room = self._room
        if room.add_word(typed):
            word = "The word" if typed else "A random word"
            room.reports.tell(f"{word} is added, ahead of the words that were there.")
        else:
            room.reports.tell("The room has that word already. It is moved ahead of the others.")

    def _remove(self, name: str) -> None:
        room = self._room
        member = room.members.named(name)
        if not member:
            raise Refused(NOBODY_OF_THAT_NAME)
        room.door.remove(member)
        room.reports.tell("They are removed from the room.")

    def _open_wall(self) -> None:
        """The browser gets a process of its own and no TERM, so that it can't take the terminal."""
        link = self._room.link_to(self._room.record.to_watch)
        environment = {name: value for name, value in os.environ.items() if name != "TERM"}
        command = [sys.executable, "-I", "-m", "webbrowser", link]
        subprocess.Popen(command, stdin=DEVNULL, stdout=DEVNULL, stderr=DEVNULL, env=environment)
        self._room.reports.tell(f"Opening the wall in your browser. If nothing opens, go to {link}")

    async def _save_workbook(self) -> None:
        room = self._room
        if room.record.ended:
            room.stop_waiting_for_words()
        room.refresh_overview()
        unsettled = loose_ends(room)
        puzzles = {member.key: room.folder.puzzles_of(member) for member in room.members}
        grades = Grades(room.overview.rankings, dict(room.record.words), puzzles)
        try:
            path = await room.workers.on_disk(partial(save_here, grades, room.folder.path.name))
        except SaveError as error:
            said = [Report(f"The marks weren't saved: {error}")]
        else:
            said = [Report(f"The marks are saved as {path}"), *unsettled]
        room.about_workbooks.append(said[0].text)
        room.reports.told += said

    def _build_view(self) -> RoomView:
        room = self._room
        return RoomView(
            name=room.folder.path.name,
            terms=room.terms,
            overview=room.overview,
            play_link=room.link_to(room.record.to_play),
            wall_link=room.link_to(room.record.to_watch),
            logs=str(room.folder.logs),
            unanswered=tuple(
                table.names for table in room.tables_in_play() if table.has_unanswered_guess
            ),
            needed=tuple(dict.fromkeys(self._phones_needed())),
            question=self._question(),
            problems=self._problems(),
            reports=tuple(room.reports.told),
            notices=self._notices,
            on_the_sheet=self._on_the_sheet,
        )

    def _phones_needed(self) -> Iterator[str]:
        """A finder has no points until their word is open, and a guess needs its answer."""
        room = self._room
        for table in room.tables_in_play():
            for seat in table.keys:
                view = table.views[seat]
                is_needed = view.mine.has_found_word or view.phase is Phase.MY_ANSWER
                member = room.tables.member_at(table, seat)
                if is_needed and not table.level and not room.members.is_present(member):
                    yield member.name
        for table in room.tables.live:
            yield from (member.name for member in room.tables.words_awaited(table))

    def _problems(self) -> tuple[str, ...]:
        room = self._room
        errors = (table.error for table in room.tables.live)
        at_a_table = next((str(error) for error in errors if isinstance(error, SaveError)), None)
        problems = []
        if cause := room.saver.error or at_a_table:
            problems.append(
                f"Play is held up: {cause}. No move that was sent is lost, and the room keeps "
                "trying."
            )
        if room.door.has_moved:
            problems.append(
                f"The room's address has changed from {room.record.address}, and phones can reach "
                "their words only there. Unless it gets that address back, the games under way "
                "have no result."
            )
        return tuple(problems)

    def _question(self) -> Question | None:
        door = self._room.door
        if door.has_moved and door.address != self._declined_address:
            return _ACCEPT_THE_MOVE
        return door.question

    def _answer(self, question: Question, yes: bool) -> None:
        door = self._room.door
        if question != self._question():
            raise Refused(MOVED_ON)
        if question != _ACCEPT_THE_MOVE:
            try:
                door.answer(yes)
            except SaveError as error:
                self._room.saver.error = str(error)
                raise Refused(CANT_SAVE) from None
        elif yes:
            door.accept_move()
        else:
            self._declined_address = door.address
