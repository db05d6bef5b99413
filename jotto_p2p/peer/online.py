"""Carrying a peer's messages: over the network, or to another peer in this process."""

import asyncio
import socket
from contextlib import suppress

from jotto_p2p import limits
from jotto_p2p.errors import Invalid, JottoError
from jotto_p2p.log.entries import Signed
from jotto_p2p.log.referee import Player
from jotto_p2p.net.addresses import Address
from jotto_p2p.net.dialling import dial
from jotto_p2p.net.handshake import OtherVersion
from jotto_p2p.net.link import Caller, Link, LinkDown
from jotto_p2p.net.listening import serve
from jotto_p2p.net.messages import Message, from_line, to_line
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Presence
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.peer.jobs import first_to_end

_LOBBY_FIRST_SECONDS = 0.05  # zeroconf is slow to load, so the lobby gets drawn before it.


async def converse(peer: Peer, link: Link) -> Invalid | None:
    """Feed the peer until the link ends, and return the bad message's fault if that ended it."""
    fault = None
    try:
        peer.attach(link)
        while True:
            peer.receive(link, await link.receive())
    except LinkDown:
        link.close()
    except Invalid as error:
        link.close()
        fault = error
    except BaseException:
        await link.leave()
        raise
    peer.detach(link, fault)
    return fault


async def keep_listening(host: Host, listener: socket.socket) -> None:
    def on_other_version(mismatch: OtherVersion) -> None:
        if host.in_lobby:
            host.trouble(f"Someone tried to join with {mismatch}. {mismatch.hint}")

    async def on_link(link: Link) -> None:
        await converse(host, link)

    await serve(listener, host.me, on_link, on_other_version)


async def keep_dialling(guest: Guest) -> None:
    """Until a game has begun, a failure is an error. After that it only means trying again."""
    address = Address(guest.setup.address, guest.setup.port)
    while not (guest.game and guest.game.settled and guest.presence is Presence.LEFT):
        try:
            link = await dial(address, guest.me, guest.game_id)
        except JottoError as error:
            if not guest.host:
                raise
            if guest.presence is Presence.AWAITED:
                guest.trouble(
                    f"No luck yet: {error}. {guest.host.name} needs to run `jotto resume` too. "
                    "If their address has changed, resume with --address."
                )
        else:
            fault = await converse(guest, link)
            if not guest.host and fault:
                raise JottoError(
                    f"the host's offer can't be used: {fault}",
                    "Check that you both have the latest jotto.",
                )
            if not guest.host:
                raise JottoError("the host left before seating you", "Ask them to host again.")
        await asyncio.sleep(limits.REDIAL_SECONDS)
    await asyncio.Future()  # Nobody is left to dial. The player decides when to go.


async def keep_announcing(host: Host, addresses: list[Address]) -> None:
    """Announce the game whenever its seat is free."""
    await asyncio.sleep(_LOBBY_FIRST_SECONDS)
    from jotto_p2p.net import discovery

    with suppress(JottoError):
        while True:
            await host.until(lambda: host.in_lobby)
            async with discovery.announce(host.me.name, host.rules, host.words.custom, addresses):
                await host.until(lambda: not host.in_lobby)
    host.trouble("This game can't be announced on this network. Joining by address still works.")
    await asyncio.Future()


class _Queue:
    """A wire to a peer in this process. It carries lines, so the two share no object."""

    def __init__(self, caller: Caller) -> None:
        self.caller = caller
        self.lines: asyncio.Queue[bytes] = asyncio.Queue()

    def send(self, message: Message | Signed) -> None:
        self.lines.put_nowait(to_line(message))

    def close(self) -> None:
        """Both peers live and die with the process."""


async def join_in_process(host: Host, guest: Guest) -> None:
    async def deliver(source: _Queue, peer: Peer, wire: _Queue) -> None:
        while True:
            peer.receive(wire, from_line(await source.lines.get()))

    to_guest = _Queue(Caller(Player(guest.me.name, guest.me.key.public), guest.game_id))
    to_host = _Queue(Caller(Player(host.me.name, host.me.key.public), guest.game_id))
    guest.attach(to_host)
    host.attach(to_guest)
    await first_to_end(deliver(to_guest, guest, to_host), deliver(to_host, host, to_guest))
