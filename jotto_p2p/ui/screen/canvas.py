"""Drawing rows of styled text to an exact width. Text is never parsed as markup."""

import re
from collections.abc import Callable
from itertools import cycle, zip_longest

from prompt_toolkit.formatted_text import StyleAndTextTuples as Row
from prompt_toolkit.formatted_text import fragment_list_width as width_of
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.utils import get_cwidth

__all__ = ["Canvas", "Row", "width_of"]

Draw = Callable[[int, int], list[Row]]
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class Canvas(UIControl):
    """Shows whatever `draw` makes of the width and height that it has."""

    def __init__(self, draw: Draw, scroll: Callable[[int], None] = lambda rows: None) -> None:
        self._draw, self._scroll = draw, scroll
        self._rows: list[Row] = []

    def create_content(self, width: int, height: int) -> UIContent:
        self._rows = rows = [fit(row, width) for row in self._draw(width, height)[:height]]
        return UIContent(lambda y: rows[y], len(rows), show_cursor=False)

    def mouse_handler(self, mouse_event: MouseEvent) -> None:
        x, y = mouse_event.position
        if mouse_event.event_type in _WHEEL:
            self._scroll(_WHEEL[mouse_event.event_type])
        elif mouse_event.event_type is MouseEventType.MOUSE_UP and y < len(self._rows):
            for fragment in self._rows[y]:
                if 0 <= x < len(fragment[1]) and len(fragment) == 3:
                    fragment[2](mouse_event)
                x -= len(fragment[1])


def text(content: str, style: str = "") -> Row:
    return [(f"class:{style}" if style else "", content)]


def clickable(row: Row, action: Callable[[], object]) -> Row:
    def on_click(_: MouseEvent) -> None:
        action()

    return [(fragment[0], fragment[1], on_click) for fragment in row]


def tiles(word: str, style: str) -> Row:
    return [part for c in word.upper() for part in (*text(f" {c} ", style), *text(" "))][:-1]


def _head(content: str, width: int) -> str:
    """As much of the start of the text as fits."""
    for end, character in enumerate(content):
        if (width := width - get_cwidth(character)) < 0:
            return content[:end]
    return content


def fit(row: Row, width: int, fill: str = " ", style: str = "") -> Row:
    """Pad the row to the width, or cut it there with an ellipsis."""
    if width_of(row) > width:
        kept: Row = []
        for fragment in row:
            head = _head(fragment[1], width - 1 - width_of(kept))
            kept.append(fragment if head == fragment[1] else (fragment[0], head))
            if head != fragment[1]:
                break
        row = kept + text("…" if width > 0 else "", "quiet")
    return row + text(fill * (width - width_of(row)), style)


def centred(row: Row, width: int) -> Row:
    return text(" " * ((width - width_of(row)) // 2)) + row


def spread(left: Row, right: Row, width: int) -> Row:
    return fit(left, width - width_of(right)) + right


def wrapped(content: str, width: int, style: str = "") -> list[Row]:
    """Break at spaces where there are any. Unlike `textwrap`, this knows that 李 is two wide."""
    rows = []
    while (head := _head(content, max(width, 2))) != content:
        if content[len(head)] != " " and " " in head.strip():
            head = head.rpartition(" ")[0]
        rows.append(text(head, style))
        content = content[len(head) :].lstrip()
    return [*rows, text(content, style)]


def _with_coloured_bars(lines: list[str], width: int) -> list[Row]:
    rows = []
    for piece in (row[0][1] for line in lines for row in wrapped(line, width)):
        runs = zip(re.split("([▁-█]+)", piece), cycle(["", "accent"]))
        rows.append([fragment for run, style in runs for fragment in text(run, style)])
    return rows


def rule(ends: str, titles: list[Row], widths: list[int]) -> Row:
    """A frame's horizontal line. `ends` holds its left end, its joints and its right end."""
    row = text(ends[0], "frame")
    for number, (title, width) in enumerate(zip(titles, widths, strict=True), 1):
        label = [*text("─ ", "frame"), *title, *text(" ")] if title else []
        row += fit(label, width, "─", "frame") + text(ends[1 + (number == len(widths))], "frame")
    return row


def boxes(columns: list[list[Row]], widths: list[int], height: int) -> list[Row]:
    """Columns side by side between a frame's uprights, cut or padded to a height."""
    upright, rows = text("│", "frame"), []
    for _, *cells in list(zip_longest(range(height), *columns, fillvalue=[]))[:height]:
        row = list(upright)
        for cell, width in zip(cells, widths, strict=True):
            row += fit(cell, width) + upright  # type: ignore[arg-type]
        rows.append(row)
    return rows


def card(title: str, body: list[Row], width: int, height: int, footnote: str = "") -> list[Row]:
    """One framed box that fills the space. Without room for a frame, just what is in it."""
    if height < 6 or width < 30:
        return (body + [[]] * height)[:height]
    inner = [width - 2]
    return [
        rule("╭─╮", [text(title, "heading") if title else []], inner),
        *boxes([indented(body)], inner, height - 2),
        rule("╰─╯", [text(footnote, "accent") if footnote else []], inner),
    ]


def centred_card(rows: list[Row], width: int, height: int, footnote: str = "") -> list[Row]:
    margin: list[Row] = [[]] * ((height - 2 - len(rows)) // 2)
    return card("", margin + [centred(row, width - 4) for row in rows], width, height, footnote)


def indented(rows: list[Row], by: int = 1) -> list[Row]:
    return [text(" " * by) + row for row in rows]


def key_hints(hints: list[tuple[str, str]], width: int) -> Row:
    """As many of the hints as fit, in order."""
    row: Row = []
    for key, meaning in hints:
        hint = [*text(f" {key}", "accent"), *text(f" {meaning} ", "quiet")]
        if width_of(row + hint) <= width:
            row += hint
    return row


class Pager:
    """A text that may be longer than the screen."""

    def __init__(self, title: str, lines: list[str]) -> None:
        self.title, self.lines = title, lines
        self._top = 0

    def scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)

    def draw(self, width: int, height: int) -> list[Row]:
        page_rows = max(1, height - 2)
        self._top = min(self._top, len(self.lines) - 1)
        rows = _with_coloured_bars(self.lines[self._top : self._top + height], width - 4)
        while self._top and len(rows) < page_rows:
            self._top -= 1
            rows = _with_coloured_bars([self.lines[self._top]], width - 4) + rows
        more = "↓ PgDn for more" if len(rows) > page_rows else "↑ PgUp" if self._top else ""
        return card(self.title, rows, width, height, more)
