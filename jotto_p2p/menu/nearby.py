"""Joining one of the games nearby."""

from jotto_p2p.errors import JottoError
from jotto_p2p.game.rules import Level
from jotto_p2p.jobs import first_to_end
from jotto_p2p.match import network
from jotto_p2p.match.desk import Desk, Result
from jotto_p2p.menu.form import ask_address
from jotto_p2p.net.addresses import Address
from jotto_p2p.net.discovery import Nearby, browse
from jotto_p2p.ui.terminal import Menu, Option
from jotto_p2p.ui.wording import variants

_NOTES = ["Games show up here as they are hosted. Some networks hide them; then join by address."]


async def join_nearby(desk: Desk, own_level: Level | None = None) -> Result | None:
    """For a person, a game that can't be joined leads back to the list."""
    notes = _NOTES
    while address := await _pick(desk, notes):
        try:
            return await network.join(desk, address, own_level)
        except JottoError as error:
            if not desk.terminal.attended:
                raise
            notes = [f"That didn't work: {error}. {error.hint}"]
    return None


async def _pick(desk: Desk, notes: list[str]) -> Address | None:
    games: list[Nearby] = []
    seen: list[Nearby] = []  # A game keeps its number when another goes.
    key: str | None = None

    def changed(now: list[Nearby]) -> None:
        games[:] = now
        seen.extend(game for game in dict.fromkeys(now) if game not in seen)

    def options() -> list[Option]:
        listed = [_option(number, game) for number, game in enumerate(seen, 1) if game in games]
        return [*listed, Option("a", "Join by address")]

    async def choose() -> None:
        nonlocal key
        key = await desk.terminal.choose(Menu("Games nearby", options, notes, live=True))

    try:
        await first_to_end(choose(), browse(changed, desk.timeouts))
    except EOFError:
        if seen or desk.terminal.attended:
            raise
        raise JottoError(
            "no game was found nearby",
            "Some networks hide games. Use the host's address: jotto join ADDRESS",
        ) from None
    if key == "a":
        return await ask_address(desk.terminal)
    return seen[int(key) - 1].address if key else None


def _option(number: int, game: Nearby) -> Option:
    rules = [
        f"{game.rules.length} letters",
        *["own words"] * game.custom_list,
        *variants(game.rules),
    ]
    return Option(str(number), game.name, f"{', '.join(rules)}, at {game.address.to_type}")
