"""The one full-screen application: its stack of pages, its keyboard, and being suspended."""

import asyncio
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from prompt_toolkit import Application
from prompt_toolkit.application import get_app_session, in_terminal
from prompt_toolkit.application.current import set_app
from prompt_toolkit.clipboard import DummyClipboard
from prompt_toolkit.filters import Condition
from prompt_toolkit.key_binding import KeyPress, merge_key_bindings
from prompt_toolkit.key_binding.bindings.basic import load_basic_bindings
from prompt_toolkit.key_binding.bindings.mouse import load_mouse_bindings
from prompt_toolkit.key_binding.key_processor import KeyProcessor
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import DynamicContainer, Layout

from jotto_p2p.terminal.screen.keys import ESCAPE_SECONDS, read_whole_sequences
from jotto_p2p.terminal.screen.menus import WaitPage
from jotto_p2p.terminal.screen.page import Page
from jotto_p2p.terminal.screen.style import WithoutColour, colours_for
from jotto_p2p.terminal.signs import in_ascii, wants_ascii

_WORD = 3  # So many letters in a row and in one read were pasted, and are no choices on a menu.
_SAME_AS: dict[str, Keys] = {
    Keys.ControlJ: Keys.Enter,
    Keys.ControlA: Keys.Home,
    Keys.ControlE: Keys.End,
}


class Screen(Application[None]):
    def __init__(self, interrupt: Callable[[], object], double_press: float) -> None:
        self._pages: list[Page] = [WaitPage("")]
        self._interrupt = interrupt
        self._frame_timer: asyncio.TimerHandle | None = None
        style, depth = colours_for(get_app_session().output)
        super().__init__(
            Layout(DynamicContainer(lambda: self.page.container)),
            style,
            include_default_pygments_style=False,
            clipboard=DummyClipboard(),  # Or a secret that was erased could be pasted back.
            style_transformation=WithoutColour() if os.environ.get("NO_COLOR") else None,
            color_depth=depth,
            full_screen=True,
            mouse_support=Condition(lambda: self.page.wants_mouse()),
        )
        read_whole_sequences(self.input)
        self.ttimeoutlen = ESCAPE_SECONDS
        if wants_ascii():  # Here it also covers what the library draws, such as frames.
            write = self.output.write
            self.output.write = lambda data: write(in_ascii(data))  # type: ignore[method-assign]
        self.key_processor = self._keyboard = _Keyboard(self, double_press)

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

    def __init__(self, screen: Screen, double_press: float) -> None:
        editing = load_basic_bindings()
        editing.remove(Keys.Any)  # It would type the sequence of a key that does nothing else.
        super().__init__(merge_key_bindings([editing, load_mouse_bindings()]))
        self._screen = screen
        self._waiting: deque[KeyPress] = deque()
        self._double_press = double_press
        self._entered_at: float | None = None  # If the latest key was Enter.

    def feed_multiple(self, key_presses: list[KeyPress], first: bool = False) -> None:
        is_letter = [not isinstance(press.key, Keys) for press in key_presses[:_WORD]]
        page = self._screen.page
        if is_letter == [True] * _WORD and not page.buffer and not page.done.done():
            return
        if is_letter == [False, True] and key_presses[0].key is Keys.Escape:
            return  # That is how Windows' classic console sends Alt and a key.
        for press in key_presses:
            key = _SAME_AS.get(press.key, press.key)
            if key is Keys.ControlC:
                self._screen.interrupt()
            elif key is not Keys.CPRResponse and not self._is_second_enter(key):
                self._waiting.append(KeyPress(key, press.data))

    def _is_second_enter(self, key: str) -> bool:
        """The second of a double press would act on a page that nobody has read yet."""
        now = time.monotonic()
        is_soon = self._entered_at is not None and now - self._entered_at < self._double_press
        self._entered_at = now if key is Keys.Enter else None
        return key is Keys.Enter and is_soon and not self._screen.page.takes_blank_lines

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
