"""Telling the network about a host's game, so that nobody need type its address."""

from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.net.addresses import Address
from jotto_p2p.core.peer.host import Host


async def keep_announcing(peer: Host, addresses: list[Address]) -> None:
    """Offer a free seat to anyone, and let a guest who is away find their game."""
    from jotto_p2p.core.net import discovery  # Loads zeroconf.

    def announcements() -> list[discovery.Listing | discovery.Waiting]:
        found: list[discovery.Listing | discovery.Waiting] = []
        if peer.seat_is_free:
            found.append(discovery.Listing(peer.me.name, peer.terms.rules, peer.terms.words.custom))
        game = peer.game
        if game and game.stage < Stage.CONFIRMED and not peer.connection.state.up:
            found.append(discovery.Waiting(game.referee.id))
        return found

    async def until_changed(before: object) -> None:
        await peer.until(lambda _: (announcements(), addresses) != before)

    while True:
        current = announcements()
        where = addresses.copy()
        try:
            jobs = [discovery.announce(each, where) for each in current]
            await first_to_end(until_changed((current, where)), *jobs)
        except JottoError:
            peer.warn(
                "This game can't be announced on this network. Joining by address still works."
            )
            await until_changed((current, where))
