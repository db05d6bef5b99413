"""The terminal as plain lines."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from jotto_p2p.core.auditing.text import AuditText
from jotto_p2p.core.text import sanitized, sanitized_lines
from jotto_p2p.display.review import Review
from jotto_p2p.display.views import PlayerController
from jotto_p2p.history.stats import Stats
from jotto_p2p.history.stats_text import in_sentences
from jotto_p2p.terminal.interface import PASTE_SECONDS, Menu, Option
from jotto_p2p.terminal.plain.console import Keyboard, print_lines
from jotto_p2p.terminal.plain.play import PlainGame
from jotto_p2p.wordfiles.opening import looks_like_a_path

_LOOK_AGAIN_SECONDS = 0.1
_SCRIPT_LOOKS = 20  # A script can't watch a live list, so the list gets two seconds to fill.
_GONE = "gone"


class PlainTerminal:
    sees_each_key = False

    def __init__(self, keyboard: Keyboard, script_wait: Callable[[], float]) -> None:
        """`script_wait` gives the seconds that a script waits for an opponent who has gone."""
        self.interactive = keyboard.interactive
        self.keyboard = keyboard
        self._script_wait = script_wait
        self._game: PlainGame | None = None

    async def choose(self, menu: Menu) -> str | None:
        print_lines("", menu.title, *menu.notes)
        shown = _print_changes([], menu.options())
        print_lines("Type your choice, or q to go back.")
        if menu.live and not self.interactive:
            for _ in range(_SCRIPT_LOOKS):
                await asyncio.sleep(_LOOK_AGAIN_SECONDS)
                shown = _print_changes(shown, menu.options())
        while True:
            try:
                async with asyncio.timeout(_LOOK_AGAIN_SECONDS if menu.live else None):
                    typed = sanitized(await self.keyboard.read()).lower()
            except TimeoutError:
                shown = _print_changes(shown, menu.options())
                continue
            if typed in ("q", "/quit"):
                return None
            if typed in (option.key for option in shown):
                return typed
            if typed:
                print_lines("Type the letter or number before one of the choices, or q.")

    async def ask(
        self,
        question: str,
        paths: Sequence[Path] | None = None,
        hidden: bool = False,
        default: str = "",
        draft: str = "",
    ) -> str | None:
        self.keyboard.hide(hidden)
        print_lines(f"{question} (a blank line {f'takes {default}' if default else 'goes back'})")
        if paths:
            print_lines(sanitized(_files_on_offer([str(path) for path in paths])))
        try:
            typed = sanitized_lines(await self.keyboard.read()).strip()
        finally:
            self.keyboard.hide(False)
        if paths is None or not typed or looks_like_a_path(typed) or Path(typed) in paths:
            return typed or default or None
        print_lines("Add any more words, and then a blank line.")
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
                    lines.append((await self.keyboard.read()).rstrip("\r\n"))
        return lines

    async def show(self, title: str, lines: Sequence[str | AuditText]) -> None:
        shown = (sanitized(line) if isinstance(line, str) else str(line) for line in lines)
        print_lines("", title, *shown)

    async def show_review(self, review: Review) -> None:
        await self.show("Review", review.in_sentences())

    async def show_stats(self, stats: Stats) -> None:
        await self.show("Statistics", in_sentences(stats))

    async def play(self, controller: PlayerController) -> None:
        self._game = PlainGame(controller, self.keyboard, self._script_wait)
        await self._game.run()

    def progress(self, text: str) -> None:
        print(text, file=sys.stderr)

    def leave(self, lines: list[str]) -> None:
        already_printed = self._game.transcript.result if self._game else []
        print_lines(*(line for line in lines if line not in already_printed))


def _print_changes(before: list[Option], now: list[Option]) -> list[Option]:
    for option in before:
        if option not in now:
            print_lines(f"{option.key}: {_GONE}")
    for option in now:
        if option not in before:
            line = f"{option.key}: {option.label}"
            print_lines(f"{line} - {option.detail}" if option.detail else line)
    return now


def _files_on_offer(paths: list[str]) -> str:
    return f"You can also type: {', '.join(paths)}"
