"""The browsers that have opened a host's link to play.

One that has given a name is a guest in the host's process. It is linked to the host while its page
is present, so the host sees it ask for the seat, go and come back as any guest does.
"""

import asyncio
import secrets
import shutil
from contextlib import suppress
from itertools import chain, count

from msgspec.structs import replace

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import GameView, game_in
from jotto_p2p.core.errors import Refused, foreseen
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.jobs import Signal
from jotto_p2p.core.peer.guest import Declined, Guest, SeatTaken
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.core.text import names_look_alike, sanitized, sanitized_name
from jotto_p2p.display.review import Review
from jotto_p2p.web import shapes
from jotto_p2p.web.actions import GiveName, Leave, name_of
from jotto_p2p.web.entrance import DEFAULT_NAME, EntranceView, entrance_state
from jotto_p2p.web.game_state import game_state, with_chat
from jotto_p2p.web.moments import moments
from jotto_p2p.web.site import TryLater
from jotto_p2p.web.wording import HOST_HAD_A_PROBLEM

_REMEMBERED = 50  # Browsers that have gone, and whose request stands if they come back.


def chosen_name(typed: str, taken: list[str]) -> str:
    """Someone who types none gets one that is free."""
    if sanitized(typed):
        return sanitized_name(typed)
    choices = chain([DEFAULT_NAME], (f"{DEFAULT_NAME} {number}" for number in count(2)))
    return next(name for name in choices if not any(names_look_alike(name, t) for t in taken))


def _home_of(name: str, hosts: Home) -> Home:
    """The data folder of a person in a browser. They are known by name, whichever they use."""
    keys = hosts.keys_named(name)
    for home in hosts.local_players("browsers"):
        if home.stored_key() in keys:
            return home
    return hosts.of_local_player("browsers", secrets.token_hex(8))


class InvitedBrowser:
    """One browser's place."""

    def __init__(self, invited: "Invited", browser: str) -> None:
        self.changed = Signal()
        self.browser = browser
        self.present = False
        self.guest: Guest | None = None
        self._seat: WithHints | None = None  # The guest, as its player sees it.
        self.wanted_name = ""  # It asked for the seat under this, and hasn't been refused.
        self._invited = invited
        self._host = invited.host
        self._link: MemoryLink | None = None
        self._attempts = 0
        self._refusal: Declined | SeatTaken | Refused | None = None  # Of its latest request.

    @property
    def solving(self) -> GameView | None:
        view = self._seat.view if self._seat else None
        if not isinstance(view, GameView):
            return None
        return replace(view, all_time_score=self._invited.all_time_score)

    @property
    def view(self) -> EntranceView | GameView:
        if game := self.solving:
            return game
        host = self._host
        seat_is_free = host.seat_is_free
        lost_it = isinstance(self._refusal, SeatTaken)
        return EntranceView(
            host=host.me.name,
            seat_is_free=seat_is_free,
            asking_as=self.guest.me.name if self.guest else "",
            attempts=self._attempts,
            problem=self._why_turned_away(),
            browser_seated=host.info.browser_seated and not lost_it,
            watch_token="" if seat_is_free else self._invited.watch_token,
        )

    def state(self, review: Review | None) -> shapes.Screen:
        return _state_of(self.view, review)

    def due(self, action: actions.Action, moment: str) -> actions.Action | None:
        return action if moments(self.view).get(name_of(type(action))) == moment else None

    def play_as(self, guest: Guest | None) -> None:
        self.guest = guest
        self._seat = WithHints(guest) if guest else None

    def _why_turned_away(self) -> str | None:
        """Why it has no seat, for as long as that is still so."""
        host = self._host
        match self._refusal:
            case Declined() if host.seat_is_free:
                return f"{host.me.name} didn't let you in. You can ask again."
            case SeatTaken() if not host.seat_is_free:
                return f"{host.me.name} began a game with someone else instead."
            case Refused():
                return str(self._refusal)
        return None

    async def act(self, action: actions.Action) -> None:
        try:
            if isinstance(action, GiveName):
                self._give_name(action.name)
            elif isinstance(action, Leave):
                self.wanted_name = ""
                self.forget_guest()
            elif self._seat:
                self._seat.act(action)
            self.exchange()
        except SaveError as error:
            self._invited.stop_for(error)
            raise TryLater(HOST_HAD_A_PROBLEM) from None

    def set_present(self, present: bool) -> None:
        self.present = present
        try:
            if present and self.wanted_name and not self.guest:
                self._ask_again()
            self.exchange()
        except SaveError as error:
            self._invited.stop_for(error)
        self._host.invalidate()

    def fail(self, error: Exception) -> None:
        self._invited.report(error)

    def exchange(self) -> None:
        """Link the guest to the host, or unlink it, and pass on what each has for the other."""
        if self._link and not self.present:
            self._unlink()
        guest = self.guest
        if guest and self.present and not self._link and not (guest.game and guest.game.is_closed):
            self._link = MemoryLink(self._host, guest)
        if self._link:
            self._deliver(self._link)
        self.changed.notify()

    def forget_guest(self) -> None:
        """Give up a request for the seat, or a game in which play never began."""
        guest = self.guest
        if not guest:
            return
        self._unlink()
        self.play_as(None)
        self._attempts += 1
        self._host.local_peers.remove(guest)
        guest.series.discard_game()
        if not guest.home.known:  # It never had a seat, so its key means nothing.
            shutil.rmtree(guest.home.folder, ignore_errors=True)
            with suppress(OSError):
                guest.home.folder.parent.rmdir()

    def _give_name(self, typed: str) -> None:
        name = self._invited.claim_name(typed)
        home = _home_of(name, self._host.home)
        self.play_as(local_guest(self._host, home, name, Setup(browser=self.browser)))
        self.wanted_name = name
        self._attempts += 1
        self._refusal = None

    def _ask_again(self) -> None:
        """Ask for the seat again, if the request lapsed while the phone was away."""
        try:
            self._give_name(self.wanted_name)
        except Refused as refusal:
            self.wanted_name = ""
            self._refusal = refusal

    def _deliver(self, link: MemoryLink) -> None:
        try:
            link.deliver()
        except (Declined, SeatTaken) as refusal:
            self._refusal = refusal
            self.wanted_name = ""
            self.forget_guest()
        if link.closed:
            self._unlink()

    def _unlink(self) -> None:
        link = self._link
        self._link = None
        if link:
            link.disconnect_guest()


class Invited:
    """All the browsers at one invitation."""

    def __init__(self, host: Host, in_front: SeatController, watch_token: str) -> None:
        self.host = host
        self._in_front = in_front
        self.watch_token = watch_token
        self._browsers: dict[str, InvitedBrowser] = {}
        self._save_error: SaveError | None = None
        if game := host.game:
            for home in host.home.local_players("browsers"):
                if resumable(home, game.referee.id):
                    self._resume(local_guest(host, home, game.opponent.name, Setup()))

    @property
    def all_time_score(self) -> SeriesScore | None:
        """The host's against the guest is also the guest's against the host."""
        game = game_in(self._in_front.view)
        return game.all_time_score if game else None

    @property
    def seated(self) -> list[str]:
        """The browser that has the seat, if one has."""
        return [each.browser for each in self._browsers.values() if self._has_the_seat(each)]

    def browser_for(self, browser: str) -> InvitedBrowser:
        return self._browsers.setdefault(browser, InvitedBrowser(self, browser))

    def belongs(self, browser: str) -> bool:
        found = self._browsers.get(browser)
        return bool(found and self._has_the_seat(found))

    def claim_name(self, typed: str) -> str:
        """Two players never share a name. One who has gone without playing gives theirs up."""
        for each in self._browsers.values():
            if not each.present and self.host.seat_is_free:
                each.forget_guest()
        taken = [self.host.me.name, *(v.guest.me.name for v in self._browsers.values() if v.guest)]
        name = chosen_name(typed, taken)
        if any(names_look_alike(name, other) for other in taken):
            raise Refused(f"Someone here is called {name} already. Choose another name.")
        return name

    def report(self, error: Exception) -> None:
        self.host.warn(f"Serving the page met a problem: {foreseen(error)}.")

    def stop_for(self, error: SaveError) -> None:
        """The error names the host's paths, so it is raised for the host and not told to a page."""
        self._save_error = error
        self.host.invalidate()

    async def run(self) -> None:
        """Keep each browser up with the host's game, until cancelled."""
        try:
            async for _ in self.host.views():
                if self._save_error:
                    raise self._save_error
                self._exchange_all()
        except asyncio.CancelledError:
            self._exchange_all()  # The host's last move may still be on its way.
            raise

    def save_and_release(self) -> None:
        for each in self._browsers.values():
            if each.guest and each.guest.game:
                each.guest.series.save_and_release()
            else:
                each.forget_guest()

    def _resume(self, guest: Guest) -> None:
        assert guest.game
        # Release 2.0.0 stored no browser's id, but named the folder after it.
        browser = guest.game.saved.private.setup.browser or guest.home.folder.name
        guest.series.change_setup(browser=browser)
        self.browser_for(browser).play_as(guest)

    def _exchange_all(self) -> None:
        gone = []
        for each in list(self._browsers.values()):
            each.exchange()
            if not each.present and not self._has_the_seat(each):
                each.forget_guest()
                gone.append(each)
        for each in gone[:-_REMEMBERED]:
            del self._browsers[each.browser]
        seated = bool(self.seated)
        if seated != self.host.info.browser_seated:
            self.host.update_info(browser_seated=seated)

    def _has_the_seat(self, browser: InvitedBrowser) -> bool:
        game = browser.guest.game if browser.guest else None
        if not game:
            return False
        is_the_hosts = self.host.game and self.host.game.referee.id == game.referee.id
        return bool(is_the_hosts) or game.stage > Stage.PLAYING


def _state_of(view: EntranceView | GameView, review: Review | None) -> shapes.Screen:
    if isinstance(view, EntranceView):
        return replace(entrance_state(view), allowed=moments(view))
    owed = []
    if actions.Open in view.allowed and view.mine.commitment:
        owed.append(shapes.Sealed(view.id, view.seat, view.mine.commitment))
    state = with_chat(game_state(view, review, view.allowed), view)
    return replace(state, owed=owed, allowed=moments(view))
