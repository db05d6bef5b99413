"""What the application needs of a page, and the parts that pages share."""

import asyncio
from collections.abc import Callable, Iterable

from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import Completion
from prompt_toolkit.document import Document
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import (
    AnyContainer,
    CompletionsMenu,
    Dimension,
    Float,
    FloatContainer,
    HorizontalAlign,
    HSplit,
    VerticalAlign,
    VSplit,
    Window,
)

from jotto_p2p.terminal.parse import LINE_CHARACTERS
from jotto_p2p.terminal.screen.canvas import Canvas, Row, fit, key_hints, spread, text

Bindings = dict[Keys, Callable[[], object]]
# However large the terminal, a page keeps to about this.
WIDTH = 80
WIDE = 120  # For charts.
_HEIGHT = 46


class Page:
    container: AnyContainer
    takes_blank_lines = False  # As in a pasted list.

    def __init__(self) -> None:
        self.keys: Bindings = {}
        self.done: asyncio.Future[str | None] = asyncio.Future()

    @property
    def buffer(self) -> Buffer | None:
        """Where typing goes."""
        return None

    def wants_mouse(self) -> bool:
        """Catching the mouse stops people from selecting text, so most pages don't."""
        return False

    def holds(self, key: str) -> bool:
        """Whether a key should wait. Those typed ahead of a page are for whatever follows it."""
        return self.done.done()

    def pressed(self) -> None:
        """Called before any key is acted on."""

    def paste(self, text: str) -> None:
        self.type(" ".join(text.split()))

    def type(self, typed: str) -> None:
        if buffer := self.buffer:
            # One too many is kept, so that the line is refused and never taken in part.
            buffer.insert_text(typed[: max(0, LINE_CHARACTERS + 1 - len(buffer.text))])
            self.suggest()

    def completions(self, typed: Document) -> Iterable[Completion]:
        return ()

    def suggest(self) -> None:
        """Offer completions at once. The library's own come later, and miss keys typed ahead."""
        if (buffer := self.buffer) and not buffer.complete_state:
            found = [each for each in self.completions(buffer.document) if each.text != buffer.text]
            buffer.complete_state = CompletionState(buffer.document, found) if found else None

    def finish(self, result: str | None = None) -> None:
        if not self.done.done():
            self.done.set_result(result)


def header(about: list[str], right: Row, width: int) -> Row:
    left = text(" JOTTO ", "chosen") + text(f"  {' · '.join(about)}", "quiet")
    return fit(spread(left, right, width), width)


def footer(hints: Callable[[], list[tuple[str, str]]]) -> Window:
    return Window(Canvas(lambda width, _: [key_hints(hints(), width)]), height=1)


def laid_out(*rows: AnyContainer, width: Callable[[], int] = lambda: WIDTH) -> AnyContainer:
    """The rows in a box of bounded size, in the middle of the terminal."""
    box = HSplit(
        rows,
        width=lambda: Dimension(max=width(), preferred=width()),
        height=Dimension(max=_HEIGHT, preferred=_HEIGHT),
    )
    centred = HSplit([VSplit([box], align=HorizontalAlign.CENTER)], align=VerticalAlign.CENTER)
    return FloatContainer(centred, [Float(CompletionsMenu(15), xcursor=True, ycursor=True)])
