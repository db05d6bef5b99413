"""A room's page on the full screen: what keys do, and what follows from each new view."""

from collections.abc import Callable, Iterator
from functools import partial

from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.keys import Keys

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.text import appearance
from jotto_p2p.room import orders
from jotto_p2p.room import wording as sentences
from jotto_p2p.room.orders import RoomAction, RoomController
from jotto_p2p.room.overview import Question
from jotto_p2p.room.terminal import drawing
from jotto_p2p.room.terminal.commands import IN_A_ROOM
from jotto_p2p.room.terminal.line import RoomLine, page_for, reports_in
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.screen.application import Screen
from jotto_p2p.terminal.screen.canvas import Canvas, Row, text
from jotto_p2p.terminal.screen.line_page import Content, LinePage, completions_among, function_keys
from jotto_p2p.terminal.screen.pager import Pager, drawing_of

_WIDEST = 160


class RoomPage(LinePage):
    def __init__(self, controller: RoomController, screen: Screen) -> None:
        super().__init__(screen, self._prompt, lambda: _WIDEST)
        self._controller = controller
        self._line = RoomLine(controller, interactive=True)
        self._question: Question | None = None  # As it is shown.
        self._refusal: str | None = None
        self._read: int | None = None  # How many reports there were when a line was last entered.
        self.keys = function_keys(IN_A_ROOM.copy, self._press) | {
            Keys.Enter: self._submit,
            Keys.Tab: lambda: self.buffer.complete_next(),
            Keys.Escape: self._back,
        }
        hints = partial(commands.key_hints, IN_A_ROOM)
        self.container = self._framed(Canvas(self._draw), hints)

    def completions(self, typed: Document) -> Iterator[Completion]:
        yield from completions_among(IN_A_ROOM, typed.text)
        command, space, part = typed.text.partition(" ")
        if space and command.lower() == "/remove":
            for member in self._controller.view.overview.members:
                if appearance(part) in appearance(member.name):
                    yield Completion(member.name, -len(part))

    async def follow_views(self) -> None:
        async for _ in self._controller.views():
            self._refresh()

    def _refresh(self) -> None:
        self._line.question_shown(may_be_typing=bool(self._moves.text))
        if self._line.question != self._question:
            self._question = self._line.question
            self._refusal = None
            if self._question:
                self._close_overlay()
                self._screen.output.bell()
        self._typing.buffer = self._secret if self._line.wants_word else self._moves
        self._screen.refresh()

    def _draw(self, width: int, height: int) -> list[Row]:
        asked = self._question.text if self._question else ""
        objection = f"{self._refusal or ''} {asked}".strip()
        view = self._controller.view
        unread = list(view.notices) if self._read is None else []
        unread = reports_in(view, self._read or 0) + unread
        return drawing.draw(view, unread, objection, self._line.word_prompt, width, height)

    def _prompt(self) -> Row:
        if self._question:
            label = text(" yes or no? ", "urgent")
        elif self._line.wants_word:
            label = text(" The new word ", "chosen")
        else:
            label = text(f" {sentences.status(self._controller.view)} ", "quiet")
        return label + text(" › ", "accent")

    def _submit(self) -> None:
        self._read = len(self._controller.view.reports)
        self._close_overlay()
        self._attempt(partial(self._line.enter, self._take_line()))

    def _press(self, action: RoomAction) -> None:
        self._attempt(partial(self._line.take, action))

    def _attempt(self, act: Callable[[], RoomAction | None]) -> None:
        refusal = None
        action = None
        try:
            action = act()
        except Refused as error:
            refusal = str(error)
        self._refresh()
        self._refusal = refusal
        if isinstance(action, orders.Quit):
            self.finish()
        elif action and (page := page_for(action, self._controller.view)):
            title, lines = page
            self._toggle_overlay(action, lambda: Content.of(Pager(title, drawing_of(lines))))

    def _back(self) -> None:
        self.buffer.cancel_completion()
        self._secret.reset()
        self._line.dismiss()
        self._refusal = None
        self._close_overlay()
        self._refresh()
