"""Inviting browsers. One that plays is a guest in this process, with a key and a folder of its own.

It is linked to the host for as long as its page is connected, so the host sees it knock, go and
come back as any guest does.
"""

import asyncio
import hashlib
import secrets
import shutil
import socket
from base64 import b32encode
from collections.abc import Callable
from contextlib import suppress

from jotto_p2p.errors import JottoError
from jotto_p2p.jobs import Job, first_to_end
from jotto_p2p.match.local import second_seat
from jotto_p2p.net.addresses import Address, follow
from jotto_p2p.net.listening import listen
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.online import join_in_process
from jotto_p2p.peer.peer import Peer
from jotto_p2p.peer.view import Stage
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.private import Invitation, Setup
from jotto_p2p.storage.saved import resumable
from jotto_p2p.text import harmless, harmless_name
from jotto_p2p.ui.web.server import Server

DEFAULT_PORT = 30771


def listen_for(host: Peer) -> socket.socket:
    """A resumed game needs its old port, since a browser keeps its word by address and port."""
    earlier = host.setup.invitation
    return listen(host.setup.address, earlier.port if earlier else None, default=DEFAULT_PORT)


async def serve(host: Peer, listener: socket.socket) -> None:
    """Serve the page until cancelled."""
    bound, port = listener.getsockname()[:2]
    invitation = host.setup.invitation or Invitation(port, _token(), _token())
    to_play, to_watch = invitation.to_play, invitation.to_watch

    async def keep_links() -> None:
        async for found in follow(bound, port, host.timeouts):
            site = f"http://{found[0] if found else Address('127.0.0.1', port)}"
            host.tell_venue(play_link=f"{site}/{to_play}", watch_link=f"{site}/{to_watch}")

    with listener:
        host.change_setup(invitation=invitation)
        guests = _Guests(host)
        server = Server(host, guests.seat, to_play, to_watch, lambda: host.timeouts.silence)
        try:
            await first_to_end(server.run(listener), guests.keep_tidy(), keep_links())
        finally:
            guests.close()


def _token() -> str:
    return b32encode(secrets.token_bytes(10)).decode().lower()


class _Guests:
    """The browsers' peers, by folder. One that has a game is kept while its page is away."""

    def __init__(self, host: Peer) -> None:
        self._host = host
        self._peers: dict[str, Peer] = {}
        self._visits: dict[str, tuple[asyncio.Event, asyncio.Event]] = {}  # Told to go; gone.
        self._unsaved: SaveError | None = None
        for path in host.home.folder.glob("browsers/*"):
            home = host.home.of_companion("browsers", path.name)
            if host.game and resumable(home, host.game.referee.id):
                self._peers[path.name] = second_seat(host, home, host.view.theirs.name, Setup())

    async def seat(self, browser: str, name: str, play: Callable[[Chair], Job]) -> None:
        """Run `play` at this browser's chair. A later tab takes it from an earlier one."""
        folder = hashlib.sha256(browser.encode()).hexdigest()[:32]
        while earlier := self._visits.get(folder):
            earlier[0].set()
            await earlier[1].wait()
        ousted, gone = self._visits[folder] = asyncio.Event(), asyncio.Event()

        async def until_ousted() -> None:
            await ousted.wait()
            raise JottoError("The game has moved to another tab", "It can be brought back here.")

        try:
            if folder not in self._peers:
                home = self._host.home.of_companion("browsers", folder)
                name = harmless_name(harmless(name) or "Guest")
                self._peers[folder] = second_seat(self._host, home, name, Setup())
            guest = self._peers[folder]
            await first_to_end(until_ousted(), self._keep_linked(guest), play(guest))
        except SaveError as error:  # Its text has the host's paths, so it is for the host alone.
            self._unsaved = error
        finally:
            del self._visits[folder]
            gone.set()
            self._host.touch()

    async def _keep_linked(self, guest: Peer) -> None:
        host = self._host
        while not guest.closed_by_player:
            try:
                await join_in_process(host, guest)
            except SaveError:
                raise
            except JottoError:
                if host.view.seat_is_free:
                    declined = f"{host.me.name} declined to seat you"
                    raise JottoError(declined, "You can ask again.") from None
                raise JottoError(
                    "The seat is taken",
                    "If it was yours, go back to the browser that you began in. If that is this "
                    f"one, it has lost your word, and {host.me.name} can close the game.",
                ) from None
            await asyncio.sleep(host.timeouts.redial)
        await asyncio.Future()  # The page goes on saying that it is closed.

    async def keep_tidy(self) -> None:
        async for view in self._host.views():
            if self._unsaved:
                raise self._unsaved
            self._forget_the_unseated()
            keys = {guest.me.key.public for guest in self._peers.values()}
            seated = bool(view.opponent and view.opponent.key in keys)
            if seated != view.venue.browser_seated:
                self._host.tell_venue(browser_seated=seated)

    def _forget_the_unseated(self) -> None:
        for folder in self._peers.keys() - self._visits.keys():
            guest, game = self._peers[folder], self._host.game
            shared = guest.game and game and guest.game.referee.id == game.referee.id
            if not shared and guest.view.stage is Stage.PLAYING:
                self._peers.pop(folder).abandon()
                if not guest.home.known:  # It never had a seat, so its key means nothing.
                    shutil.rmtree(guest.home.folder, ignore_errors=True)
                    with suppress(OSError):
                        guest.home.folder.parent.rmdir()

    def close(self) -> None:
        self._forget_the_unseated()
        for guest in self._peers.values():
            guest.close()
