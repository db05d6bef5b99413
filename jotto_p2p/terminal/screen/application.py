"""The one full-screen application: its stack of pages, its keyboard, and being suspended."""

import asyncio
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit import Application
from prompt_toolkit.application import in_terminal
from prompt_toolkit.application.current import set_app
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.filters import Condition
from prompt_toolkit.input.ansi_escape_sequences import ANSI_SEQUENCES
from prompt_toolkit.key_binding import KeyPress, merge_key_bindings
from prompt_toolkit.key_binding.bindings.basic import load_basic_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import DynamicContainer, Layout
from prompt_toolkit.output import ColorDepth

from jotto_p2p.terminal.screen.menus import WaitPage
from jotto_p2p.terminal.screen.page import Page
from jotto_p2p.terminal.screen.style import STYLE, WithoutColour

_ESCAPE_SECONDS = 0.05
_SAME_AS: dict[str, Keys] = {
    Keys.ControlJ: Keys.Enter,
    Keys.ControlA: Keys.Home,
    Keys.ControlE: Keys.End,
}
# A keypad in application mode sends ESC O and a letter that is 64 above the key's own character.
ANSI_SEQUENCES.update({f"\x1bO{chr(ord(key) + 64)}": key for key in "*+,-./0123456789"})  # type: ignore[misc]
ANSI_SEQUENCES["\x1bOM"] = Keys.Enter


class Screen(Application[None]):
    def __init__(self, interrupt: Callable[[], object]) -> None:
        self._pages: list[Page] = [WaitPage("")]
        self._interrupt = interrupt
        self._frame_timer: asyncio.TimerHandle | None = None
        no_colour = bool(os.environ.get("NO_COLOR"))
        super().__init__(
            Layout(DynamicContainer(lambda: self.page.container)),
            STYLE,
            include_default_pygments_style=False,
            clipboard=DummyClipboard(),  # Or a secret that was erased could be pasted back.
            style_transformation=WithoutColour() if no_colour else None,
            color_depth=ColorDepth.DEPTH_8_BIT if no_colour else None,
            full_screen=True,
            mouse_support=Condition(lambda: self.page.wants_mouse()),
        )
        self.ttimeoutlen = _ESCAPE_SECONDS
        self.key_processor = self._keyboard = _Keyboard(self)

    @property
    def page(self) -> Page:
        return self._pages[-1]

    def push(self, page: Page) -> None:
        """A page that is done stays in sight until there is another, so that nothing flickers."""
        self._pages = [*(each for each in self._pages if not each.done.done()), page]
        self.refresh()

    def pop(self) -> None:
        self._pages.pop()
        self.refresh()

    def refresh(self) -> None:
        """Follow a change in the page: move the focus, take the keys that waited, and redraw."""
        with set_app(self):
            if not (buffer := self.page.buffer):
                self.layout.current_window = next(self.layout.find_all_windows())
            elif not self.layout.has_focus(buffer):
                self.layout.focus(buffer)
            asyncio.get_running_loop().call_soon(self._keyboard.process_keys)
        self.invalidate()

    def hold_frame(self, seconds: float) -> None:
        """Don't redraw until `release_frame`, or for so long at most."""
        if not self._frame_timer:
            self._frame_timer = asyncio.get_running_loop().call_later(seconds, self.release_frame)

    def release_frame(self) -> None:
        if self._frame_timer:
            self._frame_timer.cancel()
            self._frame_timer = None
            self._redraw()  # It has waited already, so it goes ahead of whatever else is due.

    def invalidate(self) -> None:
        if not self._frame_timer:
            super().invalidate()

    def interrupt(self) -> None:
        self._interrupt()

    if sys.platform != "win32":

        @contextmanager
        def suspendable(self) -> Iterator[None]:
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGTSTP, self.suspend)
            loop.add_signal_handler(signal.SIGCONT, self._come_back)
            try:
                yield
            finally:
                loop.remove_signal_handler(signal.SIGTSTP)
                loop.remove_signal_handler(signal.SIGCONT)

        def suspend(self) -> None:
            async def give_the_terminal_back() -> None:
                async with in_terminal():
                    handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
                    os.kill(0, signal.SIGTSTP)  # The whole job, as the terminal would.
                    signal.signal(signal.SIGTSTP, handler)

            with set_app(self):
                self.create_background_task(give_the_terminal_back())

        def _come_back(self) -> None:
            """However we were stopped, the shell has had the terminal meanwhile."""
            self.input.raw_mode().__enter__()
            with set_app(self):
                self.renderer.reset()
            self.invalidate()

    else:

        @contextmanager
        def suspendable(self) -> Iterator[None]:
            yield

        def suspend(self) -> None:
            """Windows has no job control."""


class _Keyboard(KeyProcessor):
    """Gives each key to the page on top. The library edits the line and reads the mouse."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(merge_key_bindings([load_basic_bindings(), load_mouse_bindings()]))
        self._screen = screen
        self._waiting: deque[KeyPress] = deque()

    def feed_multiple(self, key_presses: list[KeyPress], first: bool = False) -> None:
        for press in key_presses:
            if press.key is Keys.ControlC:
                self._screen.interrupt()
            elif press.key is not Keys.CPRResponse:
                self._waiting.append(KeyPress(_SAME_AS.get(press.key, press.key), press.data))

    def process_keys(self) -> None:
        screen = self._screen
        while self._waiting and screen.is_running and not screen.page.holds(self._waiting[0].key):
            page = screen.page
            try:
                self._take(page, self._waiting.popleft())
            except Exception as error:  # Whoever waits on the page deals with it.
                if not page.done.done():
                    page.done.set_exception(error)
            screen.invalidate()

    def _take(self, page: Page, press: KeyPress) -> None:
        page.pressed()
        if not isinstance(press.key, Keys):
            typed = press.key
            while page.buffer and self._waiting and not isinstance(self._waiting[0].key, Keys):
                typed += self._waiting.popleft().key  # A paste comes as a flood of keys.
            page.type(typed)
        elif press.key is Keys.BracketedPaste:
            page.paste(press.data)
        elif action := page.keys.get(press.key):
            action()
        elif press.key is Keys.ControlD:
            self._screen.interrupt()
        elif press.key is Keys.ControlZ:
            self._screen.suspend()
        else:
            self.feed(press)
            super().process_keys()
            page.suggest()
