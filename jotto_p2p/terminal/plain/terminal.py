"""The terminal as plain lines."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from jotto_p2p.cli.menu import labels
from jotto_p2p.core.control.controller import Controller, RoomController
from jotto_p2p.core.text import sanitized, sanitized_lines
from jotto_p2p.terminal.interface import PASTE_SECONDS, Menu, Option, looks_like_a_path
from jotto_p2p.terminal.plain.console import Keyboard, print_lines
from jotto_p2p.terminal.plain.play import PlainGame

if TYPE_CHECKING:
    from jotto_p2p.display.review import Review
    from jotto_p2p.history.stats import Stats

_LOOK_AGAIN_SECONDS = 0.1
_SCRIPT_LOOKS = 20  # A script can't watch a live list, so the list gets two seconds to fill.


class PlainTerminal:
    sees_each_key = False

    def __init__(self, keyboard: Keyboard, script_wait: Callable[[], float]) -> None:
        """`script_wait` gives the seconds that a script waits for an opponent who has gone."""
        self.interactive = keyboard.interactive
        self._keyboard = keyboard
        self._script_wait = script_wait
        self._game: PlainGame | None = None

    async def choose(self, menu: Menu) -> str | None:
        print_lines("", menu.title, *menu.notes)
        shown = _print_changes([], menu.options())
        print_lines(labels.TYPE_A_CHOICE)
        if menu.live and not self.interactive:
            for _ in range(_SCRIPT_LOOKS):
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)
                shown = _print_changes(shown, menu.options())
        while True:
            try:
                async with asyncio.timeout(_LOOK_AGAIN_SECONDS if menu.live else None):
                    typed = sanitized(await self._keyboard.read()).lower()
            except TimeoutError:
                shown = _print_changes(shown, menu.options())
                continue
            if typed in ("q", "/quit"):
                return None
            if typed in (option.key for option in shown):
                return typed
            if typed:
                print_lines(labels.NOT_A_CHOICE)

    async def ask(
        self, question: str, paths: Sequence[Path] | None = None, hidden: bool = False
    ) -> str | None:
        self._keyboard.hide(hidden)
        print_lines(labels.plain_question(question))
        if paths:
            print_lines(sanitized(labels.files_on_offer([str(path) for path in paths])))
        try:
            typed = sanitized_lines(await self._keyboard.read()).strip()
        finally:
            self._keyboard.hide(False)
        if paths is None or not typed or looks_like_a_path(typed) or Path(typed) in paths:
            return typed or None
        print_lines(labels.END_WITH_A_BLANK_LINE)
        return sanitized_lines("\n".join([typed, *await self._more_lines()])).strip()

    async def _more_lines(self) -> list[str]:
        """Up to a blank one. A paste may have blank lines, but then more follows at once."""
        lines: list[str] = []
        with suppress(TimeoutError):
            while True:
                after_a_blank = bool(lines) and not lines[-1].strip()
                if after_a_blank and not self.interactive:
                    break
                async with asyncio.timeout(PASTE_SECONDS if after_a_blank else None):
                    lines.append((await self._keyboard.read()).rstrip("\r\n"))
        return lines

    async def show(self, title: str, lines: list[str]) -> None:
        print_lines("", title, *map(sanitized, lines))

    async def show_review(self, review: "Review") -> None:
        await self.show(labels.REVIEW[0], review.in_sentences())

    async def show_stats(self, stats: "Stats") -> None:
        from jotto_p2p.history.stats_text import in_sentences  # Slow to import.

        await self.show(labels.STATISTICS[0], in_sentences(stats))

    async def play(self, controller: Controller) -> None:
        self._game = PlainGame(controller, self._keyboard, self._script_wait)
        await self._game.run()

    async def run_room(self, controller: RoomController) -> None:
        from jotto_p2p.room.terminal.plain import PlainRoom  # Only a room needs it.

        await PlainRoom(controller, self._keyboard).run()

    def progress(self, text: str) -> None:
        print(text, file=sys.stderr)

    def leave(self, lines: list[str]) -> None:
        already_printed = self._game.transcript.result if self._game else []
        print_lines(*(line for line in lines if line not in already_printed))


def _print_changes(before: list[Option], now: list[Option]) -> list[Option]:
    for option in before:
        if option not in now:
            print_lines(f"{option.key}: {labels.GONE}")
    for option in now:
        if option not in before:
            line = f"{option.key}: {option.label}"
            print_lines(f"{line} - {option.detail}" if option.detail else line)
    return now
