"""In real Chromium: small screens, a phone on its side, and forced colours."""

import pytest

from tests.support.pages import LINK
from tests.web.phones import pair

pytestmark = pytest.mark.browser
PLACES = """() => [...document.querySelectorAll("nav button")]
    .map((button) => button.getBoundingClientRect().toJSON())"""
GUESSES = {
    5: ["build", "horse", "light", "train", "night", "might", "right", "sight", "fight"],
    12: ["construction", "conversation", "abbreviation", "presentation", "organization"],
}


@pytest.mark.parametrize(
    ("length", "width", "height"), [(5, 568, 320), (5, 480, 320), (12, 640, 300)]
)
def test_turned_on_its_side_the_page_fits_and_shows_the_row_being_typed(
    host, phone, length, width, height
):
    secret = "relationship" if length == 12 else "ocean"
    ana, link = host("--open", "--length", length)
    ana.type(secret, *GUESSES[length])
    ben = phone(link, width=height, height=width)
    ben.begin("ben", secret)
    for word in GUESSES[length]:
        ben.guess(word)
        ben.sees(f"Your guesses: {word.upper()} (")
    ben.page.set_viewport_size({"width": width, "height": height})
    ben.is_whole(ben.page.locator(".draft"))
    ben.is_whole(ben.page.get_by_role("button", name="Enter"))
    assert ben.page.evaluate("document.documentElement.scrollWidth") == width


def test_on_its_side_a_puzzles_keys_stay_on_the_screen_however_much_there_is_to_say(room):
    _, ann = room("--solve", "zzyzx, qwxyz", names=["Ann"], width=568, height=320)
    ann.tap("Solve the first word")
    ann.wants("Spell the word")
    ann.type("build")
    ann.sees("none of these letters")
    ann.tap("Hint")
    ann.sees("Hint:")
    ann.type("+b")
    ann.is_whole(ann.page.get_by_role("button", name="Enter"))
    assert ann.page.evaluate("document.documentElement.scrollHeight") == 320


def test_the_top_buttons_stay_put_when_an_answer_by_hand_is_due(at_my_turn):
    ana, ben = at_my_turn("--answers", "hand")
    before = ben.page.evaluate(PLACES)
    ben.guess("build")
    ana.type("0", "train")
    ben.wants("Your answer")
    assert ben.page.evaluate(PLACES) == before


def test_at_320_pixels_start_the_clock_is_a_full_size_button(network, player, phone):
    impatient = "import jotto_p2p.room.games.clock as limits; limits.PATIENCE_SECONDS = 1"
    link = player("ana", "room", prelude=impatient, **network.host).expect(LINK)[0]
    phones = [phone(link, width=320, height=568) for _ in range(2)]
    for each, name in zip(phones, ("Ann", "Bea"), strict=True):
        each.gives_name(name)
    _, waiting = pair(*phones)
    start = waiting.page.get_by_role("button", name="Start the clock")
    assert start.bounding_box()["height"] >= 44
    waiting.is_whole(start)


def test_at_320_pixels_a_score_with_a_tie_is_whole(host, phone):
    ana, link = host("--open")
    ana.type("crane", "ocean", "/rematch", "crane")
    ben = phone(link, width=320, height=568)
    ben.begin("ben", "ocean")
    ben.guess("crane")
    ben.tap("Rematch|Accept")
    ben.wants("Your word")
    ben.sees("1 tied")
    is_cut = "score => score.scrollWidth > score.clientWidth"
    assert not ben.page.locator(".score").evaluate(is_cut)
    ben.is_whole(ben.page.locator(".score"))


def test_in_forced_colours_marks_can_be_told_apart(at_my_turn):
    _, ben = at_my_turn(forced_colors="active")
    ben.type("-a+b")
    look = "key => { const s = getComputedStyle(key); return [s.backgroundImage, s.borderRadius]; }"
    looks = [tuple(ben.page.locator(f".key[value='{c}']").evaluate(look)) for c in "abc"]
    assert len(set(looks)) == 3 and "gradient" in looks[0][0]
