"""Carrying a peer's messages over the network: a host listens, and a guest dials."""

import asyncio
import socket
from contextlib import suppress
from time import monotonic

from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.log.entries import VERSION
from jotto_p2p.core.net.addresses import Address
from jotto_p2p.core.net.dialling import dial
from jotto_p2p.core.net.handshake import OtherVersion
from jotto_p2p.core.net.link import Link, LinkDown
from jotto_p2p.core.net.listening import serve  # Loads aiohttp.
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.peer import Peer


async def keep_listening(host: Host, listener: socket.socket) -> None:
    """Hand the host each guest who connects, until cancelled."""

    def on_other_version(mismatch: OtherVersion) -> None:
        if host.seat_is_free:
            host.warn(
                f"Someone tried to join with protocol version {mismatch.version}, and this jotto "
                f"speaks version {VERSION}. You need to upgrade jotto."
            )

    async def on_link(link: Link) -> None:
        host.attach(link)
        await _feed(host, link)

    await serve(listener, host.identity, on_link, on_other_version, host.timeouts)


async def keep_dialling(guest: Guest) -> None:
    """Connect to the host, and again whenever the link drops.

    Until a game has begun, a failure is an error. After that it only means trying again.
    """
    while not _host_has_gone_for_good(guest):
        if guest.known_host:
            link = await _Redial(guest).until_connected()
        else:
            link = await dial(_last_address(guest), guest.identity, None, guest.timeouts)
            guest.attach(link)
        fault = await _feed(guest, link)
        if not guest.known_host and fault:
            raise JottoError(
                f"the host's offer can't be used: {fault}",
                hint="Check that you both have the latest jotto.",
            )
        if not guest.known_host:
            raise JottoError("the host left before seating you", hint="Ask them to host again.")
        await asyncio.sleep(guest.timeouts.redial)
    await asyncio.Future()  # Nobody is left to dial. The player decides when to go.


async def _feed(peer: Peer, link: Link) -> Invalid | None:
    """Feed the peer until the link ends. If a bad message ended it, return the fault."""
    fault = None
    try:
        while True:
            peer.receive_unsaved(link, await link.receive())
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
    peer.detach(link, fault, link.was_asleep)
    return fault


def _host_has_gone_for_good(guest: Guest) -> bool:
    finished = guest.game is not None and guest.game.stage is Stage.CONFIRMED
    return finished and guest.connection.state is LinkState.LEFT


def _last_address(guest: Guest) -> Address:
    return Address(guest.series.setup.address, guest.series.setup.port)


class _Redial:
    """Dials where the host was, and wherever it is now announced, until its key answers."""

    def __init__(self, guest: Guest) -> None:
        self._guest = guest
        self._game = guest.wanted_game
        self._last_address = _last_address(guest)
        self._began = monotonic()
        self._link: Link | None = None
        self._announcements: asyncio.Queue[list[Address]] = asyncio.Queue()
        self._announced: list[Address] = []

    async def until_connected(self) -> Link:
        await first_to_end(
            self._keep_trying(self._last_address), self._search(), self._try_announced()
        )
        assert self._link
        return self._link

    async def _keep_trying(self, address: Address) -> None:
        while not self._link:
            await self._try(address)
            if not self._link:
                await asyncio.sleep(self._guest.timeouts.redial)

    async def _try(self, address: Address) -> None:
        guest = self._guest
        try:
            link = await dial(address, guest.identity, self._game, guest.timeouts)
        except JottoError as error:
            is_overdue = monotonic() - self._began >= guest.timeouts.quiet_wait
            never_reached = guest.connection.state is LinkState.NONE
            if is_overdue and never_reached and address == self._last_address:
                guest.warn(
                    f"The host can't be reached yet: {error}. They may be late, or have closed "
                    "the game."
                )
            return
        if self._link:  # Another address answered first.
            link.close()
            return
        guest.attach(link)
        if guest.connection.wire is link:
            guest.series.change_setup(address=address.host, port=address.port)
            self._link = link

    async def _search(self) -> None:
        await asyncio.sleep(self._guest.timeouts.redial)  # Most hosts are where they were.
        if self._game and not self._last_address.is_loopback:
            from jotto_p2p.core.net import discovery  # Loads zeroconf.

            with suppress(JottoError):
                found = self._announcements.put_nowait
                await discovery.seek(self._game, found, self._guest.timeouts)
        await asyncio.Future()

    async def _try_announced(self) -> None:
        while not self._link:
            others = [address for address in self._announced if address != self._last_address]
            await first_to_end(self._next_announcement(), *map(self._keep_trying, others))

    async def _next_announcement(self) -> None:
        self._announced = await self._announcements.get()
