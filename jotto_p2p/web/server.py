"""What browsers ask for, as plain HTTP requests below a link's token.

| Request       | Reply |
|---------------|-------|
| GET, a file   | The page, its scripts, and `terms.json` |
| POST `state`  | The state, as soon as it differs from the one that the page names |
| POST `act`    | The acknowledgement of one action, with the state that follows |
| POST `log`    | The log of the page's game |
"""

import asyncio
import hashlib
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Generic, TypeVar

from aiohttp import web
from msgspec import Meta, MsgspecError, Struct, json

from jotto_p2p.core import limits
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.jobs import Signal
from jotto_p2p.web import shapes
from jotto_p2p.web.feed import Feed
from jotto_p2p.web.files import Files, reply
from jotto_p2p.web.http import serving
from jotto_p2p.web.limits import PAGE_REQUESTS, WATCHERS
from jotto_p2p.web.links import is_token
from jotto_p2p.web.pages import PlayerPage, Presence
from jotto_p2p.web.reviews import Reviews
from jotto_p2p.web.shapes import Reply
from jotto_p2p.web.site import Site, TryLater
from jotto_p2p.web.terms_state import terms_state
from jotto_p2p.web.wording import BAD_REQUEST, HOST_HAD_A_PROBLEM

LAST_WORDS_SECONDS = 3  # How long pages get to hear the farewell and fetch the ending.
_RandomId = Annotated[str, Meta(min_length=32, max_length=64)]
_TOO_MANY_REQUESTS = "This page has too many requests open."
_IN_ANOTHER_TAB = "The game is open in another tab"


_Action = TypeVar("_Action", bound=Action)


class _Request(Struct, Generic[_Action]):
    browser: _RandomId  # The browser keeps this, and gets its seat back with it.
    tab: _RandomId
    claim: bool = False  # The tab has just been opened, or has been told to take the seat back.
    since: str = ""  # The name of the state that the page has.
    action: _Action | None = None
    moment: str = ""


class Server:
    def __init__(self, site: Site, hold: Callable[[], float]) -> None:
        """`hold` gives the seconds for which a request for the state is held."""
        self._site = site
        self._hold = hold
        self._files = Files(terms_state(site.terms, site.refused_secrets, site.labels))
        self._requests = json.Decoder(_Request[site.actions])  # type: ignore[name-defined]
        self._pages: dict[str, PlayerPage] = {}  # Those that are present, by browser.
        self._watchers: dict[str, Presence] = {}  # By tab.
        self._reviewing = asyncio.Lock()
        self._watched = Feed(site.watched)
        self._page_asked = Signal()
        self._farewell: list[str] | None = None  # Once the server is to stop.

    async def run(self, connections: AsyncIterator[socket.socket]) -> None:
        """Serve until cancelled."""
        most = limits.HANDSHAKES + PAGE_REQUESTS * self._site.most_pages + WATCHERS
        try:
            async with serving(connections, self._handle, most):
                try:
                    await asyncio.Future()
                finally:
                    await self._say_farewell()
        finally:
            for page in self._pages.values():
                page.reviews.cancel()
                page.presence.stop_timer()

    def has_told(self, browser: str) -> bool:
        """Whether this browser's page is known to have the latest state."""
        page = self._pages.get(browser)
        return bool(page and page.has_the_state)

    async def _say_farewell(self) -> None:
        """Each page is told that the host is leaving, and how things stand as it does."""
        self._farewell = self._site.farewell()
        for feed in (self._watched, *(page.feed for page in self._pages.values())):
            feed.say_farewell(self._farewell)
        with suppress(TimeoutError):
            async with asyncio.timeout(LAST_WORDS_SECONDS):
                while not self._everyone_has_heard():
                    await self._page_asked.wait()

    def _everyone_has_heard(self) -> bool:
        watching = all(each.has_seen == self._watched.name for each in self._watchers.values())
        return watching and all(page.is_up_to_date for page in self._pages.values())

    async def _handle(self, request: web.BaseRequest, body: bytes) -> web.Response:
        typed, _, name = request.path.removeprefix("/").partition("/")
        playing = is_token(typed, self._site.play_token)
        if not playing and not is_token(typed, self._site.watch_token):
            return self._files.not_found()
        if request.method != "POST":
            if name:
                return self._files.file(name, request)
            if playing:
                return self._files.page(self._site.play_token, "play.js")
            return self._files.page(self._site.watch_token, "watch.js")
        try:
            asked = self._requests.decode(body)
        except (MsgspecError, UnicodeError, RecursionError):
            return _turned_away(BAD_REQUEST, 400)
        if playing and name in ("state", "act", "log"):
            return await self._for_player(name, asked)
        if not playing and name == "state":
            return await self._for_watcher(asked)
        return self._files.not_found()

    async def _for_watcher(self, asked: _Request[Action]) -> web.Response:
        watchers = self._watchers
        if asked.tab not in watchers:
            if len(watchers) >= WATCHERS:
                return _turned_away(
                    f"{WATCHERS} people are watching already. This page will keep trying.",
                    503,
                )
            watchers[asked.tab] = Presence(self._hold, partial(watchers.pop, asked.tab))
        if watchers[asked.tab].requests >= PAGE_REQUESTS:
            return _turned_away(_TOO_MANY_REQUESTS, 429)
        with watchers[asked.tab].during_request():
            try:
                watchers[asked.tab].has_seen = asked.since
                self._page_asked.notify()
                await self._watched.wait_until(lambda state: state != asked.since, self._hold())
                return _json(self._watched.reply(asked.since))
            except Exception as error:
                self._site.on_error(error)
                return _turned_away(HOST_HAD_A_PROBLEM, 500)

    async def _for_player(self, name: str, asked: _Request[Action]) -> web.Response:
        page = self._page_of(asked)
        if not page:
            return _turned_away(
                "Too many people have this link open. This page will keep trying.", 503
            )
        if asked.claim and page.tab != asked.tab:
            page.move_to_tab(asked.tab)
        if page.tab != asked.tab:
            return _turned_away(_IN_ANOTHER_TAB, 409)
        if page.presence.requests >= PAGE_REQUESTS:
            return _turned_away(_TOO_MANY_REQUESTS, 429)
        with page.presence.during_request():
            await page.pace.wait_for_turn()
            try:
                if name == "act":
                    return await self._act(page, asked)
                if name == "log":
                    return self._log(page)
                return await self._news(page, asked)
            except Exception as error:
                page.browser.fail(error)
                return _turned_away(HOST_HAD_A_PROBLEM, 500)

    async def _news(self, page: PlayerPage, asked: _Request[Action]) -> web.Response:
        page.presence.has_seen = page.was_sent = asked.since
        self._page_asked.notify()

        def is_news(state: str) -> bool:
            must_be_told_now = self._farewell is not None and state != asked.since
            return page.is_news(state) or must_be_told_now or page.tab != asked.tab

        await page.feed.wait_until(is_news, self._hold())
        if page.tab != asked.tab:
            return _turned_away(_IN_ANOTHER_TAB, 409)
        return _json(page.feed.reply(asked.since))

    def _page_of(self, asked: _Request[Action]) -> PlayerPage | None:
        """The browser's page, or None if there is no room for another."""
        site = self._site
        browser = hashlib.sha256(asked.browser.encode()).hexdigest()[:32]
        if browser in self._pages:
            return self._pages[browser]
        if len(self._pages) >= site.most_pages and not site.belongs(browser):
            return None

        def on_gone() -> None:
            page = self._pages.pop(browser)
            page.reviews.cancel()
            page.browser.set_present(False)

        presence = Presence(self._hold, on_gone)
        page = PlayerPage(
            site.browser_for(browser),
            asked.tab,
            presence,
            Reviews(site.reviews_at_once, self._reviewing),
        )
        if self._farewell:
            page.feed.say_farewell(self._farewell)
        self._pages[browser] = page
        page.browser.set_present(True)
        return page

    async def _act(self, page: PlayerPage, asked: _Request[Action]) -> web.Response:
        if not asked.action:
            return _turned_away(BAD_REQUEST, 400)
        if self._farewell:
            return reply(b"{}", status=502)  # The page will send it again.
        # Once begun, an action runs to its end even if the page hangs up.
        try:
            return _json(await asyncio.shield(page.act(asked.action, asked.moment)))
        except TryLater as error:
            page.browser.changed.notify()
            return _turned_away(str(error), 507)

    def _log(self, page: PlayerPage) -> web.Response:
        view = page.browser.solving
        with suppress(OSError):
            if isinstance(view, GameView):
                return reply(Path(view.log).read_bytes(), ".txt")
        return _turned_away("The log can't be read on the host's computer.", 410)


def _json(told: Reply, status: int = 200) -> web.Response:
    return reply(json.encode(told), status=status)


def _turned_away(why: str, status: int) -> web.Response:
    return _json(Reply(refused=shapes.Message(why)), status)
