"""A page with a line to type on, over which other pages can open."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.history import InMemoryHistory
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

from jotto_p2p.terminal.commands import BACK_KEY, SCROLL_KEYS, Command, KeyHint
from jotto_p2p.terminal.screen.application import Screen
from jotto_p2p.terminal.screen.canvas import Canvas, Row
from jotto_p2p.terminal.screen.page import Bindings, Page, footer, laid_out
from jotto_p2p.terminal.screen.pager import Pager


class Content(NamedTuple):
    """What an overlay shows."""

    canvas: Canvas
    keys: Bindings
    key_hints: list[KeyHint]

    @staticmethod
    def of(pager: Pager) -> "Content":
        return Content(pager.canvas, pager.keys, [BACK_KEY, SCROLL_KEYS])


class Overlay(Page):
    """Typing still goes to the page below, and leaving closes both."""

    def __init__(self, below: Page, action: object, content: AnyContainer, keys: Bindings) -> None:
        self.action = action  # The one that opened it.
        self.container = content
        self.keys = below.keys | keys
        self.done = below.done
        self._below = below

    @property
    def buffer(self) -> Buffer | None:
        return self._below.buffer

    def completions(self, typed: Document) -> Iterable[Completion]:
        return self._below.completions(typed)


class LinePage(Page):
    """A secret has a buffer of its own, so that it is never unmasked or found in the history."""

    def __init__(self, screen: Screen, prompt: Callable[[], Row], width: Callable[[], int]) -> None:
        super().__init__()
        self._screen = screen
        self._width = width
        self._moves = Buffer(multiline=False)
        self._secret = Buffer(multiline=False)
        mask = ConditionalProcessor(PasswordProcessor("•"), Condition(self._is_typing_secret))
        self._typing = BufferControl(self._moves, [mask])
        self._input = VSplit(
            [
                Window(FormattedTextControl(prompt), dont_extend_width=True),
                Window(self._typing, get_horizontal_scroll=lambda _: 0),
            ],
            height=1,
        )

    @property
    def buffer(self) -> Buffer:
        return self._typing.buffer

    def _is_typing_secret(self) -> bool:
        return self.buffer is self._secret and not self.buffer.text.startswith("/")

    def _take_line(self) -> str:
        typed = self.buffer.text
        self.buffer.reset(append_to_history=self.buffer is self._moves)
        return typed

    def _forget_lines(self) -> None:
        """Keep the up arrow from bringing back what has been typed so far."""
        self._moves.history = InMemoryHistory()
        self._moves.reset(self._moves.document)

    def _framed(self, body: Canvas, hints: Callable[[], list[KeyHint]]) -> AnyContainer:
        roomy = Condition(lambda: self._screen.output.get_size().rows > 8)
        rows = Window(body), self._input, ConditionalContainer(footer(hints), roomy)
        return laid_out(*rows, width=self._width)

    def _is_showing(self, action: object) -> bool:
        """Whether the overlay that this action opens is up."""
        return isinstance(self._screen.page, Overlay) and self._screen.page.action == action

    def _toggle_overlay(self, action: object, make: Callable[[], Content | None]) -> None:
        """Show the page that an action asks for, if any. Asking for it again closes it."""
        if self._is_showing(action):
            self._close_overlay()
        elif content := make():
            self._close_overlay()
            container = self._framed(content.canvas, content.key_hints.copy)
            self._screen.push(Overlay(self, action, container, content.keys))

    def _close_overlay(self) -> bool:
        """Says whether there was one."""
        if isinstance(self._screen.page, Overlay):
            self._screen.pop()
            return True
        return False


def function_keys(
    commands: Callable[[], list[Command[Any]]], press: Callable[[Any], None]
) -> Bindings:
    """Each function key does the command that has it at that moment."""

    def do_command_of(key: str) -> None:
        press(next(each.kind() for each in commands() if each.key == key))

    return {Keys[each.key]: partial(do_command_of, each.key) for each in commands() if each.key}


def completions_among(commands: Iterable[Command[Any]], typed: str) -> Iterator[Completion]:
    for command in commands:
        if typed and f"/{command.name}".startswith(typed.lower()):
            yield Completion(f"/{command.name}", -len(typed), display_meta=command.purpose)
