"""Inviting browsers. One that plays is a guest in this process, with a key and a folder of its own.

It is linked to the host for as long as its page is connected, so the host sees it ask for the seat,
go and come back as any guest does.
"""

import asyncio
import hashlib
import secrets
import shutil
import socket
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress

from jotto_p2p.control.controller import Controller
from jotto_p2p.control.parts import Stage
from jotto_p2p.errors import JottoError
from jotto_p2p.jobs import Job, first_to_end
from jotto_p2p.match.local_guest import local_guest
from jotto_p2p.messages import Problem
from jotto_p2p.net.addresses import Address, follow
from jotto_p2p.net.listening import listen
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.peer.memory_link import MemoryLink
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.private import Invitation, Setup
from jotto_p2p.storage.saved import resumable
from jotto_p2p.text import sanitized, sanitized_name
from jotto_p2p.ui.web.server import Server

DEFAULT_PORT = 30771


def listen_for(host: Host) -> socket.socket:
    """A resumed game needs its old port, since a browser keeps its word by address and port."""
    earlier = host.series.setup.invitation
    return listen(
        host.series.setup.address, earlier.port if earlier else None, default=DEFAULT_PORT
    )


async def serve(host: Host, listener: socket.socket) -> None:
    """Serve the page until cancelled."""
    bound, port = listener.getsockname()[:2]
    invitation = host.series.setup.invitation or Invitation(port, _token(), _token())
    to_play = invitation.to_play
    to_watch = invitation.to_watch

    async def keep_links() -> None:
        async for found in follow(bound, port, host.timeouts):
            site = f"http://{found[0] if found else Address('127.0.0.1', port)}"
            host.update_info(play_link=f"{site}/{to_play}", watch_link=f"{site}/{to_watch}")

    with listener:
        host.series.change_setup(invitation=invitation)
        guests = _Guests(host)
        server = Server(host, guests.seat, to_play, to_watch, lambda: host.timeouts.silence)
        try:
            await first_to_end(guests.keep_tidy(), server.run(listener), keep_links())
        finally:
            guests.close()


def _token() -> str:
    return b32encode(secrets.token_bytes(10)).decode().lower()


class _Guests:
    """The browsers' peers, by folder. One that has a game is kept while its page is away."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._peers: dict[str, Guest] = {}
        self._visits: dict[str, tuple[asyncio.Event, asyncio.Event]] = {}  # Told to go; gone.
        self._links: dict[Guest, MemoryLink] = {}
        self.serving = True
        self._unsaved: SaveError | None = None
        for path in host.home.folder.glob("browsers/*"):
            home = host.home.of_local_player("browsers", path.name)
            if host.game and resumable(home, host.game.referee.id):
                self._peers[path.name] = local_guest(host, home, host.game.opponent.name, Setup())

    async def seat(self, browser: str, name: str, play: Callable[[Controller], Job]) -> None:
        """Run `play` at this browser's controller. A later tab takes it from an earlier one."""
        folder = hashlib.sha256(browser.encode()).hexdigest()[:32]
        while earlier := self._visits.get(folder):
            earlier[0].set()
            await earlier[1].wait()
        ousted, gone = self._visits[folder] = asyncio.Event(), asyncio.Event()

        async def until_ousted() -> None:
            await ousted.wait()
            raise JottoError(Problem.PAGE_MOVED)

        try:
            if folder not in self._peers:
                home = self._host.home.of_local_player("browsers", folder)
                name = sanitized_name(sanitized(name) or "Guest")
                self._peers[folder] = local_guest(self._host, home, name, Setup())
            guest = self._peers[folder]
            await first_to_end(until_ousted(), self._keep_linked(guest), play(guest))
        except SaveError as error:  # Its text has the host's paths, so it is for the host alone.
            self._unsaved = error
        finally:
            link = self._links.pop(self._peers[folder], None) if folder in self._peers else None
            if link and self.serving:  # When it is the host who leaves, the guest hasn't.
                link.disconnect_guest()
            del self._visits[folder]
            gone.set()
            self._host.invalidate()

    async def _keep_linked(self, guest: Guest) -> None:
        host = self._host
        while not (guest.game and guest.game.saved.closed_as):
            link = self._links[guest] = MemoryLink(host, guest)
            try:
                await link.keep_delivering()
            except SaveError:
                raise
            except JottoError:
                problem = Problem.PAGE_DECLINED if host.seat_is_free else Problem.PAGE_SEAT_TAKEN
                raise JottoError(problem, host=host.me.name) from None
            link.disconnect_guest()
            await asyncio.sleep(host.timeouts.redial)
        await asyncio.Future()  # The page goes on saying that it is closed.

    async def keep_tidy(self) -> None:
        host = self._host
        try:
            async for _ in host.views():
                if self._unsaved:
                    raise self._unsaved
                self._forget_the_unseated()
                keys = {guest.me.key for guest in self._peers.values()}
                seated = bool(host.game and host.game.opponent.key in keys)
                if seated != host.info.browser_seated:
                    host.update_info(browser_seated=seated)
        finally:
            self.serving = False

    def _forget_the_unseated(self) -> None:
        for folder in self._peers.keys() - self._visits.keys():
            guest = self._peers[folder]
            game = self._host.game
            shared = guest.game and game and guest.game.referee.id == game.referee.id
            if not shared and not (guest.game and guest.game.stage > Stage.PLAYING):
                del self._peers[folder]
                self._host.local_peers.remove(guest)
                guest.series.discard_game()
                if not guest.home.known:  # It never had a seat, so its key means nothing.
                    shutil.rmtree(guest.home.folder, ignore_errors=True)
                    with suppress(OSError):
                        guest.home.folder.parent.rmdir()

    def close(self) -> None:
        self._forget_the_unseated()
        for guest in self._peers.values():
            guest.series.save_and_release()
