"""Something to read that may be longer than the screen. It is drawn again for each new size."""

from collections.abc import Sequence
from functools import lru_cache, partial

from prompt_toolkit.keys import Keys

from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.display import sheet
from jotto_p2p.display.rules import Example, TextLine
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import (
    Canvas,
    Draw,
    Row,
    indented,
    spread,
    text,
    wrapped,
)
from jotto_p2p.terminal.screen.page import Bindings
from jotto_p2p.terminal.screen.tiles import Tile


class Pager:
    def __init__(self, title: str, content: Draw) -> None:
        self._title = title
        self._content = lru_cache(maxsize=1)(content)
        self._top = 0
        self._room = 1  # How many rows could be seen, when it was last drawn.
        self.canvas = Canvas(self.draw, self.scroll)
        self.keys: Bindings = {
            Keys.Up: partial(self.scroll, -1),
            Keys.Down: partial(self.scroll, 1),
            Keys.PageUp: partial(self.turn_page, -1),
            Keys.PageDown: partial(self.turn_page, 1),
        }

    def scroll(self, by: int) -> None:
        self._top = max(0, self._top + by)

    def turn_page(self, direction: int) -> None:
        self.scroll(direction * self._room)

    def draw(self, width: int, height: int) -> list[Row]:
        rows = self._content(width - 1, height)
        self._room = max(1, height - 1)
        self._top = max(0, min(self._top, len(rows) - self._room))
        more = "↑ PgUp  " if self._top else ""
        if self._top + self._room < len(rows):
            more += "↓ PgDn for more "
        if len(self._title) + len(more) >= width:
            more = "".join(arrow for arrow in more if arrow in "↑↓")
        title = spread(text(f" {self._title}", "heading"), text(more, "accent"), width)
        return [title, *indented(rows[self._top : self._top + self._room])]


def drawing_of(lines: Sequence[TextLine | AuditText]) -> Draw:
    def draw(width: int, _: int) -> list[Row]:
        rows: list[Row] = []
        for line in lines:
            if isinstance(line, AuditText):
                rows += [text(row.text, row.tone) for row in line.lines(width)]
            elif isinstance(line, Example):
                rows += _example(line, width)
            else:
                rows += wrapped(line, width)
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
