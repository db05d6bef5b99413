"""A match with someone on another machine."""

import asyncio
import socket
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from jotto_p2p.errors import JottoError
from jotto_p2p.game.rules import Level
from jotto_p2p.jobs import first_to_end
from jotto_p2p.match.desk import Desk, Result, play
from jotto_p2p.match.wordlists import Loaded
from jotto_p2p.net.addresses import DEFAULT_PORT, Address, follow, reachable_at
from jotto_p2p.net.listening import listen
from jotto_p2p.peer import online
from jotto_p2p.peer.peer import Peer
from jotto_p2p.peer.seating import Hosting, Joining
from jotto_p2p.peer.view import Stage, View
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import SavedGame

_LOBBY_FIRST_SECONDS = 0.05  # zeroconf is slow to load, so the lobby gets drawn before it.


async def host(
    desk: Desk, terms: Loaded, setup: Setup, port: int | None, browser: bool = False
) -> Result:
    rules, words, notices = terms
    with listen(setup.address, port) as listener:
        if port is None and listener.getsockname()[1] != DEFAULT_PORT:
            notices = [*notices, f"Port {DEFAULT_PORT} is busy, so this game is on another."]
        peer = Peer(desk.home, desk.name, setup, Hosting(rules, words), None, desk.timeouts)
        peer.tell_venue(notices=tuple(notices), invited=browser)
        return await _listen(desk, peer, listener)


async def join(desk: Desk, address: Address, own_level: Level | None = None) -> Result:
    setup, joining = Setup(*address, own_level=own_level), Joining()
    guest = Peer(desk.home, desk.name, setup, joining, None, desk.timeouts)
    return await play(desk, guest, online.keep_dialling(guest, joining))


async def resume(desk: Desk, saved: SavedGame, moved_to: Address | None) -> Result:
    referee, seat, setup = saved.referee, saved.private.seat, saved.private.setup
    if moved_to:
        setup = replace(setup, address=moved_to.host, port=moved_to.port)
    seating = Hosting(referee.rules, referee.words) if seat == "host" else Joining()
    peer = Peer(desk.home, referee.players[seat].name, setup, seating, saved, desk.timeouts)
    if isinstance(seating, Joining):
        return await play(desk, peer, online.keep_dialling(peer, seating))
    try:
        listener = listen(setup.address, setup.port)
    except JottoError as error:
        hint = "Free it, or move the game with --address 0.0.0.0:PORT and tell your opponent."
        raise JottoError(str(error), hint) from None
    with listener:
        return await _listen(desk, peer, listener)


async def _listen(desk: Desk, peer: Peer, listener: socket.socket) -> Result:
    bound, port = listener.getsockname()[:2]
    peer.change_setup(port=port)
    announcing = peer.setup.announce and not Address(bound, port).is_loopback
    addresses: list[Address] = []

    def now_at(found: Sequence[Address]) -> None:
        addresses[:] = found
        typed = tuple(address.to_type for address in found)
        peer.tell_venue(port=port, addresses=typed, announced=announcing)

    async def keep_following() -> None:
        async for found in follow(bound, port, peer.timeouts):
            now_at(found)

    now_at(reachable_at(bound, port))
    jobs = [online.keep_listening(peer, listener), keep_following()]
    return await play(desk, peer, *jobs, *[keep_announcing(peer, addresses)] if announcing else [])


async def keep_announcing(peer: Peer, addresses: list[Address]) -> None:
    """Offer a free seat to anyone, and let a guest who is away find their game."""
    await asyncio.sleep(_LOBBY_FIRST_SECONDS)
    from jotto_p2p.net import discovery

    def wanted(view: View) -> tuple[list[discovery.Listing | discovery.Waiting], object]:
        what: list[discovery.Listing | discovery.Waiting] = []
        if view.seat_is_free and view.words:
            what.append(discovery.Listing(view.me.name, view.rules, view.words.custom))
        if view.board and not view.link.up and view.stage < Stage.SHARED:
            what.append(discovery.Waiting(view.board.id))
        return what, view.venue.addresses

    async def until_other_than(now: object) -> None:
        await peer.until(lambda view: wanted(view) != now)

    while True:
        now = wanted(peer.view)
        with suppress(JottoError):
            announcements = (discovery.announce(what, addresses[:]) for what in now[0])
            await first_to_end(until_other_than(now), *announcements)
            continue
        peer.warn("This game can't be announced on this network. Joining by address still works.")
        await until_other_than(now)
