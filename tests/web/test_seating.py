"""Who gets the seat in a browser, and under what name."""

import socket

import pytest

from jotto_p2p.control import actions
from jotto_p2p.control.news import warnings
from jotto_p2p.control.parts import Stage
from jotto_p2p.messages import News
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.history import past_games
from tests.support.pages import SALT
from tests.support.processes import LOOPBACK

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
    assert warnings(site.host.view)[0].kind is News.GUESS_WAITS_FOR_PHONE
    await page.look()
    assert warnings(site.host.view) == []


async def test_a_page_and_a_watcher_read_the_result_of_closing(site):
    await site.open()
    page, watcher = await site.playing(), site.watcher()
    site.host.act(actions.Close())
    closed = await page.until(lambda state: state["phase"] == "closed")
    assert "counts for nothing" in closed["messages"][0]["text"]
    assert "is closed" in str(await watcher.until(lambda state: state["board"]["outcome"]))


async def test_the_host_reads_that_a_page_has_stopped_waiting(site):
    await site.open()
    page = await site.visitor()
    await page.seal("ocean")
    assert "for good?" in page.state["questions"]["close"]
    assert (await page.do("close"))["phase"] == "closed"
    assert site.host.view.phase == "closed"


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
