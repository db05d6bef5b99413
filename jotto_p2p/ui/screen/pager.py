"""Something to read that may be longer than the screen. It is drawn again for each new size."""

from collections.abc import Sequence
from functools import lru_cache, partial

from prompt_toolkit.keys import Keys

from jotto_p2p.sentences import sheet
from jotto_p2p.sentences.rules import Example, TextLine
from jotto_p2p.ui.screen import tiles
from jotto_p2p.ui.screen.canvas import (
    BLANK,
    Canvas,
    Draw,
    Row,
    indented,
    padded,
    spread,
    text,
    wrapped,
)
from jotto_p2p.ui.screen.page import Bindings
from jotto_p2p.ui.screen.tiles import Tile

_ROWS_FOR_PINNING = 16  # With fewer, what would be pinned comes at the end.


class Pager:
    """`pinned` stays at the bottom."""

    def __init__(self, title: str, content: Draw, pinned: Sequence[str] = ()) -> None:
        self.title = title
        self._top = 0
        self._laid_out = lru_cache(maxsize=1)(self._lay_out)
        self.replace(content, pinned)
        self.canvas = Canvas(self.draw, self.scroll)
        self.keys: Bindings = {
            Keys.Up: partial(self.scroll, -1),
            Keys.Down: partial(self.scroll, 1),
            Keys.PageUp: partial(self._turn_page, -1),
            Keys.PageDown: partial(self._turn_page, 1),
        }

    def replace(self, content: Draw, pinned: Sequence[str] = ()) -> None:
        self._content = content
        self._pinned = pinned
        self._laid_out.cache_clear()

    def scroll(self, by: int) -> None:
        rows, _, room = self._laid_out(*self.canvas.size)
        self._top = max(0, min(self._top + by, len(rows) - room))

    def _turn_page(self, direction: int) -> None:
        self.scroll(direction * self._laid_out(*self.canvas.size)[2])

    def draw(self, width: int, height: int) -> list[Row]:
        rows, pinned, room = self._laid_out(width, height)
        top = max(0, min(self._top, len(rows) - room))
        more = sheet.MORE_ABOVE if top else ""
        if top + room < len(rows):
            more += sheet.MORE_BELOW
        title = spread(text(f" {self.title}", "heading"), text(more, "accent"), width)
        return [title, *indented(padded(rows[top : top + room], room) + pinned)]

    def _lay_out(self, width: int, height: int) -> tuple[list[Row], list[Row], int]:
        """The rows that scroll, those that don't, and how many of the first can be seen."""
        rows = self._content(width - 1, height)
        pinned = [row for line in self._pinned for row in wrapped(line, width - 1, "good")]
        if pinned and height < _ROWS_FOR_PINNING:
            return [*rows, BLANK, *pinned], [], max(1, height - 1)
        return rows, pinned, max(1, height - 1 - len(pinned))


def drawing_of(lines: Sequence[TextLine]) -> Draw:
    def draw(width: int, _: int) -> list[Row]:
        rows: list[Row] = []
        for line in lines:
            rows += _example(line, width) if isinstance(line, Example) else wrapped(line, width)
        return rows

    return draw


def _example(example: Example, width: int) -> list[Row]:
    guess = example.guess.upper()
    letters = [
        Tile(letter, "circled" if counts else "plain")
        for letter, counts in zip(guess, example.letters_that_count, strict=True)
    ]
    (word,) = tiles.row_of(letters, tiles.largest(len(letters), width // 2, large=False))
    answer = f" {example.said.count} "
    if example.said.placed is not None:
        answer += f"{sheet.answer_in_brief(guess, example.said)} "
    return wrapped(example.caption, width, lead=text("  ") + word + text(answer, "accent"))
