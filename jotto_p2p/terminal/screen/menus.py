"""The pages of the start screen: a menu, a question and a text."""

import asyncio
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completion, PathCompleter
from prompt_toolkit.document import Document
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Dimension, HSplit, Window
from prompt_toolkit.layout.processors import PasswordProcessor, Processor, TabsProcessor
from prompt_toolkit.widgets import Frame

from jotto_p2p.core.text import sanitized_lines
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.interface import PASTE_SECONDS, Menu, Option
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import (
    BLANK,
    Canvas,
    Row,
    clickable,
    cut_to,
    fit,
    in_the_middle,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.terminal.screen.page import WIDE, Bindings, Page, footer, laid_out

_PAGE_ROWS = 8
_PASTE_ROWS = Dimension(min=1, preferred=6, max=6)


def _title(title: str, width: int, large: bool) -> list[Row]:
    return [
        *tiles.logo(tiles.LARGE if large else tiles.COMPACT),
        *wrapped(title, width - 2, "heading"),
    ]


class MenuPage(Page):
    def __init__(self, menu: Menu) -> None:
        super().__init__()
        self._menu = menu
        self._selected = menu.start  # A key and not a place, since a live list shifts.
        steps = {Keys.Up: -1, Keys.Down: 1, Keys.PageUp: -_PAGE_ROWS, Keys.PageDown: _PAGE_ROWS}
        self.keys = {key: partial(self._move, step) for key, step in steps.items()}
        self.keys |= {Keys.Enter: self._pick, Keys.Escape: self.finish}
        hints = [("↑↓", "move"), ("Enter", "choose"), ("Esc", menu.back)]
        self.container = laid_out(Window(Canvas(self.draw, self._move)), footer(hints.copy))

    def wants_mouse(self) -> bool:
        return True

    def type(self, typed: str) -> None:
        if typed.lower() == "q":
            self.finish()
        else:
            self._pick(typed.lower())

    def _place(self, options: list[Option]) -> int:
        return next((at for at, option in enumerate(options) if option.key == self._selected), 0)

    def _move(self, by: int) -> None:
        options = self._menu.options()
        self._selected = options[max(0, min(len(options) - 1, self._place(options) + by))].key

    def _pick(self, key: str = "") -> None:
        options = self._menu.options()
        key = key or options[self._place(options)].key
        if any(option.key == key for option in options):
            self.finish(key)

    def draw(self, width: int, height: int) -> list[Row]:
        options = self._menu.options()
        roomy = height > 12
        notes = [row for note in self._menu.notes for row in wrapped(note, width - 2, "accent")]
        notes = [BLANK, *cut_to(notes, max(2, height // 4), width - 2)] if notes else []
        top = [*_title(self._menu.title, width, height > 20), BLANK] if roomy else []
        room = max(1, height - len(top) - len(notes))
        place = self._place(options)
        if 2 < room < len(options):
            room -= 1  # For a sign that there are more.
        first = max(0, min(place - room // 2, len(options) - room))
        shown = options[first : first + room]
        grouped = width >= 72 and any(option.group for option in options)
        labels = max(width_of(text(option.label)) for option in shown) + 2
        rows: list[Row] = []
        for option in shown:
            if option.group and rows and len(options) + 2 <= room:
                rows.append(BLANK)
            group = text(f"{option.group:>9} ", "quiet") if grouped else BLANK
            rows.append(group + self._row(option, option is options[place], labels))
        wide = min(width, max(map(width_of, rows)))
        more = [text("↓ more", "quiet")] if first + room < len(options) else []
        return in_the_middle(
            [*top, *(fit(row, wide) for row in rows), *more, *notes], width, height
        )

    def _row(self, option: Option, chosen: bool, label_width: int) -> Row:
        style = "chosen" if chosen else ""
        key = option.key if len(option.key) == 1 else " "
        row = text(f"{'▸' if chosen else ' '}{key} ", "accent")
        row += fit(text(f" {option.label}", style), label_width, style)
        return clickable(row + text(f" {option.detail}", "quiet"), partial(self._pick, option.key))


class QuestionPage(Page):
    def __init__(
        self, question: str, paths: Sequence[Path] | None, hidden: bool, default: str
    ) -> None:
        super().__init__()
        self._default = default
        if default:
            question += f" Enter by itself takes {default}."
        self._paths = paths
        self.takes_blank_lines = paths is not None
        self._buffer = Buffer(multiline=False)
        self._about_to_submit: asyncio.TimerHandle | None = None
        self.suggest()
        self.keys = {
            Keys.Enter: self._submit if paths is None else self._end_line,
            Keys.Tab: self._tab,
            Keys.Escape: self.finish,
        }

        def draw(width: int, height: int) -> list[Row]:
            rows = in_the_middle(_title(question, width, height > 5), width, 0)
            return [BLANK] * (height - len(rows)) + rows

        mask: list[Processor] = [PasswordProcessor("•")] if hidden else [TabsProcessor(8, " ", " ")]
        height = 1 if paths is None else _PASTE_ROWS
        line = Frame(Window(BufferControl(self._buffer, mask), height=height, wrap_lines=True))
        hints = [commands.DONE_KEY, commands.BACK_KEY]
        if paths is not None:
            hints.insert(1, commands.COMPLETE_KEY)
        self.container = laid_out(
            Window(Canvas(draw)), line, HSplit([Window()]), footer(hints.copy)
        )

    @property
    def buffer(self) -> Buffer:
        return self._buffer

    def paste(self, text: str) -> None:
        if self._paths is None:
            super().paste(text)
        else:
            self.type(sanitized_lines(text))

    def type(self, typed: str) -> None:
        """A list of words may be of any length, unlike a line in a game."""
        self._buffer.insert_text(typed)
        self.suggest()

    def pressed(self) -> None:
        if self._about_to_submit:
            self._about_to_submit.cancel()

    def _end_line(self) -> None:
        """Some terminals paste by typing. So Enter ends a list only if nothing follows at once."""
        self.type("\n")
        self._about_to_submit = asyncio.get_running_loop().call_later(PASTE_SECONDS, self._submit)

    def _tab(self) -> None:
        if self._buffer.complete_state or self._paths is None:
            self._buffer.complete_next()
        else:
            self.type("\t")

    def _submit(self) -> None:
        self.finish(sanitized_lines(self._buffer.text).strip() or self._default or None)

    def completions(self, typed: Document) -> Iterator[Completion]:
        if "\n" in typed.text:
            return
        for path in map(str, self._paths or ()):
            if typed.text in path:
                yield Completion(path, -len(typed.text))
        if self._paths is not None and typed.text:
            yield from PathCompleter(expanduser=True).get_completions(typed, CompleteEvent())


class TextPage(Page):
    def __init__(self, canvas: Canvas, keys: Bindings, hints: list[commands.KeyHint]) -> None:
        super().__init__()
        self.keys = keys | {Keys.Enter: self.finish, Keys.Escape: self.finish}
        self.container = laid_out(Window(canvas), footer(hints.copy), width=lambda: WIDE)

    def type(self, typed: str) -> None:
        if typed == "q":
            self.finish()


class WaitPage(Page):
    """This page takes no keys, so it is done from the start, and the next page replaces it."""

    def __init__(self, saying: str) -> None:
        super().__init__()
        canvas = Canvas(
            lambda width, height: in_the_middle(_title(saying, width, True), width, height)
        )
        self.container = laid_out(Window(canvas))
        self.finish()
