"""A host on the network: it listens, follows its addresses, and announces its game."""

import asyncio
import socket

from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.jobs import Job, first_to_end
from jotto_p2p.core.net.addresses import Address, follow, reachable_at
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.online import keep_listening


def start_hosting(peer: Host, listener: socket.socket) -> list[Job]:
    """Tell the peer where it can be reached, and return the jobs that keep it so."""
    bound, port = listener.getsockname()[:2]
    peer.series.change_setup(port=port)
    announced = peer.series.setup.announce and not Address(bound, port).is_loopback
    addresses: list[Address] = []

    def now_at(found: list[Address]) -> None:
        addresses[:] = found
        typed = tuple(address.to_type for address in found)
        peer.update_info(port=port, addresses=typed, announced=announced)

    async def follow_addresses() -> None:
        async for found in follow(bound, port, peer.timeouts):
            now_at(found)

    now_at(reachable_at(bound, port))
    jobs = [keep_listening(peer, listener), follow_addresses()]
    if announced:
        jobs.append(keep_announcing(peer, addresses))
    return jobs


async def keep_announcing(peer: Host, addresses: list[Address]) -> None:
    """Offer a free seat to anyone, and let a guest who is away find their game."""
    await asyncio.sleep(0.1)  # The lobby is drawn first, since zeroconf is slow to load.
    from jotto_p2p.core.net import discovery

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
