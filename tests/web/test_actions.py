"""What a page may do, and that each action happens once."""

import asyncio
import json
from contextlib import suppress

import aiohttp
import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.game.scoring import score
from jotto_p2p.web import server
from jotto_p2p.web.moments import moments
from tests.support.pages import SALT, without_tokens

pytestmark = pytest.mark.timeout(30)


@pytest.mark.parametrize("restarts", [False, True])
async def test_an_action_that_is_sent_again_does_nothing(site, restarts):
    await site.open()
    page = await site.playing()
    sent = []
    for kind, fields in [
        ("answer", {"count": 1}),
        ("note", {"text": "one", "serial": 10}),
        ("note", {"text": "two", "serial": 20}),
        ("unnote", {"number": 1, "serial": 21}),
        ("say", {"text": "hello", "serial": 22}),
        ("guess", {"word": "train"}),
    ]:
        sent.append((kind, page.state["allowed"][kind], fields))
        await page.do(kind, **fields)
    site.host.act(actions.Guess("build"))
    if restarts:
        await site.restart()
        sent.pop(4)  # Chat isn't saved, so the line is said once more to a host that has lost it.
    before = await page.may("answer")
    for kind, moment, fields in sent:
        assert "refused" not in await page.act(kind, moment, **fields)
    assert page.state == before and before["notes"] == ["two"]


async def test_a_yes_to_calling_a_game_off_doesnt_resign_it(site):
    await site.open()
    page = await site.visitor()
    await page.seal("ocean")
    asked = page.state["allowed"]["resign"]
    site.host.act(actions.Choose("crane"))
    await page.until(lambda state: "host" in [seal["seat"] for seal in state["board"]["seals"]])
    assert (await page.act("resign", asked))["stale"]


def test_a_yes_to_closing_holds_only_while_the_result_would_be_the_same(table):
    lying = table(answers="hand").begin().play("horse")
    asked = moments(lying.guest.view)["close"]
    lying.play("0")
    assert moments(lying.guest.view)["close"] != asked


async def test_whatever_is_sent_is_refused_and_the_game_goes_on(site):
    await site.open()
    page = await site.playing()
    for action in [
        {"kind": "admit", "seated": True},
        {"kind": "invite"},
        {"kind": "rematch"},
        {"kind": "review"},
        {"kind": "answer", "count": 99},
        {"kind": "answer", "count": 1, "seat": "host"},
        {"kind": "guess", "word": "train"},
        {"kind": "open", "word": "ocean", "salt": SALT},
        {"kind": "seal", "commitment": SALT},
        {"kind": "say", "text": "\ud800"},
        {"kind": "say", "text": " "},
        {"kind": "note", "text": "x" * 201},
        {"kind": "unnote", "number": 10**30},
        {"kind": "markletters", "changes": {"../": "circled"}},
    ]:
        assert (await page.act(**action)).keys() & {"refused", "stale"}, action
    for body in (b"", b"[" * 4000, b"\xff"):
        async with site.client.post(f"{page.link}/act", data=body) as response:
            assert response.status == 400
    await page.answer()
    await page.do("resign")
    assert "refused" in await page.act("open", word="océan", salt=SALT)
    await page.open()
    assert site.host.view.board.verdict.kind == "clean"


async def test_a_page_cant_hand_its_word_to_the_host(site, home):
    await site.open()
    page = await site.visitor()
    moment = (await page.may("seal"))["allowed"]["seal"]
    assert "choose" not in page.state["allowed"]
    assert "refused" in await page.act("choose", moment, word="ocean")
    assert not any(
        "ocean" in without_tokens(path.read_text()) for path in home.rglob("open/*.json")
    )


async def test_a_page_with_an_empty_id_gets_no_seat(site):
    await site.open()
    assert (await site.page(browser="").post("state"))[0] == 400


@pytest.mark.parametrize(
    ("answer", "word", "fault"),
    [
        ({"count": 2}, "ocean", "wrong-answer"),
        ({"count": 12, "placed": [9, 9], "solved": True}, "ocean", None),
        (score("moist", "build", True)._asdict(), "build", "bad-reveal"),
    ],
)
async def test_a_page_that_lies_forfeits(site, answer, word, fault):
    await site.open()
    page = await site.playing()
    await page.do("answer", **answer)
    await page.act("resign")
    await page.do("open", word=word, salt=SALT)
    verdict = site.host.view.board.verdict
    assert verdict.winner == "host" and {each.by for each in verdict.faults} == {"guest"}
    assert fault in (None, verdict.faults[0].kind)


async def test_an_answer_by_hand_that_no_word_could_give_is_refused(site):
    await site.open(answers="hand")
    page = await site.playing()
    reply = await page.act("answer", count=5, placed=[1, 2, 3, 4])
    assert "No other order" in reply["refused"]["text"]


async def test_nothing_private_reaches_a_page_or_a_watcher(site, home):
    await site.open()
    page, watcher = await site.playing(), site.watcher()
    site.host.act(actions.Note("a private note"))
    site.host.act(actions.MarkLetters({"q": "circled"}))
    site.host.act(actions.Say("some chat"))
    await page.answer()
    await watcher.until(lambda state: "MOIST (M O I S T): 1" in json.dumps(state))
    for private in ("crane", "private note", "circled", str(home).lower()):
        assert private not in "".join(page.heard + watcher.heard).lower()
    assert "some chat" in "".join(page.heard) and "some chat" not in "".join(watcher.heard)
    for path in ("act", "log"):
        assert (await watcher.post(path, action={"type": "resign"}))[0] == 404
    assert site.host.view.stage is Stage.PLAYING


async def test_a_watcher_cant_tell_that_something_private_has_changed(site):
    await site.open()
    page, watcher = await site.playing(), site.watcher()
    await watcher.until(lambda state: "moist" in json.dumps(state))
    name = watcher.name
    site.host.act(actions.Note("private"))
    await page.do("markletters", changes={"a": "circled"})
    await site.let_go(page)
    await watcher.look()
    assert watcher.name == name


async def test_a_host_that_leaves_at_the_end_first_gives_the_page_its_review(site, monkeypatch):
    monkeypatch.setattr(server, "LAST_WORDS_SECONDS", 30)
    await site.open()
    page = await site.playing()
    await page.answer()
    await page.do("resign")
    await page.open()
    site.serving.cancel()
    assert "ana" in str((await page.until(lambda state: state["review"]))["share"])
    assert '"type":"reveal"' in (await page.post("log"))[1]
    with suppress(aiohttp.ServerDisconnectedError):
        await page.post("state", since=page.name)
    await asyncio.wait([site.serving])
