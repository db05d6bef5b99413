"""Who gets the seat in a browser, and under what name."""

import asyncio
import socket
from contextlib import suppress

import aiohttp
import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.display import results
from jotto_p2p.display.news import warnings
from jotto_p2p.history.games import past_games
from jotto_p2p.web import server
from tests.support.pages import LINK, SALT, Page
from tests.support.processes import LOOPBACK
from tests.support.told import only

pytestmark = pytest.mark.timeout(30)


async def test_a_browser_that_is_declined_or_goes_leaves_nothing(site, home):
    await site.open(admits=False)
    page = await site.visitor(name="\x1b \u202e")
    assert site.host.view.request.name == "Guest"
    site.host.act(actions.Admit(False))
    assert "ana didn't let you in" in (await page.may("givename"))["problem"]
    await site.let_go(await site.visitor())
    await site.host.until(lambda view: not view.request)
    await site.stop()
    assert not (home / "browsers").exists()


async def test_a_request_for_the_seat_stands_while_its_phone_is_locked(site):
    await site.open(admits=False)
    page = await site.visitor()
    await site.let_go(page)
    await site.host.until(lambda view: not view.request)
    assert (await page.look())["heading"] == "Waiting for ana to let you in"
    assert site.host.view.request.name == "ben"


async def test_a_name_can_be_changed_until_it_is_seated_and_is_never_shared(site):
    await site.open(admits=False)
    first, second = await site.visitor("bne"), site.page()
    await first.do("leave")
    await first.do("givename", name="Ben")
    await second.look()
    for taken in ("ANA", "ben", "B\ufe00en"):
        assert "refused" in await second.act("givename", name=taken)
    await first.do("leave")
    for page in (first, second):
        await page.do("givename", name="")
    assert "as Guest 2." in second.state["lines"][0]


async def test_whoever_comes_second_is_offered_the_link_to_watch(site):
    await site.open()
    await site.playing()
    state = await site.page().look()
    assert (state["heading"], state["allowed"]) == ("ana is playing someone", {})
    assert site.info.watch_link.endswith(state["watchLink"])


async def test_a_guest_who_left_before_choosing_is_replaced_and_is_told_so(site, home):
    await site.open()
    first = await site.visitor("ben")
    game = (await first.may("seal"))["id"]
    await site.let_go(first)
    await (await site.visitor("cy")).may("seal")
    told = await first.look()
    assert told["problem"] == "ana began a game with someone else instead."
    assert "go back to the browser" not in str(told)
    assert not list(home.rglob(f"*{game[:12]}*"))


async def test_the_newest_tab_holds_the_seat(site):
    await site.open()
    first = await site.playing()
    second = site.page(first.browser)
    await second.may("answer")
    status, reply = await first.post("act", action={"type": "resign"})
    assert status == 409 and "another tab" in reply["refused"]["text"]
    assert (await first.post("state", claim=True))[0] == 200
    assert (await second.post("state"))[0] == 409


async def test_the_host_is_told_that_a_guess_waits_for_a_phone(site):
    await site.open()
    page = await site.playing()
    await site.let_go(page)
    assert "will be answered" in warnings(site.host.view)[0].text
    await page.look()
    assert warnings(site.host.view) == []


async def test_a_page_and_a_watcher_read_the_result_of_closing(site):
    await site.open()
    page, watcher = await site.playing(), site.watcher()
    site.host.act(actions.Close())
    closed = await page.until(lambda state: state["phase"] == "closed")
    assert "counts for nothing" in closed["messages"][0]["text"]
    assert "closed by ana" in closed["messages"][0]["text"]
    assert "is closed" in str(await watcher.until(lambda state: state["board"]["outcome"]))


async def test_the_host_reads_that_a_page_has_stopped_waiting(site):
    await site.open()
    page = await site.visitor()
    await page.seal("ocean")
    assert "for good?" in page.state["questions"]["close"]
    assert "closed by you" in (await page.do("close"))["messages"][0]["text"]
    await site.stop()
    said = results.summary(site.host.view)[0]
    assert "closed by ben" in said and "hasn't heard" not in said


@pytest.mark.parametrize("phone", ["in reach", "silent", "away"])
async def test_a_host_who_closes_is_told_if_the_phone_hasnt_heard(site, monkeypatch, phone):
    await site.open()
    page = await site.playing()
    if phone == "away":
        await site.let_go(page)
    site.host.act(actions.Close())
    if phone == "in reach":
        monkeypatch.setattr(server, "LAST_WORDS_SECONDS", 30)
        asking = asyncio.create_task(keep_asking(page))
    await site.stop()
    assert ("ben hasn't heard" in results.summary(site.host.view)[0]) == (phone != "in reach")
    if phone == "in reach":
        await asking


async def keep_asking(page):
    with suppress(aiohttp.ClientError):
        await page.until(lambda _: False)


async def test_closing_from_the_command_line_says_that_the_phone_hasnt_heard(site, player):
    await site.open()
    await site.playing()
    await site.stop()
    closing = player("home", "close", typed="")
    assert closing.wait() == 0 and "ben hasn't heard" in closing.output


async def test_someone_who_was_declined_isnt_told_to_ask_for_a_seat_that_is_taken(site):
    await site.open(admits=False)
    declined = await site.visitor()
    site.host.act(actions.Admit(False))
    await declined.may("givename")
    await site.visitor("cy")
    site.host.act(actions.Admit(True))
    assert (await declined.until(lambda state: not state["allowed"]))["problem"] == ""


async def test_after_a_resume_a_phone_that_was_choosing_isnt_said_to_have_left(site):
    await site.open()
    await (await site.visitor()).may("seal")
    await site.restart()
    assert "isn't connected yet" in only(warnings(site.host.view)).text


async def test_a_person_has_one_record_whatever_their_browser(site):
    for _ in range(2):
        await site.open()
        page = await site.playing()
        await page.do("resign")
        await page.open()
        await site.stop()
    first, second = past_games(site.home)
    assert first.opponent == second.opponent


async def test_the_score_of_rematches_is_kept_by_a_resume(site):
    await site.open()
    page = await site.playing()
    await page.do("resign")
    await page.do("open", word="ocean", salt=SALT)
    await page.do("rematch")
    site.host.act(actions.Rematch())
    await page.seal("train")
    await site.restart()
    assert (await page.look())["board"]["score"] == "You 0 - 1 ana"
    assert site.host.view.stage is Stage.PLAYING


async def test_a_failure_to_save_stops_the_host_and_tells_the_page_no_path(site, home):
    await site.open()
    (home / "browsers").write_text("in the way")
    page = site.page()
    await page.look()
    assert str(home) not in str(await page.act("givename", name="ben"))
    with pytest.raises(SaveError):
        await site.serving


def test_a_busy_port_is_named_with_what_to_do(player):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        ana = player("ana", "host", *LOOPBACK, "--browser", "--browser-port", port)
        ana.expect(f"port {port} is in use\nhint: .*choose another port")


async def test_a_request_that_was_taken_back_isnt_made_again_when_the_phone_wakes(site):
    await site.open(admits=False)
    page = await site.visitor()
    await page.do("leave")
    await site.let_go(page)
    assert "givename" in (await page.look())["allowed"] and not site.host.view.request


async def test_a_phone_is_told_the_score_over_all_games(player):
    async with aiohttp.ClientSession() as client:
        for is_second_game in (False, True):
            ana = player("ana", "host", *LOOPBACK, "--open", "--browser-port", "0")
            page = Page(client, ana.expect(LINK)[0])
            await page.do("givename", name="ben")
            ana.type("crane")
            await page.seal("ocean")
            await page.until(
                lambda state: "host" in [seal["seat"] for seal in state["board"]["seals"]]
            )
            await page.do("resign")
            await page.open()
            if is_second_game:
                await page.until(lambda state: "Over all your games: You 0 - 2 ana" in str(state))
            ana.close()
    assert "Over all your games" in str(page.state["messages"])
