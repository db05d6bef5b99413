"""Picking a game from those nearby."""

from jotto_p2p.cli.form import ask_address
from jotto_p2p.errors import JottoError
from jotto_p2p.net.addresses import Address
from jotto_p2p.net.discovery import Nearby, browse
from jotto_p2p.ui.dialogs import Dialogs, Menu, Option
from jotto_p2p.ui.wording import variants

_NOTES = [
    "Games show up here as they are hosted.",
    "Some networks hide them; then join by address.",
]


async def pick_nearby(dialogs: Dialogs) -> Address | None:
    games: list[Nearby] = []
    seen: list[Nearby] = []  # A game keeps its number when another goes.

    def changed(now: list[Nearby]) -> None:
        games[:] = now
        seen.extend(game for game in dict.fromkeys(now) if game not in seen)

    def options() -> list[Option]:
        listed = [_option(number, game) for number, game in enumerate(seen, 1) if game in games]
        return [*listed, Option("a", "Join by address")]

    async with browse(changed):
        try:
            key = await dialogs.choose(Menu("Games nearby", options, _NOTES, live=True))
        except EOFError:
            if seen or dialogs.fancy:
                raise
            raise JottoError(
                "no game was found nearby",
                "Some networks hide games. Use the host's address: jotto join ADDRESS",
            ) from None
    if key == "a":
        return await ask_address(dialogs)
    return seen[int(key) - 1].address if key else None


def _option(number: int, game: Nearby) -> Option:
    rules = [
        f"{game.rules.length} letters",
        *["own words"] * game.custom_list,
        *variants(game.rules),
    ]
    return Option(str(number), game.name, f"{', '.join(rules)}, at {game.address.to_type}")
