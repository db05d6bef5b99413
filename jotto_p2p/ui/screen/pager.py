"""Text that may be longer than the screen."""

import re
from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import cycle

from prompt_toolkit.keys import Keys

from jotto_p2p.sentences import sheet
from jotto_p2p.ui.screen.canvas import BLANK, Canvas, Row, indented, padded, spread, text, wrapped
from jotto_p2p.ui.screen.page import Bindings


class Pager:
    """Each of the pages starts at the top of the screen, and `pinned` stays at the bottom."""

    def __init__(self, title: str, pages: Sequence[list[str]], pinned: Sequence[str] = ()) -> None:
        self.title = title
        self._pages = pages
        self._pinned = pinned
        self._top = 0
        self._rows = lru_cache(maxsize=1)(self._lay_out)
        self.canvas = Canvas(self.draw, self.scroll)
        self.keys: Bindings = {
            Keys.Up: partial(self.scroll, -1),
            Keys.Down: partial(self.scroll, 1),
            Keys.PageUp: lambda: self.scroll(-self._room(self.canvas.size[1])),
            Keys.PageDown: lambda: self.scroll(self._room(self.canvas.size[1])),
        }

    def replace(self, pages: Sequence[list[str]], pinned: Sequence[str] = ()) -> None:
        self._pages = pages
        self._pinned = pinned
        self._rows.cache_clear()

    def scroll(self, by: int) -> None:
        width, height = self.canvas.size
        self._top = self._within(self._top + by, width, self._room(height))

    def draw(self, width: int, height: int) -> list[Row]:
        room = self._room(height)
        rows = self._rows(width, room)
        top = self._within(self._top, width, room)
        more = sheet.MORE_ABOVE if top else ""
        if top + room < len(rows):
            more += sheet.MORE_BELOW
        title = spread(text(f" {self.title}", "heading"), text(more, "accent"), width)
        pinned = [text(f" {line}", "good") for line in self._pinned][: height - 1 - room]
        return [
            title,
            *padded(indented(list(map(_with_bars, rows[top : top + room]))), room),
            *pinned,
        ]

    def _room(self, height: int) -> int:
        pinned = len(self._pinned) if height > 8 else 0
        return max(1, height - 1 - pinned)

    def _within(self, top: int, width: int, room: int) -> int:
        return max(0, min(top, len(self._rows(width, room)) - room))

    def _lay_out(self, width: int, room: int) -> list[Row]:
        rows: list[Row] = []
        for page in self._pages:
            for line in page:
                rows += wrapped(line, width - 1)
            rows += [BLANK] * (-len(rows) % room)
        return rows


def _with_bars(row: Row) -> Row:
    runs = zip(re.split("([▁-█]+)", row[0][1] if row else ""), cycle(["", "accent"]))
    return [fragment for run, style in runs for fragment in text(run, style)]
