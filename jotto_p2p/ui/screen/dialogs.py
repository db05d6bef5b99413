"""The start screen's menus on the full screen."""

from functools import partial
from string import ascii_lowercase, digits

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.layout import BufferControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput

from jotto_p2p.text import harmless
from jotto_p2p.ui.dialogs import Menu, Option
from jotto_p2p.ui.screen import keys
from jotto_p2p.ui.screen.canvas import (
    Canvas,
    Pager,
    Row,
    card,
    centred,
    centred_card,
    clickable,
    fit,
    indented,
    key_hints,
    text,
    tiles,
    width_of,
    wrapped,
)

_LOOK_AGAIN_SECONDS = 0.1


class ScreenDialogs:
    fancy = True

    async def choose(self, menu: Menu) -> str | None:
        chooser = _Chooser(menu)
        actions: keys.Actions = {
            key: partial(chooser.pick, key) for key in ascii_lowercase + digits
        }
        actions |= keys.scrolling(chooser.move) | {"q": _finish, "enter": chooser.pick}
        actions |= {"up": partial(chooser.move, -1), "down": partial(chooser.move, 1)}
        hints = [("↑↓", "move"), ("Enter", "choose"), ("Esc", "back")]
        await _run(
            [Window(Canvas(chooser.draw, chooser.move))], actions, hints, menu.live, mouse=True
        )
        return chooser.picked

    async def ask(self, question: str) -> str | None:
        answer, typed = None, Buffer(multiline=False)

        def accept() -> None:
            nonlocal answer
            answer = harmless(typed.text) or None
            _finish()

        def draw(width: int, height: int) -> list[Row]:
            rows = [tiles("jotto", "logo"), [], *wrapped(question, width - 4, "heading")]
            return centred_card(rows, width, height)

        line = BufferControl(typed, [BeforeInput(text(" › ", "accent"))])
        windows = [Window(Canvas(draw)), Window(line, height=1)]
        await _run(windows, {"enter": accept}, [("Enter", "done"), ("Esc", "back")])
        return answer

    async def show(self, title: str, lines: list[str]) -> None:
        page = Pager(title, lines)
        actions = keys.scrolling(page.scroll) | {"enter": _finish, "q": _finish}
        actions |= {"up": partial(page.scroll, -1), "down": partial(page.scroll, 1)}
        await _run([Window(Canvas(page.draw))], actions, [("Esc", "back"), ("↑↓", "scroll")])


def _finish(leaving: bool = False) -> None:
    if not (app := get_app()).is_done:
        app.exit(exception=EOFError) if leaving else app.exit()


async def _run(
    windows: list[Window],
    actions: keys.Actions,
    hints: list[tuple[str, str]],
    live: bool = False,
    mouse: bool = False,
) -> None:
    footer = Window(Canvas(lambda width, _: [key_hints(hints, width)]), height=1)
    leave = partial(_finish, leaving=True)
    actions = actions | {"escape": _finish, "c-c": leave, "c-d": leave}
    app = keys.application(Layout(HSplit([*windows, footer])), actions, mouse)
    app.refresh_interval = _LOOK_AGAIN_SECONDS if live else None
    await app.run_async(set_exception_handler=False, handle_sigint=False)


class _Chooser:
    def __init__(self, menu: Menu) -> None:
        self._menu = menu
        self._on = menu.start  # A key and not a place, since a live list shifts.
        self.picked: str | None = None

    def _place(self, options: list[Option]) -> int:
        return next((at for at, option in enumerate(options) if option.key == self._on), 0)

    def move(self, by: int) -> None:
        options = self._menu.options()
        self._on = options[max(0, min(len(options) - 1, self._place(options) + by))].key

    def pick(self, key: str = "") -> None:
        options = self._menu.options()
        key = key or options[self._place(options)].key
        if any(option.key == key for option in options):
            self.picked = key
            _finish()

    def draw(self, width: int, height: int) -> list[Row]:
        options, inner = self._menu.options(), width - 4
        top: list[Row] = []
        notes = [row for note in self._menu.notes for row in wrapped(note, inner, "quiet")]
        if height > 12:
            top = [[], tiles("jotto", "logo"), [], text(self._menu.title, "heading"), []]
        notes = [[], *notes[: height // 4]] if notes and height > 12 else []
        room, place = max(1, height - 2 - len(top) - len(notes)), self._place(options)
        first = max(0, min(place - room // 2, len(options) - room))
        shown = options[first : first + room]
        label_width = max(width_of(text(option.label)) for option in shown) + 2
        rows = [self._row(option, option is options[place], label_width) for option in shown]
        margin = (inner - max(60, *map(width_of, rows))) // 2
        body = [centred(row, inner) for row in top] + indented(rows, margin)
        body += [centred(row, inner) for row in notes]
        body[:0] = [text("")] * ((height - 2 - len(body)) // 3)
        return card("", body, width, height, "↓ more" * (first + room < len(options)))

    def _row(self, option: Option, chosen: bool, label_width: int) -> Row:
        style = "chosen" if chosen else ""
        key = option.key if len(option.key) == 1 else " "
        row = text(f"{'▸' if chosen else ' '} {key} ", "accent")
        row += fit(text(f" {option.label}", style), label_width, style=style)
        return clickable(row + text(f"  {option.detail}", "quiet"), partial(self.pick, option.key))
