"""Joining a game: one of those nearby, or one at an address that is typed."""

import asyncio

from jotto_p2p.cli import network
from jotto_p2p.core.errors import JottoError, UsageError
from jotto_p2p.core.game.rules import Level, Rules, variants
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.net.addresses import Address, parse_address
from jotto_p2p.core.net.discovery import Nearby, browse
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.terminal.interface import Menu, Option, Terminal, failure


async def join_nearby(context: Context, own_level: Level | None = None) -> Result | None:
    """For a person, a game that can't be joined leads back to the list."""
    notes = ["Games nearby show up here. Some networks hide them: then type the address."]
    address = None
    while address := await _pick(context, notes, address.to_type if address else ""):
        try:
            return await network.join(context, address, own_level)
        except JottoError as error:
            if not context.terminal.interactive:
                raise
            notes = [failure(error)]
    return None


async def _pick(context: Context, notes: list[str], last_tried: str) -> Address | None:
    why_none = JottoError(
        "no game was found nearby",
        hint="Some networks hide games. Use the host's address: jotto join ADDRESS",
    )
    games: list[Nearby] = []
    seen: list[Nearby] = []  # A game keeps its number when another goes.
    key: str | None = None

    def changed(now: list[Nearby]) -> None:
        games[:] = now
        seen.extend(game for game in dict.fromkeys(now) if game not in seen)

    def options() -> list[Option]:
        listed = [_option(number, game) for number, game in enumerate(seen, 1) if game in games]
        return [*listed, Option("a", "Type an address", "as the host's screen shows it")]

    async def choose() -> None:
        nonlocal key
        key = await context.terminal.choose(Menu("Join a game", options, notes, live=True))

    async def search() -> None:
        nonlocal why_none
        try:
            await browse(changed, context.timeouts)
        except JottoError as error:  # An address can still be typed.
            notes[:] = [failure(error)]
            why_none = error
            await asyncio.Future()

    try:
        await first_to_end(choose(), search())
    except EOFError:
        if seen or context.terminal.interactive:
            raise
        raise why_none from None
    if key == "a":
        was_listed = any(game.address.to_type == last_tried for game in seen)
        return await _ask_address(context.terminal, "" if was_listed else last_tried)
    return seen[int(key) - 1].address if key else None


async def _ask_address(terminal: Terminal, draft: str) -> Address | None:
    question = "What address does the host's screen show?"
    while typed := await terminal.ask(question, draft=draft):
        draft = typed
        try:
            return parse_address(typed)
        except UsageError as error:
            question = failure(error)
    return None


def _option(number: int, game: Nearby) -> Option:
    about = _about(game.rules, game.custom_list, game.address.to_type)
    return Option(str(number), game.name, about)


def _about(rules: Rules, custom_list: bool, address: str) -> str:
    parts = [f"{rules.length} letters"]
    if custom_list:
        parts.append("own words")
    return f"{', '.join(parts + variants(rules))}, at {address}"
