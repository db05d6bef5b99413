"""Joining one of the games nearby."""

from jotto_p2p.app import network
from jotto_p2p.app.context import Context, Result
from jotto_p2p.errors import JottoError
from jotto_p2p.game.levels import Level
from jotto_p2p.jobs import first_to_end
from jotto_p2p.menu.form import ask_address
from jotto_p2p.messages import Problem
from jotto_p2p.net.addresses import Address
from jotto_p2p.net.discovery import Nearby, browse
from jotto_p2p.sentences import menus
from jotto_p2p.sentences.messages import failure
from jotto_p2p.ui.terminal import Menu, Option


async def join_nearby(context: Context, own_level: Level | None = None) -> Result | None:
    """For a person, a game that can't be joined leads back to the list."""
    notes = [menus.ABOUT_NEARBY]
    while address := await _pick(context, notes):
        try:
            return await network.join(context, address, own_level)
        except JottoError as error:
            if not context.terminal.interactive:
                raise
            notes = [failure(error.message)]
    return None


async def _pick(context: Context, notes: list[str]) -> Address | None:
    games: list[Nearby] = []
    seen: list[Nearby] = []  # A game keeps its number when another goes.
    key: str | None = None

    def changed(now: list[Nearby]) -> None:
        games[:] = now
        seen.extend(game for game in dict.fromkeys(now) if game not in seen)

    def options() -> list[Option]:
        listed = [_option(number, game) for number, game in enumerate(seen, 1) if game in games]
        return [*listed, Option("a", menus.JOIN_BY_ADDRESS[0])]

    async def choose() -> None:
        nonlocal key
        key = await context.terminal.choose(Menu(menus.NEARBY, options, notes, live=True))

    try:
        await first_to_end(choose(), browse(changed, context.timeouts))
    except EOFError:
        if seen or context.terminal.interactive:
            raise
        raise JottoError(Problem.NO_GAME_NEARBY) from None
    if key == "a":
        return await ask_address(context.terminal)
    return seen[int(key) - 1].address if key else None


def _option(number: int, game: Nearby) -> Option:
    about = menus.nearby_game(game.rules, game.custom_list, game.address.to_type)
    return Option(str(number), game.name, about)
