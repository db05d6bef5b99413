"""Running a room in plain lines."""

import asyncio
from collections.abc import Iterator

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.display.questions import with_choices
from jotto_p2p.room import orders, wording
from jotto_p2p.room.orders import RoomController
from jotto_p2p.room.overview import RoomView
from jotto_p2p.room.terminal.commands import IN_A_ROOM
from jotto_p2p.room.terminal.line import RoomLine, page_for, reports_in
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.pages import terms_in_full
from jotto_p2p.terminal.plain.console import Keyboard, print_lines


class PlainRoom:
    """Prints what happens in a room, and takes the lines that are typed."""

    def __init__(self, controller: RoomController, keyboard: Keyboard) -> None:
        self._controller = controller
        self._keyboard = keyboard
        self._line = RoomLine(controller, keyboard.interactive)
        self._printed: RoomView | None = None
        self._status = ""
        self._prompted = ""

    async def run(self) -> None:
        try:
            await first_to_end(self._keep_printing(), self._take_lines())
        finally:
            self._keyboard.hide(False)

    async def _keep_printing(self) -> None:
        async for _ in self._controller.views():
            self._print_news()

    def _print_news(self) -> None:
        view = self._controller.view
        self._keyboard.hide(self._line.wants_word)
        lines = list(_news(self._printed, view))
        self._printed = view
        status = f"{wording.status(view)}."
        prompt = self._prompt() or status
        if status not in (self._status, prompt):  # It has changed, behind a question.
            lines.append(status)
            self._prompted = ""
        self._status = status
        if prompt != self._prompted:
            self._prompted = prompt
            lines.append(prompt)
        self._line.question_shown(may_be_typing=self._keyboard.interactive)  # Unseen until Enter.
        print_lines(*lines)

    def _prompt(self) -> str:
        """The question that stands, or how to type a word. It is empty if neither is wanted."""
        if question := self._line.question:
            return with_choices(question.text)
        return self._line.word_prompt

    async def _take_lines(self) -> None:
        while True:
            self._print_news()
            try:
                action = self._line.enter(await self._read())
            except Refused as refusal:
                print_lines(str(refusal))
                self._prompted = ""
                continue
            if isinstance(action, orders.Quit):
                return
            if action and (page := page_for(action, self._controller.view)):
                print_lines(*page[1])

    async def _read(self) -> str:
        try:
            return await self._keyboard.read()
        except EOFError:
            if not self._keyboard.interactive:
                await asyncio.Future()  # A room needs no input, so it goes on until a signal.
            raise


def _news(before: RoomView | None, view: RoomView) -> Iterator[str]:
    if not before:
        yield from view.notices
    if not before or view.play_link != before.play_link:
        yield from wording.links(view)
    if before:
        yield from wording.changes(before.overview, view.overview)
    else:
        yield wording.about_words(view.overview)
        yield from terms_in_full(view.terms, in_a_room=True)
        yield wording.where_logs_are(view.logs)
        yield commands.suggestion([orders.Help], IN_A_ROOM)
        yield from wording.finale(view.overview)
    told = before.problems if before else ()
    yield from (problem for problem in view.problems if problem not in told)
    yield from reports_in(view, len(before.reports) if before else 0)
