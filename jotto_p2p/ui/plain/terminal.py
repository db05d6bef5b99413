"""The terminal as plain lines."""

import asyncio
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from jotto_p2p.peer.chair import Chair
from jotto_p2p.text import harmless
from jotto_p2p.ui.plain.console import Keyboard, tell
from jotto_p2p.ui.plain.play import PlainGame
from jotto_p2p.ui.terminal import Menu, Option

_LOOK_AGAIN_SECONDS = 0.1
_SCRIPT_LOOKS = 20  # A script can't watch a live list, so the list gets two seconds to fill.


class PlainTerminal:
    fancy = False

    def __init__(self, keyboard: Keyboard, patience: Callable[[], float]) -> None:
        """`patience` gives the seconds that a script waits for an opponent who has gone."""
        self._keyboard, self._patience = keyboard, patience
        self._game: PlainGame | None = None
        self.attended = keyboard.attended

    async def choose(self, menu: Menu) -> str | None:
        tell("", menu.title, *menu.notes)
        told: list[Option] = []

        def tell_changes() -> None:
            now = menu.options()
            tell(*(f"{option.key}: gone" for option in told if option not in now))
            fresh = [option for option in now if option not in told]
            tell(*(f"{o.key}: {o.label}{' - ' if o.detail else ''}{o.detail}" for o in fresh))
            told[:] = now

        tell_changes()
        tell("Type your choice, or q to go back.")
        for _ in range(_SCRIPT_LOOKS if menu.live and not self.attended else 0):
            await asyncio.sleep(_LOOK_AGAIN_SECONDS)
            tell_changes()
        while True:
            try:
                async with asyncio.timeout(_LOOK_AGAIN_SECONDS if menu.live else None):
                    typed = harmless(await self._keyboard.read()).lower()
            except TimeoutError:
                tell_changes()
                continue
            if typed in ("q", "/quit"):
                return None
            if typed in (option.key for option in told):
                return typed
            if typed:
                tell("Type the letter or number before one of the choices, or q.")

    async def ask(self, question: str, paths: Sequence[Path] | None = None) -> str | None:
        tell(f"{question} (a blank line goes back)")
        if paths:
            tell(harmless(f"This system has: {', '.join(map(str, paths))}"))
        return harmless(await self._keyboard.read()) or None

    async def show(self, title: str, pages: list[list[str]], pinned: Sequence[str] = ()) -> None:
        tell("", title, *(harmless(line) for page in [*pages, pinned] for line in page))

    async def play(self, chair: Chair) -> None:
        self._game = PlainGame(chair, self._keyboard, self._patience)
        await self._game.run()

    def progress(self, text: str) -> None:
        print(text, file=sys.stderr)

    def leave(self, lines: list[str]) -> None:
        if not (self._game and self._game.last_summary == lines):
            tell(*lines)
