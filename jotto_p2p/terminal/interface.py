"""What the program asks of a terminal, full screen or plain."""

import codecs
import getpass
import locale
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Protocol

from jotto_p2p.core import limits
from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.text import sanitized
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import PlayerController
from jotto_p2p.history.stats import Stats

PASTE_SECONDS = 0.2  # A line that comes sooner than this after the last is part of a paste.


class Option(NamedTuple):
    key: str  # What to type for it.
    label: str
    detail: str = ""
    group: str = ""  # A heading for this option and those that follow.


class Menu(NamedTuple):
    title: str
    options: Callable[[], list[Option]]
    notes: Sequence[str] = ()
    live: bool = False  # Options come and go while it is shown.
    start: str = ""  # The key of the option to start on.
    back: str = "back"  # Where going back leads.


class Terminal(Protocol):
    """Going back gives None. Ctrl-C and the end of input raise `EOFError`."""

    interactive: bool  # Whether a person is typing, and not a pipe.
    sees_each_key: bool  # Whether it sees what is typed before Enter.

    async def choose(self, menu: Menu) -> str | None: ...

    async def ask(
        self,
        question: str,
        paths: Sequence[Path] | None = None,
        hidden: bool = False,
        default: str = "",
        draft: str = "",
    ) -> str | None:
        """Ask for some text. A blank answer is the `default`, and a `draft` is there to edit.

        With `paths`, the answer is a file or else any number of lines, and those are offered.
        """

    async def show(self, title: str, lines: Sequence[str | AuditText]) -> None: ...

    async def show_review(self, review: Review) -> None: ...

    async def show_stats(self, stats: Stats) -> None: ...

    async def play(self, controller: PlayerController) -> None:
        """Return when the player leaves."""

    def progress(self, text: str) -> None:
        """Say how far some long work has come. Any thread may call this."""

    def leave(self, lines: list[str]) -> None:
        """Put lines where they stay once the program has ended."""


async def show_error(terminal: Terminal, error: JottoError) -> None:
    await terminal.show("That didn't work", error.lines())


def failure(error: JottoError) -> str:
    """An error on one line, for a menu that goes on."""
    return f"That didn't work: {error}. {error.hint}"


def _shows_unicode() -> bool:
    # Under LC_ALL=C Python writes UTF-8 anyway, so the locale is asked too. Windows has no use
    # for one at a console.
    encodings = [sys.stdout.encoding]
    if sys.platform != "win32":
        encodings.append(locale.getencoding())
    return all(codecs.lookup(encoding).name == "utf-8" for encoding in encodings)


def is_interactive() -> bool:
    if sys.platform == "win32" and sys.stdin:
        return console_mode() is not None  # There `isatty` is true of NUL as well.
    return bool(sys.stdin) and sys.stdin.isatty()


def read_unseen(question: str) -> str:
    """Read one line unseen, for a command that has no other use for the terminal."""
    if is_interactive():
        with suppress(EOFError):
            return sanitized(getpass.getpass(f"{question} "))
        return ""
    line = sys.stdin.buffer.readline(limits.MESSAGE_BYTES) if sys.stdin else b""
    return sanitized(line.decode(errors="replace"))


def shows_charts() -> bool:
    dumb = os.environ.get("TERM", "" if sys.platform == "win32" else "dumb") in ("dumb", "unknown")
    return sys.stdout.isatty() and not dumb and _shows_unicode()


def has_full_screen() -> bool:
    return is_interactive() and shows_charts()


if sys.platform == "win32":
    import ctypes
    import msvcrt

    def console_mode(change: Callable[[int], int] | None = None) -> int | None:
        """The mode of the console on standard input, if it is one, which `change` then changes."""
        kernel = ctypes.windll.kernel32
        mode = ctypes.c_ulong()
        console = ctypes.c_void_p(msvcrt.get_osfhandle(sys.stdin.fileno()))
        if not kernel.GetConsoleMode(console, ctypes.byref(mode)):
            return None
        if change:
            kernel.SetConsoleMode(console, change(mode.value))
        return mode.value
