"""In real Chromium: a room's pause, and the guess that waits for it."""

import pytest

pytestmark = pytest.mark.browser
IS_ON_TOP = """banner => {
    const { x, y, width, height } = banner.getBoundingClientRect();
    banner.style.pointerEvents = "auto";
    return document.elementFromPoint(x + width / 2, y + height / 2) === banner;
}"""


@pytest.fixture
def paused(room):
    """Ann has entered a guess at the room's word during a pause."""
    terminal, ann = room("--solve", "zzyzx, qwxyz", names=["Ann"])
    ann.tap("Solve the first word")
    ann.wants("Spell the word")
    terminal.type("/pause")
    ann.sees("Paused")
    ann.type("build")
    ann.sees("Your guess goes after the pause")
    return terminal, ann


def test_a_pause_is_seen_over_an_open_panel(paused):
    _, ann = paused
    ann.tap("How to play")
    ann.sees("What the signs mean")
    assert ann.page.locator(".paused").evaluate(IS_ON_TOP)


def test_a_guess_that_waits_holds_up_nothing_else_and_is_played_at_the_start(paused):
    terminal, ann = paused
    ann.write("Notes", "BD=0")
    ann.tap("Notes")
    ann.page.get_by_role("button", name="Remove").wait_for()
    assert not any('"guess"' in sent for sent in ann.sent)
    ann.tap("Back")
    terminal.type("/start")
    ann.sees("None of these letters")


@pytest.mark.parametrize("then", ["back", "end"])
def test_a_guess_that_waits_counts_wherever_its_player_is_by_then(room, then):
    terminal, ann = room("--solve", "busy, Busy", names=["Ann"])
    ann.tap("Solve the word")
    ann.wants("Spell the word")
    terminal.type("/pause")
    ann.sees("Paused")
    ann.type("busy")
    ann.sees("Your guess goes after the pause")
    if then == "back":
        ann.tap("Lobby")
        ann.wants("Lobby")
        ann.page.reload()
        ann.wants("Lobby")
    terminal.type("/start" if then == "back" else "/end")
    terminal.expect("Ann found the word")
