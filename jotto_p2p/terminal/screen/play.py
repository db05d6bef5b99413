"""The game's page: what keys do, and what follows from each new view."""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.keys import Keys

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.control.views import GameView, LobbyView, Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.display.counting import count_typed
from jotto_p2p.display.views import PlayerController, PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.line import Line, leaves
from jotto_p2p.terminal.parse import LINE_CHARACTERS, LINE_TOO_LONG
from jotto_p2p.terminal.screen import sheet
from jotto_p2p.terminal.screen.application import Screen
from jotto_p2p.terminal.screen.canvas import Canvas, Row
from jotto_p2p.terminal.screen.columns import natural_width, rounds
from jotto_p2p.terminal.screen.line_page import LinePage, completions_among, function_keys
from jotto_p2p.terminal.screen.overlay import overlay_for
from jotto_p2p.terminal.screen.page import WIDTH
from jotto_p2p.terminal.screen.state import ScreenState

_NEXT_MARK: dict[Mark | None, Mark | None] = {
    None: "crossed",
    "crossed": "circled",
    "circled": None,
}
_ANSWER_SECONDS = 0.05  # An answer this quick is drawn with its guess, and not a frame later.
_TURNING_SECONDS = 0.8
_SCROLL_ROUNDS = 4


class GamePage(LinePage):
    def __init__(self, controller: PlayerController, screen: Screen) -> None:
        super().__init__(screen, self._prompt, self._natural_width)
        self._controller = controller
        self._line = Line(controller, interactive=True)
        self._state = ScreenState(self._click_letter, partial(self._press, actions.ShowSecret()))
        self._shown = controller.view
        self._notes = Buffer(multiline=False)  # So that a half-typed guess survives a note.
        self._moves.on_text_changed += lambda _: self._show_the_lesson_what_is_typed()
        self.keys = function_keys(lambda: commands.in_play(controller.view), self._press) | {
            Keys.Enter: self._submit,
            Keys.Tab: self._tab,
            Keys.Escape: self._back,
            Keys.PageUp: partial(self._scroll, -_SCROLL_ROUNDS),
            Keys.PageDown: partial(self._scroll, _SCROLL_ROUNDS),
        }
        body = Canvas(self._draw, self._scroll)
        self.container = self._framed(body, lambda: sheet.key_hints(controller.view, self._state))
        self._refresh()

    def wants_mouse(self) -> bool:
        view = self._controller.view
        return isinstance(view, SolvingView) and not (view.secret_is_next or view.has_ended)

    def holds(self, key: str) -> bool:
        """The computer replies in a moment, so a line that is typed ahead waits for that."""
        view = self._controller.view
        if self.done.done():
            return True
        if key is not Keys.Enter or not isinstance(view, GameView) or view.link:
            return False
        return bool(self.buffer.text) and not view.wants_input and view.phase is not Phase.OVER

    def completions(self, typed: Document) -> Iterator[Completion]:
        view = self._controller.view
        return completions_among(commands.among(view.allowed, view), typed.text)

    def type(self, typed: str) -> None:
        self._state.letters_turned = None
        super().type(typed)

    async def follow_views(self) -> None:
        async for view in self._controller.views():
            self._refresh()
            if not isinstance(view, GameView) or view.phase is not Phase.THEIR_ANSWER:
                self._screen.release_frame()

    def _refresh(self) -> None:
        """Bring the screen's own state into line with the view, before any more keys are taken."""
        view = self._controller.view
        if view is not self._shown:
            self._follow_change(self._shown, view)
            self._shown = view
        self._line.question_shown(may_be_typing=bool(self._moves.text or self._secret.text))
        question = self._line.question
        self._state.question = question.text if question else None
        if view.secret_is_next:
            self._state.writing_note = False
            self._typing.buffer = self._secret
        else:
            self._typing.buffer = self._notes if self._state.writing_note else self._moves
        self._screen.refresh()

    def _follow_change(self, before: PlayerView, view: PlayerView) -> None:
        state = self._state
        if _whose_sheet(view) != _whose_sheet(before):
            state.writing_note = False
            state.peeking = False
            self._close_overlay()
            if isinstance(view, GameView) and view.shared_keyboard:
                self._forget_lines()
                self._notes.reset()
        if isinstance(before, GameView) and before.their_word:
            state.their_last_word = before.their_word
        if _moment(view) != _moment(before):
            state.refusal = None
            state.rounds_scrolled_back = 0
        is_remote = isinstance(view, LobbyView) or (isinstance(view, GameView) and view.link)
        if is_remote and view.wants_input and _moment(view)[0] != _moment(before)[0]:
            self._screen.output.bell()
        if view.terms and _shows_the_words(view) and not _shows_the_words(before):
            state.letters_turned = 0
            self._screen.create_background_task(self._turn_over(view.terms.rules.length))

    async def _turn_over(self, letters: int) -> None:
        state = self._state
        while state.letters_turned is not None:
            await asyncio.sleep(_TURNING_SECONDS / (letters + 1))
            if state.letters_turned is not None and state.letters_turned < letters:
                state.letters_turned += 1
            else:
                state.letters_turned = None
            self._screen.invalidate()

    # Drawing.

    def _natural_width(self) -> int:
        view = self._controller.view
        return max(WIDTH, natural_width(view.terms.rules.length)) if view.terms else WIDTH

    def _draw(self, width: int, height: int) -> list[Row]:
        state = self._state
        typed = self.buffer.text
        state.draft = self._draft()
        view = self._shown
        state.count = count_typed(state.draft, view) if isinstance(view, SolvingView) else None
        state.secret_letters_typed = len(typed) if self._is_typing_secret() else 0
        if len(typed) > LINE_CHARACTERS:
            state.refusal = Message(LINE_TOO_LONG)
        return sheet.draw(view, state, width, height)

    def _draft(self) -> str:
        """What is being typed, if it is the start of a guess by the player whose sheet is up."""
        view = self._shown
        if (
            not isinstance(view, SolvingView)
            or self.buffer is not self._moves
            or self._state.question
        ):
            return ""
        if isinstance(view, GameView) and view.phase in (Phase.MY_ANSWER, Phase.HANDOVER):
            return ""
        word = view.terms.alphabet.spell(self.buffer.text.strip())
        return word if view.terms.alphabet.can_type(word) else ""

    def _prompt(self) -> Row:
        width = min(WIDTH, self._screen.output.get_size().columns)
        return sheet.prompt(self._shown, self._state, width)

    # Keys and clicks.

    def _submit(self) -> None:
        if not self.buffer.text and self._state.letters_turned is not None:
            return  # Enter was pressed twice on the winning guess.
        is_note = self.buffer is self._notes
        typed = self._take_line()
        self._state.writing_note = False
        view = self._controller.view
        had_overlay = self._close_overlay()
        solved = isinstance(view, PuzzleView) and actions.Review in view.allowed
        if not typed and not had_overlay and solved:
            self._press(actions.Review())
        elif is_note and typed.strip() and not typed.startswith("/"):
            self._press(actions.Note(typed))
        else:
            self._attempt(partial(self._line.enter, typed))

    def _press(self, action: Action) -> None:
        if isinstance(action, actions.ShowSecret) and self._state.peeking:
            self._state.peeking = False
        else:
            self._attempt(partial(self._line.take, action))

    def _attempt(self, act: Callable[[], Action | None]) -> None:
        self._state.peeking = False
        refusal = None
        action = None
        try:
            action = act()
        except Refused as error:
            refusal = Message.of(error)
        if isinstance(action, actions.Guess):
            self._screen.hold_frame(_ANSWER_SECONDS)
        self._refresh()
        self._state.refusal = refusal
        if refusal or self._state.question:
            self._close_overlay()
        if leaves(action, self._shown):
            self.finish()
        elif isinstance(action, actions.ShowSecret):
            self._close_overlay()
            self._state.peeking = True
        elif action:
            content = partial(overlay_for, action, self._controller, self._screen)
            self._toggle_overlay(action, content)

    def _show_the_lesson_what_is_typed(self) -> None:
        view = self._controller.view
        if isinstance(view, PuzzleView) and view.lesson and actions.Check in view.allowed:
            self._controller.act(actions.Check(self._draft()))

    def _click_letter(self, letter: str) -> None:
        view = self._controller.view
        if isinstance(view, SolvingView):
            self._press(actions.MarkLetters({letter: _NEXT_MARK[view.sheet.marks.get(letter)]}))

    def _tab(self) -> None:
        if self.buffer.text.startswith("/"):
            self.buffer.complete_next()
            return
        view = self._controller.view
        may_write = actions.Note in view.allowed and not view.has_ended
        self._state.writing_note = may_write and not self._state.writing_note
        self._refresh()

    def _back(self) -> None:
        """Esc closes whatever is open. Failing that it clears the line, or leaves the lobby."""
        state = self._state
        view = self._controller.view
        is_open = self._close_overlay() or state.writing_note or state.peeking or state.question
        if not is_open and not self.buffer.text and isinstance(view, LobbyView):
            self.finish()
        elif not is_open:
            self.buffer.reset()
        self._line.dismiss()
        state.writing_note = False
        state.peeking = False
        state.refusal = None
        self._refresh()

    def _scroll(self, by: int) -> None:
        view = self._controller.view
        if isinstance(view, SolvingView):
            furthest = rounds(view) - _SCROLL_ROUNDS
            back = self._state.rounds_scrolled_back - by
            self._state.rounds_scrolled_back = max(0, min(back, furthest))


def _whose_sheet(view: PlayerView) -> object:
    match view:
        case LobbyView():
            return view.request
        case GameView():
            return view.id, view.seat
        case PuzzleView():
            return view.id


def _moment(view: PlayerView) -> tuple[object, object]:
    """What is wanted, and how the link stands."""
    match view:
        case LobbyView():
            return view.request, view.phase
        case GameView():
            return view.phase, view.link
        case PuzzleView():
            return view.has_ended, None


def _shows_the_words(view: PlayerView) -> bool:
    return isinstance(view, SolvingView) and view.has_ended and bool(view.their_word)
