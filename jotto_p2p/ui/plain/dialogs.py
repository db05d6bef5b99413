"""The start screen's menus as lines."""

import asyncio

from jotto_p2p.text import harmless
from jotto_p2p.ui.dialogs import Menu, Option
from jotto_p2p.ui.plain.console import Keyboard, tell

_LOOK_AGAIN_SECONDS = 0.1
_SCRIPT_LOOKS = 20  # A script can't watch a live list, so the list gets two seconds to fill.


class PlainDialogs:
    fancy = False

    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard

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
        for _ in range(_SCRIPT_LOOKS if menu.live and not self._keyboard.is_terminal else 0):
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

    async def ask(self, question: str) -> str | None:
        tell(f"{question} (a blank line goes back)")
        return harmless(await self._keyboard.read()) or None

    async def show(self, title: str, lines: list[str]) -> None:
        tell("", title, *lines)
