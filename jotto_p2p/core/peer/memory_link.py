"""A link between two peers in one process. It carries lines, so the two share no object."""

import asyncio
from collections import deque
from collections.abc import Callable

from jotto_p2p.core.log.entries import Signed
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.net.messages import Done, LinkMessage, from_line, to_line
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.peer import Peer


class _MemoryWire:
    def __init__(self, to: Peer, game: str | None, wake: Callable[[], None]) -> None:
        self.caller = Caller(Player(to.me.name, to.me.key), game)
        self.lines: deque[bytes] = deque()
        self.closed = False
        self._wake = wake

    def send(self, message: LinkMessage | Signed) -> None:
        if not self.closed:
            self.lines.append(to_line(message))
            self._wake()

    def close(self) -> None:
        self.closed = True
        self._wake()


class MemoryLink:
    def __init__(self, host: Host, guest: Guest, confirms: bool = True) -> None:
        """Link the two. Unless it `confirms`, neither hears `Done`, and both stay resumable."""
        self._confirms = confirms
        self._host = host
        self._guest = guest
        self._has_work = asyncio.Event()
        self._to_guest = _MemoryWire(guest, guest.wanted_game, self._has_work.set)
        self._to_host = _MemoryWire(host, guest.wanted_game, self._has_work.set)
        guest.attach(self._to_host)
        host.attach(self._to_guest)

    @property
    def closed(self) -> bool:
        return self._to_guest.closed or self._to_host.closed

    def deliver(self) -> None:
        """Pass on all that either peer has sent, and all that they send in reply."""
        while self._to_guest.lines or self._to_host.lines:
            if self._to_guest.lines:
                self._pass_on(self._to_guest.lines.popleft(), self._guest, self._to_host)
            if self._to_host.lines:
                self._pass_on(self._to_host.lines.popleft(), self._host, self._to_guest)

    def _pass_on(self, line: bytes, peer: Peer, its_wire: _MemoryWire) -> None:
        message = from_line(line)
        if self._confirms or not isinstance(message, Done):
            peer.receive(its_wire, message)

    async def keep_delivering(self) -> None:
        """Deliver messages as they come, until either peer closes its end."""
        while True:
            self.deliver()
            if self.closed:
                return
            self._has_work.clear()
            await self._has_work.wait()

    def disconnect_guest(self) -> None:
        """Cut the link, so that the host sees the guest go."""
        self._guest.hang_up()
        self._host.detach(self._to_guest)
