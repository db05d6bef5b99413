"""The server on loopback, with a WebSocket client in place of the page."""

import asyncio
import gzip
import json
import re
import socket
from contextlib import AsyncExitStack, suppress
from urllib.parse import urlsplit

import pytest
from msgspec.structs import replace
from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from jotto_p2p import limits
from jotto_p2p.control import actions
from jotto_p2p.control.parts import LinkState, Stage
from jotto_p2p.control.views import Phase
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList
from jotto_p2p.log.commitments import word_commitment
from jotto_p2p.match import browsers
from jotto_p2p.net.listening import listen
from jotto_p2p.net.timeouts import Timeouts
from jotto_p2p.peer.host import Host
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.ui.web import server

pytestmark = pytest.mark.timeout(30)
WORDS = WordList("few", ("build", "crane", "moist", "ocean", "train"))
SALT = "ab" * 32


class Page:
    def __init__(self, socket):
        self.socket, self.heard = socket, []

    async def send(self, **message):
        await self.socket.send(json.dumps(message))

    async def next(self, kind, condition=bool):
        while True:
            self.heard.append(await self.socket.recv())
            if (found := json.loads(self.heard[-1]).get(kind)) and condition(found):
                return found

    async def ending(self):
        return ". ".join(await self.next("ended"))

    async def reaches(self, *phases):
        return await self.next("state", lambda told: told.get("phase") in phases)


class Site(AsyncExitStack):
    async def open(self, folder, admits=True, **rules):
        home = Home(folder, pytest.fail)
        home.prepare()
        terms = Terms(replace(CLASSIC, **rules), WORDS)
        setup = Setup("127.0.0.1", open=admits)
        self.host = Host(home, "ana", setup, terms, None, Timeouts(redial=0.01))
        self.serving = asyncio.create_task(browsers.serve(self.host, listen("127.0.0.1", 0)))
        self.info = (await self.host.until(lambda view: view.host_info.play_link)).host_info
        self.port, self.folder = urlsplit(self.info.play_link).port, folder

    async def stop(self):
        self.serving.cancel()
        with suppress(asyncio.CancelledError, SaveError):
            await self.serving

    async def page(self, link, **options):
        opening = connect(f"ws{link[4:]}/socket", proxy=None, close_timeout=0, **options)
        return Page(await self.enter_async_context(opening))

    async def visitor(self, browser="a", name="ben"):
        page = await self.page(self.info.play_link)
        await page.send(id=browser * 32, name=name)
        return page

    async def playing(self):
        """A page whose word is OCEAN, against the host's CRANE, with the host's MOIST to answer."""
        page = await self.visitor()
        game = (await page.reaches("my_word"))["game"]
        self.host.act(actions.Choose("crane"))
        await page.send(type="seal", commitment=word_commitment(game, "guest", SALT, "ocean"))
        if (await page.reaches("my_guess", "their_guess"))["guessing"]:
            await page.send(type="guess", word="build")
            if self.host.view.terms.rules.answers == "hand":
                await self.host.until(lambda view: view.phase is Phase.MY_ANSWER)
                self.host.act(actions.Answer(0))
        await self.host.until(lambda view: view.phase is Phase.MY_GUESS)
        self.host.act(actions.Guess("moist"))
        await page.reaches("my_answer")
        return page

    async def get(self, path, headers=""):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\n{headers}\r\n".encode())
        head, _, body = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        return head.decode(), body


@pytest.fixture
async def site():
    async with Site() as site:
        yield site
        await site.stop()
        site.host.series.save_and_release()


async def test_only_the_two_links_are_served(site, home):
    await site.open(home)
    play, watch = (urlsplit(link).path for link in (site.info.play_link, site.info.watch_link))
    assert re.fullmatch("/[a-z2-7]{16}", play) and play != watch
    wrong = ["/", "/play.js", "/socket", play[:-1], f"{play}a", f"{play}/../files.py"]
    for path in [*wrong, f"{play}/types.d.ts", f"{watch}/terms.json", "/%C3%A9"]:
        assert await site.get(path) == (
            "HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\nConnection: close",
            b"",
        )
    head, body = await site.get(f"{play}?from=scanner", "Accept-Encoding: gzip, deflate\r\n")
    assert "default-src 'none'" in head and "unsafe" not in head
    assert gzip.decompress(body) == (await site.get(play))[1]
    for name in ("", "/play.html", "/watch.html"):
        assert play[1:].encode() not in (await site.get(watch + name))[1]


async def test_a_browser_that_is_declined_or_goes_leaves_nothing(site, home):
    await site.open(home, admits=False)
    page = await site.visitor(name="\x1b \u202e")
    assert (await site.host.until(lambda view: view.request)).request.name == "Guest"
    site.host.act(actions.Admit(False))
    assert "declined" in await page.ending()
    page = await site.visitor("b")
    await site.host.until(lambda view: view.request)
    await page.socket.close()
    await site.host.until(lambda view: not view.request)
    await site.stop()
    assert not (home / "browsers").exists()


async def test_a_guest_who_is_replaced_keeps_a_key_but_no_game(site, home):
    await site.open(home)
    first = await site.visitor("a")
    game = (await first.reaches("my_word"))["game"]
    await first.socket.close()
    await site.host.until(lambda _: site.host.seat_is_free)
    await (await site.visitor("b")).reaches("my_word")
    await site.stop()
    assert not list(home.rglob(f"*{game[:12]}*"))
    assert len(list(home.glob("browsers/*/identity.key"))) == 2


async def test_only_the_same_browser_gets_the_seat_back(site, home):
    await site.open(home)
    first = await site.playing()
    assert site.host.view.host_info.browser_seated
    assert "taken" in await (await site.visitor("b")).ending()
    second = await site.visitor("a")
    assert "another tab" in await first.ending()
    await second.reaches("my_answer")


async def test_whatever_is_sent_is_refused_and_the_game_goes_on(site, home):
    await site.open(home)
    page = await site.playing()
    forbidden = [{"type": "choose", "word": "ocean"}, {"type": "admit", "seated": True}]
    untimely = [{"type": kind} for kind in ("invite", "hint", "rematch", "review")]
    malformed = [
        {"type": "answer", "count": 99},
        {"type": "answer", "count": 1, "seat": "host"},
        {"type": "guess", "word": "train"},
        {"type": "open", "word": "ocean", "salt": SALT},
        {"type": "seal", "commitment": SALT},
        {"type": "say", "text": "\ud800"},
        {"type": "say", "text": " "},
        {"type": "note", "text": "x" * 201},
        {"type": "unnote", "number": 10**30},
        {"type": "markletters", "changes": {"../": "circled"}},
    ]
    frames = [*map(json.dumps, [*forbidden, *untimely, *malformed]), "", "[" * 4000, b"\xff"]
    for frame in frames:
        await page.socket.send(frame)
        assert "/" not in await page.next("refused")
    await page.send(type="answer", count=1)
    await page.send(type="resign")
    await page.reaches("my_reveal")
    await page.send(type="open", word="océan", salt=SALT)
    await page.next("refused")
    await page.send(type="open", word="ocean", salt=SALT)
    assert (
        await site.host.until(lambda v: v.stage is Stage.CONFIRMED)
    ).board.verdict.kind == "clean"


@pytest.mark.parametrize(
    ("answer", "word", "fault"),
    [
        ({"count": 2}, "ocean", "wrong-answer"),
        ({"count": 12, "placed": [9, 9], "solved": True}, "ocean", None),
        (score("moist", "build", True)._asdict(), "build", "bad-reveal"),
    ],
)
async def test_a_page_that_lies_forfeits(site, home, answer, word, fault):
    await site.open(home)
    page = await site.playing()
    await page.send(type="answer", **answer)
    await page.send(type="resign")
    await page.reaches("my_reveal")
    await page.send(type="open", word=word, salt=SALT)
    verdict = (await site.host.until(lambda view: view.stage is Stage.CONFIRMED)).board.verdict
    assert verdict.winner == "host" and {each.by for each in verdict.faults} == {"guest"}
    assert fault in (None, verdict.faults[0].kind)


async def test_an_answer_by_hand_that_no_word_could_give_is_refused(site, home):
    await site.open(home, answers="hand")
    page = await site.playing()
    await page.send(type="answer", count=5, placed=[1, 2, 3, 4])
    assert "No other order" in await page.next("refused")


async def test_nothing_private_reaches_a_page_or_a_watcher(site, home):
    await site.open(home)
    watcher = await site.page(site.info.watch_link)
    page = await site.playing()
    site.host.act(actions.Note("a private note"))
    site.host.act(actions.MarkLetters({"q": "circled"}))
    site.host.act(actions.Say("some chat"))
    await page.send(type="answer", count=1)
    await page.reaches("my_guess")
    await watcher.next("state", lambda told: "MOIST (M O I S T): 1" in json.dumps(told))
    for private in ("crane", "private note", "circled", str(home).lower()):
        assert private not in "".join(page.heard + watcher.heard).lower()
    assert "some chat" in "".join(page.heard) and "some chat" not in "".join(watcher.heard)
    await watcher.send(type="resign")
    assert "can't send" in await watcher.ending()
    assert site.host.view.stage is Stage.PLAYING


async def test_a_page_that_falls_silent_is_away_and_the_game_can_be_closed(site, home):
    await site.open(home)
    page = await site.playing()
    site.host.timeouts = Timeouts(silence=0.05)
    await page.send(type="beat")
    assert (
        actions.Close in (await site.host.until(lambda view: view.link is LinkState.LOST)).allowed
    )


async def test_a_page_is_told_when_the_host_closes_the_game(site, home):
    await site.open(home)
    page = await site.playing()
    site.host.act(actions.Close())
    await site.stop()
    assert "is closed. It counts for nothing" in (await page.reaches("closed"))["news"]


async def test_a_page_can_close_a_game_in_which_the_host_stalls(site, home):
    await site.open(home)
    page = await site.visitor()
    await page.reaches("my_word")
    await page.send(type="seal", commitment=SALT)
    assert "for good?" in (await page.reaches("their_word"))["close"]
    await page.send(type="close")
    await page.reaches("closed")
    await (await site.visitor()).reaches("closed")


async def test_the_link_to_watch_never_gives_a_seat(site, home):
    await site.open(home)
    token = site.info.watch_link[-16:]
    upgrade = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    upgrade += f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
    for path in (f"/{token}/socket", f"{token}/socket", f"/{token}/socket?x"):
        reader, writer = await asyncio.open_connection("127.0.0.1", site.port)
        writer.write(f"GET {path} HTTP/1.1\r\nHost: x\r\n{upgrade}\r\n".encode())
        assert await reader.readuntil(b"Waiting for the game to begin")
        writer.close()


async def test_watchers_and_visitors_are_limited_in_number(site, home):
    await site.open(home, admits=False)
    for _ in range(server.WATCHERS):
        await (await site.page(site.info.watch_link)).next("state")
    assert "watching already" in await (await site.page(site.info.watch_link)).ending()
    for number in range(server.PLAYERS):
        await (await site.visitor(str(number))).next("state")
    assert "Too many" in await (await site.visitor()).ending()


async def test_idle_connections_give_way_and_large_messages_end_a_link(site, home):
    await site.open(home)
    page = await site.playing()
    idle = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(limits.HANDSHAKES)]
    assert (await site.get(urlsplit(site.info.play_link).path))[0].startswith("HTTP/1.1 200")
    assert await idle[0][0].read() == b""
    await page.send(type="say", text="x" * limits.MESSAGE_BYTES)
    with pytest.raises(ConnectionClosed, match="1009"):
        await page.next("refused")
    for _, writer in idle:
        writer.close()


async def test_a_flood_is_read_no_faster_than_the_rate(site, home):
    await site.open(home)
    clock = asyncio.get_running_loop().time
    start, page = clock(), await site.visitor()
    for _ in range(server.BURST + 10):
        await page.send(type="beat")
    await page.send(type="nonsense")
    await page.next("refused")
    assert clock() - start > 10 / server.RATE


async def test_a_page_that_reads_nothing_is_dropped(site, home):
    await site.open(home)
    await site.playing()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    narrow.connect(("127.0.0.1", site.port))
    page = await site.page(site.info.play_link, sock=narrow)
    await page.send(id="a" * 32, name="")
    await page.reaches("my_answer")
    page.socket.transport.pause_reading()
    for _ in range(limits.NOTES):
        await page.send(type="note", text="\N{GRINNING FACE}" * limits.NOTE_CHARACTERS)
    for _ in range(100):
        await page.send(type="markletters", changes={})
    await site.host.until(lambda view: view.link is LinkState.LOST)
    page.socket.transport.abort()


async def test_a_failure_to_save_stops_the_host_and_tells_the_page_no_path(site, home):
    await site.open(home)
    (home / "browsers").write_text("in the way")
    page = await site.visitor()
    with pytest.raises(SaveError):
        await site.serving
    with pytest.raises(ConnectionClosed):
        await page.ending()


async def test_a_page_cant_hand_its_word_to_the_host(site, home):
    await site.open(home)
    page = await site.visitor()
    await page.reaches("my_word")
    await page.send(type="choose", word="ocean")
    await page.send(type="nonsense")
    await page.next("refused")
    assert not any(b"ocean" in path.read_bytes() for path in home.rglob("open/*.json"))


async def test_a_page_with_an_empty_id_gets_no_seat(site, home):
    await site.open(home)
    page = await site.visitor(browser="")
    assert "no greeting" in await page.ending()


async def test_a_player_who_has_gone_frees_a_place(site, home):
    await site.open(home, admits=False)
    for number in range(server.PLAYERS + 1):
        page = await site.visitor(str(number))
        await page.next("state")
        site.host.act(actions.Admit(False))
        assert "declined" in await page.ending()


async def test_a_watcher_who_has_gone_frees_a_place(site, home):
    await site.open(home)
    for _ in range(server.WATCHERS + 1):
        watcher = await site.page(site.info.watch_link)
        await watcher.next("state")
        await watcher.send(type="resign")
        await watcher.ending()


async def test_a_watcher_is_sent_nothing_on_a_private_change(site, home):
    await site.open(home)
    await site.playing()
    first = await site.page(site.info.watch_link)
    await first.next("state")
    site.host.act(actions.Note("private"))
    await (await site.page(site.info.watch_link)).next("state")  # Brings all up to date.
    site.host.act(actions.Resign())
    assert (await first.next("state"))["outcome"]
