"""Whole games in real Chromium, against the real program on another machine of a LAN.

On a LAN address the page lacks what a browser gives only to localhost, just as on a phone.
"""

import re

import pytest

from tests.support.pages import LINK, without_tokens

pytestmark = pytest.mark.browser
MARKUP = "<img src=x onerror=alert(1)>"


def test_a_game_and_a_rematch_by_touch_alone_and_without_websockets(host, phone, player):
    ana, link = host()
    ana.type("yes", "crane", "/invite", "moist", "/say well played", "train")
    ben = phone(link, script="delete window.WebSocket")
    ben.sees("ana invites you")
    assert not ben.page.evaluate("isSecureContext")
    assert ben.violations() == []
    ben.tap("Play")
    ben.wants("Your word")
    ben.touch("ocea")
    ben.sees("have 5 letters")
    assert ben.violations() == []
    ben.touch("n")
    ben.wants("Your turn")
    ben.touch("build")
    ben.sees("None of these letters is in ana's word.")
    ben.wants("Your turn")
    ben.page.locator("li .tile", has_text="B").tap()
    ben.tap("Mark")
    for look in ("R$", "R crossed"):
        ben.tap(look)
    ben.page.get_by_role("button", name="R circled").wait_for()
    assert ben.violations() == []
    ben.tap("Done")
    ben.tap("Your word")
    ben.sees("O C E A N")
    assert ben.violations() == []

    watcher = phone(ana.expect(r"To watch: (\S+)")[1], width=1920, height=1080)
    watcher.sees("BUILD (B U I L D): 0")
    stored = b"".join(path.read_bytes() for path in ana.home.rglob("*") if path.is_file())
    assert b"build" in stored and "ocean" not in without_tokens(stored.decode("latin-1")).lower()
    assert "build" in str(ben.sent) and "ocean" not in str(ben.sent).lower()

    ben.touch("crane")
    ben.sees("You win!")
    ben.sees("Your phone checked their word too.")
    ben.page.locator("a[href='https://en.wiktionary.org/wiki/crane#English']").wait_for()
    watcher.sees("Guest wins.")
    watcher.sees("O C E A N")
    ben.tap("Copy")
    assert ben.violations() == watcher.violations() == []
    ben.tap("Review")
    ben.page.get_by_role("cell", name="BUILD 0").wait_for()
    assert ben.violations() == []
    ben.tap("Back")
    assert player("anyone", "audit", ben.saved_log()).finish() == 0

    ana.type("/rematch", "horse", "moist")
    ben.tap("Accept the rematch")
    ben.wants("Your word")
    ben.touch("lemon")
    ben.wants("Your turn")
    ben.tap("How to play")
    assert ben.violations() == []
    ben.tap("Give up")
    ben.sees("Really resign, and lose?")
    ben.tap("Yes")
    ben.sees("You 1 - 1 ana")
    ben.page.reload()
    ben.sees("You resigned.")
    assert ana.finish() == 0 and ana.audit()[0] == 0
    watcher.sees("Guest resigned.")
    assert all(url.startswith(link) for url in ben.fetched)


def test_the_review_and_the_log_outlast_the_host(host, phone, player):
    ana, link = host("--open")
    ana.type("crane", "moist", "train")
    ben = phone(link)
    ben.begin("ben", "ocean")
    ben.guess("build", "crane")
    assert ana.finish() == 0
    ben.sees("ana has left")
    assert not ben.page.get_by_role("button", name="Rematch").count()
    assert player("anyone", "audit", ben.saved_log()).finish() == 0
    ben.tap("Review")
    ben.page.get_by_role("cell", name="BUILD 0").wait_for()
    host()
    ben.sees("This link has ended")
    ben.page.reload()
    ben.sees("Ask whoever is hosting for the new link.")


def test_hostile_text_stays_text_and_a_lying_page_forfeits(host, phone):
    ana, link = host("--open", "--name", MARKUP)
    ana.type("crane", f"/say {MARKUP}", "moist", "train")
    lying = """const honest = fetch;
        fetch = (path, how) => honest(path, how && {
            ...how, body: how.body.replace('"count":1', '"count":2')
        })"""
    ben = phone(link, script=lying)
    ben.begin("<b>ben</b>", "ocean")
    ben.guess("ocean")
    ben.sees("That is your own secret word")
    ben.tap("No$")
    assert "ocean" not in str(ben.sent)
    ben.page.keyboard.press("Backspace")
    ben.guess("s")
    ben.sees("isn't in the game's dictionary")
    ben.guess("build")
    ben.tap("Chat")
    ben.page.get_by_role("dialog").get_by_role("textbox").fill("\x1b[2J<script>")
    ben.tap("Send")
    ben.sees(f"{MARKUP}: {MARKUP}")
    ana.expect(re.escape("<b>ben</b> says: [2J<script>"))
    assert ben.violations() == []
    ben.tap("Back")
    ben.guess("crane")
    ben.sees(f"{MARKUP} wins by forfeit")
    ben.sees("MOIST (M O I S T): 2, a wrong answer")
    assert ben.page.locator("img, main b:not([aria-hidden]), body script").count() == 0
    assert ana.audit()[0] == 1


def test_answers_by_hand_in_another_alphabet_on_a_narrow_screen(host, phone, tmp_path):
    (words := tmp_path / "words.txt").write_text("кабан\nбанка\nслово\nкнига\n", "utf-8")
    ana, link = host("--open", "--words", words, "--answers", "hand", "--assist")
    ana.type("слово")
    ben = phone(link, width=320, height=454)
    ben.begin("ben", "КАБАН")
    if first := "ben goes" in ana.expect("The coin is flipped: .*")[0]:
        ben.guess("книга")
        ana.type("0")
        ben.tap("Show$")
        ben.page.get_by_role("dialog").get_by_text("СЛОВО").wait_for()
        ben.tap("Back")
    ana.type("банка")
    ben.wants("Your answer")
    ben.page.evaluate("document.activeElement.blur()")
    ben.type("5")
    ben.sees("none of them in its place?")
    ben.tap("No$")
    ben.page.get_by_role("checkbox", name="А").first.tap()
    assert ben.violations() == []
    assert ben.page.evaluate("document.documentElement.scrollWidth") == 320
    ben.tap("Answer")
    ana.expect("5, with А in place 2")
    ben.guess("слово")
    ana.type("yes", *["книга"] * first)
    if first:
        ben.wants("Your answer")
        ben.type("3")
    ben.sees("answers were right")


@pytest.mark.parametrize("size", [(640, 280), (320, 454)])
def test_the_opponents_latest_guess_is_whole_with_twelve_letters(host, phone, size):
    ana, link = host("--open", "--length", "12")
    ana.type("championship", "relationship", "neighborhood", "conversation")
    ben = phone(link, width=size[0], height=size[1])
    ben.begin("ben", "refrigerator")
    ben.guess("construction", "professional", "organization")
    ben.sees("CONVERSATION (")
    ben.is_whole(ben.page.locator("li", has_text="CONVERSATION ("))
    ben.is_whole(ben.page.get_by_role("button", name="Enter"))


def test_a_game_at_one_keyboard_can_be_watched_to_its_last_row(network, player, phone):
    both = player("ana", "play", "--with", "bea", **network.host)
    words = [a + b for a in ("b", "f", "l", "m", "n", "r", "s", "t") for b in ("ight", "acts")]
    words = [word for word in words if word[1] == "i"] + ["moist", "build", "train", "horse"]
    both.type("crane", "ocean", "/invite", *(word for word in words for _ in range(2)))
    watcher = phone(both.expect(rf"To watch: ({LINK})")[1], width=1920, height=1080)
    watcher.page.locator("li", has_text="HORSE (").nth(1).wait_for()
    for row in watcher.page.locator("li").all():
        watcher.is_whole(row)
    assert "To play" not in both.output and "CRANE" not in watcher.page.inner_text("main")


def test_a_browser_that_is_too_old_gets_one_sentence(host, phone):
    ben = phone(host()[1], script="delete window.structuredClone")
    ben.sees("This browser can't play Jotto")
    assert ben.sent == []
