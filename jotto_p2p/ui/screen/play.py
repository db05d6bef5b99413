"""The game's page: what keys do, and what follows from each new view."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    AnyContainer,
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    VSplit,
    Window,
)
from prompt_toolkit.layout.processors import ConditionalProcessor, PasswordProcessor

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.view import Phase, Stage, View
from jotto_p2p.ui import line, pages
from jotto_p2p.ui.line import Request
from jotto_p2p.ui.screen import lobby, sheet
from jotto_p2p.ui.screen.application import Screen
from jotto_p2p.ui.screen.board import natural_width, rounds
from jotto_p2p.ui.screen.canvas import Canvas, Row
from jotto_p2p.ui.screen.page import WIDTH, Bindings, Page, footer, laid_out
from jotto_p2p.ui.screen.pager import Pager
from jotto_p2p.ui.screen.scene import Scene

_KEYS_HELP = [
    "",
    "  F2 peek   F3 review   F4 rematch   Tab notes   PgUp PgDn scroll",
    "  Click a letter to mark it: green is circled, small is crossed out, O· used.",
    "  With assist: ║E║ is certainly in, ░e░ certainly out, !E! marked wrongly.",
]
_SHORTCUTS = {Keys.F1: "/help", Keys.F2: "/secret", Keys.F3: "/review", Keys.F4: "/rematch"}
_NEXT_MARK = {None: "-", "crossed": "+", "circled": "?"}
_NO_DRAFT = Phase.MY_ANSWER, Phase.HANDOVER  # What is typed then is no guess of this player's.
_ANSWER_SECONDS = 0.05  # An answer this quick is drawn with its guess, and not a frame later.
_TURNING_SECONDS = 0.8
_SCROLL_ROUNDS = 4


class GamePage(Page):
    def __init__(self, chair: Chair, screen: Screen) -> None:
        super().__init__()
        self._chair, self._screen, self._line = chair, screen, line.Line(chair, attended=True)
        self._scene = Scene(chair.view, self._click)
        self._noting = False
        # Moves, notes and secrets each have a buffer. So a half-typed guess survives a note, and
        # nothing that was typed as a secret is ever unmasked or found in the history.
        self._moves, self._notes, self._secret = (Buffer(multiline=False) for _ in range(3))
        masked = Condition(lambda: self.buffer is self._secret and self.buffer.text[:1] != "/")
        self._typing = BufferControl(
            self._moves, [ConditionalProcessor(PasswordProcessor("•"), masked)]
        )
        self._input = VSplit(
            [
                Window(FormattedTextControl(self._prompt), dont_extend_width=True),
                Window(self._typing, get_horizontal_scroll=lambda _: 0),
            ],
            height=1,
        )
        self.keys = {key: partial(self._enter, typed) for key, typed in _SHORTCUTS.items()}
        self.keys |= {Keys.Enter: self._submit, Keys.Tab: self._tab, Keys.Escape: self._back}
        self.keys |= {Keys.PageUp: partial(self._scroll, -_SCROLL_ROUNDS)}
        self.keys |= {Keys.PageDown: partial(self._scroll, _SCROLL_ROUNDS)}
        body = Canvas(lambda *size: sheet.draw(self._as_typed(), *size), self._scroll)
        self.container = self.framed(body, lambda: sheet.hints(chair.view, self._noting))
        self._choose_buffer()

    def framed(self, body: Canvas, hints: Callable[[], list[tuple[str, str]]]) -> AnyContainer:
        roomy = Condition(lambda: self._screen.output.get_size().rows > 8)
        rows = Window(body), self._input, ConditionalContainer(footer(hints), roomy)
        return laid_out(*rows, width=lambda: max(WIDTH, natural_width(self._chair.view)))

    @property
    def buffer(self) -> Buffer:
        return self._typing.buffer

    @property
    def mouse(self) -> bool:  # type: ignore[override]
        view = self._chair.view
        return bool(view.board) and not view.secret_is_next and view.stage is Stage.PLAYING

    def holds(self, key: str) -> bool:
        """The other seat in this process replies in a moment, so a line waits for that."""
        view = self._chair.view
        replying = view.company != "network" and not view.asked and view.phase is not Phase.OVER
        return self.done.done() or (replying and key is Keys.Enter)

    def completions(self, typed: Document) -> Iterator[Completion]:
        for name in line.offered(self._chair.view) if typed.text else ():
            if f"/{name}".startswith(typed.text.lower()):
                yield Completion(f"/{name}", -len(typed.text), display_meta=line.COMMANDS[name])

    def pressed(self) -> None:
        self._change(turned=None)

    async def follow(self) -> None:
        async for view in self._chair.views():
            before = self._scene.view
            self._change(view=view)
            if (view.game_id, view.seat) != (before.game_id, before.seat):
                self._noting = False
                self._change(peeking=False)
            if view.game_id != before.game_id:
                self._change(last_word=before.theirs.word or "")
            if (view.game_id, view.knocking) != (before.game_id, before.knocking):
                self._close_overlay()
            if (view.phase, view.link) != (before.phase, before.link):
                self._change(refusal="", back=0)
            if view.phase is not before.phase and view.asked and view.company == "network":
                self._screen.output.bell()
            if _shows_the_words(view) and not _shows_the_words(before):
                self._change(turned=0)
                self._screen.create_background_task(self._turn_over(view.rules.length))
            self._choose_buffer()
            if view.phase is not Phase.THEIR_ANSWER:
                self._screen.release_frame()

    async def _turn_over(self, letters: int) -> None:
        while (turned := self._scene.turned) is not None:
            await asyncio.sleep(_TURNING_SECONDS / (letters + 1))
            going_on = self._scene.turned is not None and turned < letters
            self._change(turned=turned + 1 if going_on else None)
            self._screen.invalidate()

    def _change(self, **changes: Any) -> None:
        self._scene = self._scene._replace(**changes)

    def _as_typed(self) -> Scene:
        view, typed = self._chair.view, self.buffer.text
        word = view.alphabet.spell(typed.strip()) if self.buffer is self._moves else ""
        question = self._line.question
        is_guess = set(word) <= set(view.alphabet.letters) and view.phase not in _NO_DRAFT
        too_long = line.TOO_LONG * (len(typed) > limits.LINE_CHARACTERS)
        return self._scene._replace(
            view=view,
            typed=word if is_guess and not question else "",
            hidden=len(typed) if self.buffer is self._secret and typed[:1] != "/" else 0,
            refusal=too_long or self._scene.refusal,
            question=question,
        )

    def _prompt(self) -> Row:
        width = min(WIDTH, self._screen.output.get_size().columns)
        return sheet.prompt(self._chair.view, bool(self._line.question), self._noting, width)

    def _choose_buffer(self) -> None:
        secret = self._chair.view.secret_is_next
        self._noting &= not secret
        self._typing.buffer = (
            self._secret if secret else self._notes if self._noting else self._moves
        )
        self._screen.refresh()

    def _submit(self) -> None:
        typed, buffer = self.buffer.text, self.buffer
        self._noting = False
        solved = self._chair.view.company == "nobody" and self._chair.view.phase is Phase.OVER
        if not self._close_overlay() and solved and not typed:
            typed = "/review"
        note = buffer is self._notes and typed.strip() and not typed.startswith("/")
        self._enter(f"/note {typed}" if note else typed)
        buffer.reset(append_to_history=buffer is self._moves)

    def _enter(self, typed: str) -> None:
        peeking, guesses = self._scene.peeking, len(self._chair.view.mine.turns)
        self._change(peeking=False, refusal="")
        try:
            match self._line.enter(typed):
                case Request.QUIT:
                    self.finish()
                case Request.SECRET:
                    self._close_overlay()
                    self._change(peeking=not peeking)
                case Request() as request:
                    self._toggle(request)
                case None if typed.isalpha() and len(self._chair.view.mine.turns) > guesses:
                    self._screen.hold_frame(_ANSWER_SECONDS)
        except Refused as refusal:
            self._close_overlay()
            self._change(refusal=str(refusal))
        self._choose_buffer()

    def _click(self, letter: str) -> None:
        marks = board.sheet.marks if (board := self._chair.view.board) else {}
        self._enter(_NEXT_MARK[marks.get(letter)] + letter if letter else "/secret")

    def _tab(self) -> None:
        if self.buffer.text.startswith("/"):
            return self.buffer.complete_next()
        self._noting = not self._noting and self._chair.view.stage is Stage.PLAYING
        return self._choose_buffer()

    def _back(self) -> None:
        self._noting = False
        self._line.dismiss()
        self.buffer.cancel_completion()
        self._change(peeking=False, refusal="")
        self._close_overlay()
        self._choose_buffer()

    def _scroll(self, by: int) -> None:
        furthest = rounds(self._chair.view) - _SCROLL_ROUNDS
        self._change(back=max(0, min(self._scene.back - by, furthest)))

    def _close_overlay(self) -> Request | None:
        if isinstance(overlay := self._screen.page, _Overlay):
            self._screen.pop()
            return overlay.request
        return None

    def _toggle(self, request: Request) -> None:
        view = self._chair.view
        if self._close_overlay() is request or (request is Request.INVITE and not view.board):
            return None  # The lobby shows its own code.
        if request is Request.INVITE:
            canvas = Canvas(lambda *size: lobby.invitation(self._chair.view, *size))
            return self._screen.push(_Overlay(self, request, canvas, {}))
        if request is Request.REVIEW:
            pager = Pager("Review", [["Thinking it over…"]])
            self._screen.create_background_task(self._review(view, pager))
        else:
            title, lines = pages.page(request, view)
            chat = [pages.said(remark, view) for remark in view.chat]
            more = {Request.HELP: _KEYS_HELP, Request.SHEET: chat}.get(request, [])
            pager = Pager(title, [lines + more])
        return self._screen.push(_Overlay(self, request, pager.canvas, pager.keys))

    async def _review(self, view: View, pager: Pager) -> None:
        fancy = self._screen.output.get_size().columns >= WIDTH  # Or the chart would wrap.

        def show(*text: Any) -> None:
            pager.replace(*text)
            self._screen.invalidate()

        show(
            *await pages.review(
                view, fancy, lambda done, of: show([[f"Thinking it over… guess {done} of {of}"]])
            )
        )


class _Overlay(Page):
    """A page on top of the game's. The line still goes to the game, and leaving closes both."""

    def __init__(self, game: GamePage, request: Request, body: Canvas, keys: Bindings) -> None:
        self.completions = game.completions  # type: ignore[method-assign]
        self.request, self._game, self.done, self.keys = request, game, game.done, game.keys | keys
        self.container = game.framed(
            body, [("Esc", "back"), ("PgUp PgDn", "scroll")][: 1 + bool(keys)].copy
        )

    @property
    def buffer(self) -> Buffer:
        return self._game.buffer


def _shows_the_words(view: View) -> bool:
    return bool(view.theirs.word) and view.stage >= Stage.DECIDED
