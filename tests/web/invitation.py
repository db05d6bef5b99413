"""A host in the test's own process, who has invited browsers on loopback."""

import asyncio
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import aiohttp
from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.net.timeouts import Timeouts
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import reopen
from jotto_p2p.web import browsers
from tests.support.pages import Page

WORDS = WordList("few", ("build", "crane", "moist", "ocean", "train"))
PATIENT = Timeouts(heartbeat=30)  # No page counts as gone unless a test hurries it.


class Invitation(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.home = Home(folder, print)
        self.serving = None

    async def open(self, admits=True, coached=None, **rules):
        self.home.prepare()
        connector = aiohttp.TCPConnector(limit=0, force_close=True)
        self.client = await self.enter_async_context(aiohttp.ClientSession(connector=connector))
        setup = Setup("127.0.0.1", open=admits, page_port=0, coached=coached)
        await self._serve(setup, Terms(replace(CLASSIC, **rules), WORDS), None)

    async def _serve(self, setup, terms, saved):
        self.host = Host(self.home, "ana", setup, terms, saved, PATIENT)
        self.serving = asyncio.create_task(browsers.invite(self.host, self.host))
        self.info = (await self.host.until(lambda view: view.host_info.play_link)).host_info
        self.port = urlsplit(self.info.play_link).port

    async def stop(self):
        if self.serving:
            self.serving.cancel()
            with suppress(asyncio.CancelledError, SaveError):
                await self.serving
            self.host.series.save_and_release()
        self.serving = None

    async def restart(self):
        await self.stop()
        saved = reopen(self.home, None)
        await self._serve(saved.private.setup, saved.referee.terms, saved)

    async def let_go(self, page):
        """The page makes a last request, and the host soon counts it as gone."""
        self.host.timeouts = Timeouts(heartbeat=0)
        await page.look()
        self.host.timeouts = PATIENT
        await asyncio.sleep(0.001)  # Its timer is due at once, and so runs before this one.

    def page(self, browser=None):
        return Page(self.client, self.info.play_link, browser)

    def watcher(self):
        return Page(self.client, self.info.watch_link)

    async def visitor(self, name="ben"):
        page = self.page()
        await page.do("givename", name=name)
        return page

    async def playing(self):
        """A page whose word is OCEAN, against the host's CRANE, with the host's MOIST to answer."""
        page = await self.visitor()
        await page.may("seal")
        self.host.act(actions.Choose("crane"))
        await page.seal("ocean")
        if "guess" in page.state["allowed"]:
            await page.do("guess", word="build")
            if self.host.view.phase is Phase.MY_ANSWER:
                self.host.act(actions.Answer(0))
        self.host.act(actions.Guess("moist"))
        await page.may("answer")
        return page

    async def get(self, path, headers=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"GET {path} HTTP/1.0\r\n{headers}\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return head.decode(), body
