"""What is served, and each limit in docs/browser.md just past it."""

import asyncio
import gzip
import json
from math import log2
from urllib.parse import urlsplit

import pytest

from jotto_p2p.core import limits
from jotto_p2p.web.limits import PAGE_REQUESTS, PAGES, REQUEST_BURST, REQUESTS_A_SECOND, WATCHERS
from jotto_p2p.web.links import link_words

pytestmark = pytest.mark.timeout(30)


async def test_every_wrong_address_gets_the_same_page(site):
    await site.open()
    play = urlsplit(site.info.play_link).path
    wrong = ["/", "/play.js", play[:-1], f"{play}a", f"{play}/../files.py", f"{play}/types.d.ts"]
    replies = [await site.get(path) for path in [*wrong, "/%C3%A9", "/%ff", "/abcdefghijklmnop"]]
    assert all(" 404 " in head for head, _ in replies)
    (body,) = {body for _, body in replies}
    assert b"new link" in body


async def test_a_link_is_four_words_in_any_case(site):
    await site.open()
    play, watch = (urlsplit(link).path for link in (site.info.play_link, site.info.watch_link))
    assert len(play.split("-")) == 4 and 4 * log2(len(link_words())) > 39
    page = (await site.get(play))[1]
    for typed in (play.upper(), play.replace("-", "%20"), f"{play}/", f"{play}.", f"{play}?x"):
        assert (await site.get(typed))[1] == page
    assert play[1:].encode() not in (await site.get(watch))[1]


async def test_files_are_compressed_and_may_load_nothing_from_elsewhere(site):
    await site.open()
    path = urlsplit(site.info.play_link).path + "/play.js"
    head, body = await site.get(path, "Accept-Encoding: gzip, deflate\r\n")
    assert "default-src 'none'" in head and "unsafe" not in head
    assert gzip.decompress(body) == (await site.get(path))[1]


async def test_a_watcher_too_many_is_told_so_until_one_has_gone(site):
    await site.open()
    watchers = [site.watcher() for _ in range(WATCHERS)]
    for watcher in watchers:
        await watcher.look()
    status, reply = await site.watcher().post("state")
    assert status == 503 and "watching" in reply["refused"]["text"]
    await site.let_go(watchers[0])
    await site.watcher().look()


async def test_a_page_too_many_is_told_so_until_one_has_gone(site):
    await site.open()
    pages = [site.page() for _ in range(PAGES)]
    for page in pages:
        await page.look()
    assert (await site.page().post("state"))[0] == 503
    await site.let_go(pages[0])
    await site.page().look()


async def test_the_player_gets_back_in_however_many_pages_are_open(site):
    await site.open()
    player = await site.playing()
    await site.let_go(player)
    for _ in range(PAGES):
        await site.page().look()
    await player.answer()


async def test_a_request_too_many_from_one_page_is_turned_away(site):
    await site.open()
    page = await site.playing()
    asking = [page.post("state", since=page.name) for _ in range(PAGE_REQUESTS + 1)]
    tasks = [asyncio.create_task(each) for each in asking]
    done, held = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    assert [task.result()[0] for task in done] == [429]
    for task in held:
        task.cancel()


async def test_a_request_a_byte_too_long_is_turned_away(site):
    await site.open()
    page = site.page()
    body = json.dumps({"browser": page.browser, "tab": page.tab})
    for size, status in ((limits.MESSAGE_BYTES, 200), (limits.MESSAGE_BYTES + 1, 413)):
        async with site.client.post(f"{page.link}/state", data=body.ljust(size)) as response:
            assert response.status == status


async def test_the_oldest_idle_connection_gives_way(site):
    await site.open()
    page = await site.playing()
    most = limits.HANDSHAKES + PAGES * PAGE_REQUESTS + WATCHERS
    idle = [await asyncio.open_connection("127.0.0.1", site.port) for _ in range(most)]
    idle[0][1].write(b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\nhalf")
    await page.answer()
    with pytest.raises((ConnectionError, asyncio.IncompleteReadError)):
        await idle[0][0].readexactly(1)
    for _, writer in idle:
        writer.close()


async def test_a_flood_is_taken_no_faster_than_the_rate(site):
    await site.open()
    clock = asyncio.get_running_loop().time
    start, page = clock(), site.page()
    for _ in range(REQUEST_BURST + 5):
        await page.look()
    assert clock() - start >= 4 / REQUESTS_A_SECOND


async def test_a_caller_who_gives_up_before_being_accepted_stops_nobody_else(site, monkeypatch):
    loop = asyncio.get_running_loop()
    accept = loop.sock_accept

    async def fail_once(_):  # As on Windows.
        monkeypatch.setattr(loop, "sock_accept", accept)
        raise ConnectionResetError

    monkeypatch.setattr(loop, "sock_accept", fail_once)
    await site.open()
    assert (await site.page().look())["screen"] == "entrance"
