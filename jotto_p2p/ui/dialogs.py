"""The three things that the start screen asks of a terminal, full screen or plain."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from jotto_p2p.errors import JottoError


class Option(NamedTuple):
    key: str  # What to type for it.
    label: str
    detail: str = ""


class Menu(NamedTuple):
    title: str
    options: Callable[[], list[Option]]
    notes: Sequence[str] = ()
    live: bool = False  # Options come and go while it is shown.
    start: str = ""  # The key of the option to start on.


class Dialogs(Protocol):
    """Going back gives None. Ctrl-C and the end of input raise `EOFError`."""

    fancy: bool  # Whether block characters can be shown.

    async def choose(self, menu: Menu) -> str | None: ...

    async def ask(self, question: str) -> str | None: ...

    async def show(self, title: str, lines: list[str]) -> None: ...


async def complain(dialogs: Dialogs, error: JottoError) -> None:
    await dialogs.show("That didn't work", [f"error: {error}", f"hint: {error.hint}"])
