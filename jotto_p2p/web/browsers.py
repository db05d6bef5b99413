"""Inviting browsers to a host's game: the page's port, its links, and the server."""

import asyncio
import socket

from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.views import game_in
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.jobs import Signal, first_to_end
from jotto_p2p.core.net.addresses import Address, follow
from jotto_p2p.core.net.listening import connections, listen
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.storage.private import Invitation
from jotto_p2p.display.review import Review
from jotto_p2p.web import shapes, wording
from jotto_p2p.web.actions import PageAction
from jotto_p2p.web.entrance import EntranceView, entrance_state
from jotto_p2p.web.invited import Invited
from jotto_p2p.web.limits import DEFAULT_PAGE_PORT, PAGES
from jotto_p2p.web.links import new_token
from jotto_p2p.web.server import Server
from jotto_p2p.web.site import Site
from jotto_p2p.web.watching import WatchView, watch_view, watched_state

_WATCHERS_LAG = 0.05  # Seconds. A move and its answer are through before watchers are told.


async def invite(host: Host, in_front: SeatController) -> None:
    """Serve the page until cancelled. Returns at once, and tells the host, if its port is busy.

    Watchers see the game as `in_front` shows it, so a loser can go on solving with the word unseen.
    """
    setup = host.series.setup
    # A resumed game needs its old port, since a browser keeps its word by address and port.
    port = setup.invitation.port if setup.invitation else setup.page_port
    try:
        listener = listen(setup.address, port, default=DEFAULT_PAGE_PORT)
    except JottoError as error:
        problem = f"Browsers can't be invited: {error}."
        if setup.invitation:
            problem = (
                f"The page can't be served: {error}. A phone can reach its word only on that "
                "port. Close the program that has it, and then type /invite."
            )
        host.update_info(invited=False, page_problem=problem)
        return
    with listener:
        moved = port is None and listener.getsockname()[1] != DEFAULT_PAGE_PORT
        notice = (
            f"Port {DEFAULT_PAGE_PORT} is busy, so the page is on another. A firewall may block "
            "that one; --browser-port chooses it."
            if moved
            else None
        )
        host.update_info(page_problem=notice)
        await _serve(host, in_front, listener)


async def _serve(host: Host, in_front: SeatController, listener: socket.socket) -> None:
    bound, port = listener.getsockname()[:2]
    invitation = host.series.setup.invitation or Invitation(port, new_token(), new_token())
    host.series.change_setup(invitation=invitation)

    async def follow_addresses() -> None:
        async for found in follow(bound, port, host.timeouts):
            site = f"http://{found[0] if found else Address('127.0.0.1', port)}"
            host.update_info(
                play_link=f"{site}/{invitation.to_play}", watch_link=f"{site}/{invitation.to_watch}"
            )

    invited = Invited(host, in_front, invitation.to_watch)
    watched = _Watched(host, in_front)
    site = Site(
        terms=host.terms,
        refused_secrets=[],
        labels={},
        actions=PageAction,
        play_token=invitation.to_play,
        watch_token=invitation.to_watch,
        browser_for=invited.browser_for,
        belongs=invited.belongs,
        most_pages=PAGES,
        watched=watched,
        on_error=invited.report,
        farewell=lambda: wording.farewell(host.me.name, game_in(host.view)),
        reviews_at_once=True,
    )
    server = Server(site, lambda: host.timeouts.heartbeat)
    try:
        await first_to_end(
            invited.run(), watched.run(), server.run(connections(listener)), follow_addresses()
        )
    finally:
        host.update_info(browser_missed_the_end=not all(map(server.has_told, invited.seated)))
        invited.save_and_release()


class _Watched:
    def __init__(self, host: Host, in_front: SeatController) -> None:
        self.changed = Signal()
        self._host = host
        self._in_front = in_front
        self._view: EntranceView | WatchView | None = None

    @property
    def view(self) -> EntranceView | WatchView:
        if not self._view:
            game = game_in(self._in_front.view)
            waiting = EntranceView(host=self._host.me.name, seat_is_free=True, watching=True)
            self._view = watch_view(game) if game else waiting
        return self._view

    def state(self, review: Review | None) -> shapes.Screen:
        view = self.view
        return watched_state(view) if isinstance(view, WatchView) else entrance_state(view)

    async def run(self) -> None:
        try:
            async for _ in self._in_front.views():
                await asyncio.sleep(_WATCHERS_LAG)
                self._invalidate()
        finally:
            self._invalidate()

    def _invalidate(self) -> None:
        self._view = None
        self.changed.notify()
