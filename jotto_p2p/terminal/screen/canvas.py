"""Drawing rows of styled text to an exact width. Text is never parsed as markup."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from prompt_toolkit.formatted_text import StyleAndTextTuples as Row
from prompt_toolkit.layout import UIContent, UIControl
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from prompt_toolkit.utils import get_cwidth

__all__ = ["Canvas", "Row"]

BLANK: Row = []
Draw = Callable[[int, int], list[Row]]
_WHEEL = {MouseEventType.SCROLL_UP: -1, MouseEventType.SCROLL_DOWN: 1}


class Canvas(UIControl):
    """Shows whatever `draw` makes of the width and height that it has."""

    def __init__(self, draw: Draw, scroll: Callable[[int], None] = lambda rows: None) -> None:
        self._draw = draw
        self._scroll = scroll
        self._rows: list[Row] = []

    def create_content(self, width: int, height: int) -> UIContent:
        self._rows = rows = self._draw(width, height)[:height]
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


def width_of(row: Row) -> int:
    return sum([get_cwidth(fragment[1]) for fragment in row])


def clickable(row: Row, action: Callable[[], object]) -> Row:
    def on_click(_: MouseEvent) -> None:
        action()

    return [(fragment[0], fragment[1], on_click) for fragment in row]


def _head(content: str, width: int) -> str:
    """As much of the start of the text as fits."""
    if content.isascii():
        return content[: max(0, width)]
    for end, character in enumerate(content):
        width -= get_cwidth(character)
        if width < 0:
            return content[:end]
    return content


def fit(row: Row, width: int, style: str = "") -> Row:
    """Pad the row to the width, or cut it there with an ellipsis."""
    if (spare := width - width_of(row)) >= 0:
        return row + text(" " * spare, style)
    kept: Row = []
    for fragment in row:
        head = _head(fragment[1], width - 1 - width_of(kept))
        kept.append(fragment if head == fragment[1] else (fragment[0], head))
        if head != fragment[1]:
            break
    return fit(kept + text("…", "quiet"), width, style) if width > 0 else BLANK


def centred(row: Row, width: int) -> Row:
    return text(" " * ((width - width_of(row)) // 2)) + row


def spread(left: Row, right: Row, width: int) -> Row:
    return fit(left, width - width_of(right)) + right


def wrapped(content: str, width: int, style: str = "", lead: Row = BLANK) -> list[Row]:
    """Break at spaces where there are any. Unlike `textwrap`, this knows that 李 is two wide.

    The first row starts with `lead`.
    """
    rows = []
    while (head := _head(content, max(width - width_of(lead), 2))) != content:
        if content[len(head)] != " " and " " in head.strip():
            head = head.rpartition(" ")[0]
        rows.append(lead + text(head, style))
        lead = BLANK
        content = content[len(head) :].lstrip()
    return [*rows, lead + text(content, style)]


def beside(blocks: Sequence[list[Row]], widths: Sequence[int]) -> list[Row]:
    """Blocks of rows side by side, each fitted to its width."""
    return [
        [part for row, width in zip(rows, widths, strict=True) for part in fit(row, width)]
        for rows in zip_longest(*blocks, fillvalue=BLANK)
    ]


def in_the_middle(rows: list[Row], width: int, height: int) -> list[Row]:
    """Each row centred, and all of them a little above the middle. Blank ones give way first."""
    if len(rows) > height:
        rows = [row for row in rows if width_of(row)]
    return [BLANK] * ((height - len(rows)) * 2 // 5) + [centred(row, width) for row in rows]


def padded(rows: list[Row], height: int) -> list[Row]:
    return (rows + [BLANK] * height)[: max(0, height)]


def cut_to(rows: list[Row], height: int, width: int) -> list[Row]:
    """As many rows as fit. An ellipsis shows that there were more."""
    if len(rows) <= height or height <= 0:
        return rows[: max(0, height)]
    return [*rows[: height - 1], fit(rows[height - 1] + text("…", "quiet"), width)]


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
