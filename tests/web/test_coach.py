"""The coach, where one player is in a browser."""

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.core.control import actions
from jotto_p2p.history.games import past_games


def said(page):
    return " ".join(message["text"] for message in page.state["messages"])


async def test_a_phone_with_the_coach_has_hints_and_assist_and_the_host_has_neither(site):
    await site.open(coached="guest")
    page = await site.playing()
    await page.answer()
    await page.may("hint")
    moment = page.state["allowed"]["hint"]
    await page.act("hint", moment), await page.act("hint", moment)  # A double tap.
    await site.restart()
    await page.until(lambda state: "hint" in state["allowed"])
    assert said(page).startswith("Hint: Try a word") and page.state["hasAssist"]
    await page.do("hint")
    assert "Try the word" in said(page) and page.state["showsHint"]
    assert not (site.host.view.hints or site.host.view.assist or site.host.view.gives_hints)
    await page.do("resign")
    await page.open()
    assert "You had the coach." in page.state["board"]["outcome"]["findings"]
    assert page.state["share"][0].endswith("ana against ben, with the coach for ben: ana wins.")
    assert [game.coached for game in past_games(site.home)] == ["them"]


async def test_a_phone_is_told_that_the_host_has_the_coach_and_sees_none_of_its_help(site):
    await site.open(coached="host")
    page = await site.visitor()
    await page.may("seal")
    assert "ana has the coach" in said(page)
    site.host.act(actions.Choose("crane"))
    await page.seal("ocean")
    if "guess" in page.state["allowed"]:
        await page.do("guess", word="build")
    WithHints(site.host).act(actions.Hint())
    site.host.act(actions.Guess("moist"))
    await page.may("answer")
    await page.answer()
    assert "guess" in page.state["allowed"] and "hint" not in page.state["allowed"]
    assert "Hint:" not in str(page.state) and not page.state["hasAssist"]
    assert WithHints(site.host).view.hints and site.host.view.assist


def test_a_child_taps_for_a_hint(at_my_turn):
    _, ben = at_my_turn("--coach", "them")
    ben.tap("Hint")
    ben.sees("Hint: Try a word with")
    ben.tap("How to play, and giving up")
    ben.sees("The answers show that it is in the word.")
