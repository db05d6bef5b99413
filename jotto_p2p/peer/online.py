"""Carrying a peer's messages: over the network, or to another peer in this process."""

import asyncio
import socket
from contextlib import suppress

from jotto_p2p.errors import Invalid, JottoError
from jotto_p2p.jobs import first_to_end
from jotto_p2p.log.entries import Signed
from jotto_p2p.log.referee import Player
from jotto_p2p.net.addresses import Address
from jotto_p2p.net.dialling import dial
from jotto_p2p.net.handshake import OtherVersion
from jotto_p2p.net.link import Caller, Link, LinkDown
from jotto_p2p.net.listening import serve
from jotto_p2p.net.messages import Message, from_line, to_line
from jotto_p2p.peer.peer import Peer
from jotto_p2p.peer.seating import Joining
from jotto_p2p.peer.view import LinkState, Phase, Stage


async def _converse(peer: Peer, link: Link) -> Invalid | None:
    """Feed the peer until the link ends, and return the bad message's fault if that ended it."""
    fault = None
    try:
        while True:
            peer.take(link, await link.receive())
            try:
                await asyncio.sleep(0)  # The player is told without waiting for the disk.
            finally:
                peer.save()
    except (LinkDown, Invalid) as error:
        link.close()
        fault = error if isinstance(error, Invalid) else None
    except BaseException:
        await link.leave()
        raise
    peer.detach(link, fault)
    return fault


async def keep_listening(host: Peer, listener: socket.socket) -> None:
    def on_other_version(mismatch: OtherVersion) -> None:
        if host.view.phase is Phase.LOBBY:
            host.warn(f"Someone tried to join with {mismatch}. {mismatch.hint}")

    async def on_link(link: Link) -> None:
        host.attach(link)
        await _converse(host, link)

    await serve(listener, host.me, on_link, on_other_version, host.timeouts)


async def keep_dialling(guest: Peer, joining: Joining) -> None:
    """Until a game has begun, a failure is an error. After that it only means trying again."""
    while not (guest.view.stage is Stage.SHARED and guest.link is LinkState.LEFT):
        if joining.host(guest):
            link = await _reach_again(guest, joining)
        else:
            link = await dial(_last_address(guest), guest.me, None, guest.timeouts)
            guest.attach(link)
        fault = await _converse(guest, link)
        if not joining.host(guest) and fault:
            raise JottoError(
                f"the host's offer can't be used: {fault}",
                "Check that you both have the latest jotto.",
            )
        if not joining.host(guest):
            raise JottoError("the host left before seating you", "Ask them to host again.")
        await asyncio.sleep(guest.timeouts.redial)
    await asyncio.Future()  # Nobody is left to dial. The player decides when to go.


def _last_address(guest: Peer) -> Address:
    return Address(guest.setup.address, guest.setup.port)


async def _reach_again(guest: Peer, joining: Joining) -> Link:
    """Dial where the host was, and wherever it is now announced, until its key answers."""
    last, game, reached = _last_address(guest), joining.game_id(guest), list[Link]()
    announced: asyncio.Queue[list[Address]] = asyncio.Queue()

    async def keep_trying(address: Address) -> None:
        while not reached:
            try:
                link = await dial(address, guest.me, game, guest.timeouts)
            except JottoError as error:
                if guest.link is LinkState.NONE and address == last:
                    guest.warn(f"No luck yet: {error}. The host must resume too, or has closed it.")
            else:
                link.close() if reached else guest.attach(link)
                if guest.wire is link:
                    guest.change_setup(address=address.host, port=address.port)
                    return reached.append(link)
            await asyncio.sleep(guest.timeouts.redial)
        return None

    async def seek() -> None:
        await asyncio.sleep(guest.timeouts.redial)  # Most hosts are where they were.
        if game and not last.is_loopback:
            from jotto_p2p.net import discovery

            with suppress(JottoError):
                await discovery.seek(game, announced.put_nowait, guest.timeouts)
        await asyncio.Future()

    async def try_announced() -> None:
        addresses: list[Address] = []

        async def next_list() -> None:
            addresses[:] = await announced.get()

        while not reached:
            await first_to_end(next_list(), *(keep_trying(a) for a in addresses if a != last))

    await first_to_end(keep_trying(last), seek(), try_announced())
    return reached[0]


class _Queue:
    """A wire to a peer in this process. It carries lines, so the two share no object."""

    def __init__(self, to: Peer, game: str | None) -> None:
        self.caller = Caller(Player(to.me.name, to.me.key.public), game)
        self.lines: asyncio.Queue[bytes | None] = asyncio.Queue()

    def send(self, message: Message | Signed) -> None:
        self.lines.put_nowait(to_line(message))

    def close(self) -> None:
        self.lines.put_nowait(None)


async def join_in_process(host: Peer, guest: Peer) -> None:
    """Link two peers until either hangs up, or this is cancelled."""
    assert isinstance(guest.seating, Joining)

    async def deliver(source: _Queue, peer: Peer, wire: _Queue) -> None:
        while line := await source.lines.get():
            peer.receive(wire, from_line(line))

    game = guest.seating.game_id(guest)
    to_guest, to_host = _Queue(guest, game), _Queue(host, game)
    try:
        guest.attach(to_host)
        host.attach(to_guest)
        await first_to_end(deliver(to_guest, guest, to_host), deliver(to_host, host, to_guest))
    finally:
        host.detach(to_guest)
        guest.detach(to_host)
