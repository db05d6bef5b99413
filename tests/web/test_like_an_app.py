"""In real Chromium: Back, a translator, the screen staying on, and narrow screens."""

import pytest

from tests.support.pages import LINK
from tests.web.phones import pair

pytestmark = pytest.mark.browser
LONG_NAME = "Wolfeschlegelsteinhausenberger W"
# As Chrome does it: each text that may be translated is swapped for elements of its own.
TRANSLATE = """() => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
        if (!text.data.trim() || !text.parentElement.translate) continue;
        if (text.parentElement.localName === "font") continue;
        const font = document.createElement("font");
        font.append(`«${text.data}»`);
        text.replaceWith(font);
    }
    document.body.normalize();
}"""
SAFARI = """Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
delete Navigator.prototype.audioSession"""
TRACKS = "document.querySelector('video').srcObject.getAudioTracks().length"
SMALLEST_LETTER = """() => Math.min(...[...document.querySelectorAll(".tile, .count")]
    .filter((tile) => tile.textContent.trim())
    .map((tile) => parseFloat(getComputedStyle(tile).fontSize)))"""


def back(phone):
    phone.page.evaluate("history.back()")


def settles_at(phone, depth):
    phone.page.wait_for_function(f"() => (history.state?.depth ?? 0) === {depth}")


def test_back_closes_each_panel_and_in_a_game_stays_the_first_time(room):
    _, *phones = room()
    ann, _ = pair(*phones)
    for buttons in (["Notes"], ["How to play"], ["How to play", "Give up"]):
        for button in buttons:
            ann.tap(button)
        settles_at(ann, 2)
        back(ann)
        ann.page.get_by_role("dialog").wait_for(state="detached")
    ann.tap("Notes")
    ann.tap("Back")
    settles_at(ann, 1)
    back(ann)
    ann.sees("Press Back again to leave")
    ann.wants("Your turn")
    ann.page.go_back()
    assert ann.page.url == "about:blank"


def test_back_leads_to_the_lobby_from_everywhere_else(room):
    _, cy, *players = room(names=("Cy", "Ann", "Bea"))
    ann, _ = pair(*players)
    for button, sign in (
        ("Change name", "Change your name"),
        ("Solve the word", "The word is an everyday one"),
        ("Watch", "Ann's guesses"),
    ):
        cy.tap(button)
        cy.sees(sign)
        cy.page.reload()
        cy.sees(sign)
        back(cy)
        cy.wants("Lobby")
        settles_at(cy, 0)
    for button in ("How to play", "Give up", "Yes", "Review"):
        ann.tap(button)
    settles_at(ann, 2)
    back(ann)
    ann.page.get_by_role("dialog").wait_for(state="detached")
    back(ann)
    ann.wants("Lobby")


def test_back_takes_back_a_request_for_the_seat_and_closes_the_chat(host, phone):
    ana, link = host()
    ben = phone(link)
    ben.gives_name("bne")
    ben.sees("to let you in")
    back(ben)
    ben.gives_name("ben")
    ana.expect("Seat ben")
    ana.type("yes")
    ben.tap("Chat")
    settles_at(ben, 2)
    back(ben)
    ben.page.get_by_role("dialog").wait_for(state="detached")


def test_a_translation_stays_while_the_clock_runs_and_spares_words_and_names(room):
    _, *phones = room("--clock", "600")
    first, second = pair(*phones)
    first.guess("build")
    first.sees("None of these letters")
    first.page.evaluate(TRANSLATE)
    name = "Bea" if second is phones[1] else "Ann"
    translated = first.reads(".bar .status, .bar .quiet")
    assert translated == [
        f"{name}«'s turn»",
        f"BUILD«: None of these letters is in »{name}«'s word.»",
    ]
    time = first.reads("[role=timer] b")
    first.page.wait_for_function(
        "([time]) => document.querySelector('[role=timer] b').textContent !== time", arg=time
    )
    assert first.reads(".bar .status, .bar .quiet") == translated
    second.guess("moist")
    first.wants("Your turn")
    assert first.reads(".bar .status") == ["Your turn"]
    first.guess("train")
    first.sees("TRAIN (T R A I N): 2")


def test_a_video_keeps_the_screen_on_only_in_a_game_or_while_waiting(room):
    terminal, ann, bea = room()
    is_playing = "() => document.querySelector('video')?.paused === false"
    assert not ann.page.locator("video").count()
    ann.tap("Play someone")
    ann.page.wait_for_function(is_playing)
    bea.tap("Play someone")
    bea.page.wait_for_function(is_playing)
    terminal.type("/quit")
    ann.sees("The room has shut")
    ann.page.locator("video").wait_for(state="detached")


@pytest.mark.parametrize(
    ("safari", "tracks"), [("", 0), (SAFARI, 0), (f"{SAFARI}; navigator.audioSession = {{}}", 1)]
)
def test_the_video_has_a_sound_track_only_where_that_cant_be_heard(room, safari, tracks):
    _, ann = room(names=["Ann"], script=safari)
    ann.tap("Play the computer")
    ann.wants("Your word")
    ann.touch("ocean")
    ann.wants("Your turn")
    assert ann.page.evaluate(TRACKS) == tracks
    if tracks:
        assert ann.page.evaluate("navigator.audioSession.type") == "ambient"


def test_a_click_gives_the_wall_the_sound_track_that_safari_needs(room, phone):
    terminal, _ = room(names=["Ann"])
    wall = phone(terminal.expect(LINK)[0], script=f"{SAFARI}; navigator.audioSession = {{}}")
    wall.sees("Scan to join")
    wall.page.mouse.click(5, 5)
    wall.page.wait_for_function(f"() => {TRACKS} === 1")


@pytest.mark.parametrize("width", [320, 390])
def test_nothing_scrolls_sideways_and_no_letter_is_tiny(room, width):
    def fits(phone):
        return phone.page.evaluate("document.documentElement.scrollWidth") == width

    _, *phones = room("--length", "12", names=(LONG_NAME, "Bea"), width=width, height=568)
    assert fits(phones[0])
    first, second = pair(*phones, word="refrigerator")
    first.guess("construction")
    second.guess("relationship")
    first.wants("Your turn")
    assert fits(first) and first.page.evaluate(SMALLEST_LETTER) >= 12
    for button in ("How to play", "Give up", "Yes", "Review"):
        first.tap(button)
    first.sees("Words left")
    assert fits(first) and first.page.evaluate(SMALLEST_LETTER) >= 12


def test_enter_stays_in_reach_under_a_warning_and_a_line_of_chat(host, phone):
    ana, link = host("--open")
    ana.type("crane", "/say " + "well " * 40)
    ben = phone(link, width=320, height=454)
    ben.begin("ben", "ocean")
    if "ben goes" in ana.expect("The coin is flipped: .*")[0]:
        ben.guess("build")
    ben.page.locator(".latest-chat").wait_for()
    ana.close()
    ben.sees("No connection")
    ben.is_whole(ben.page.get_by_role("button", name="Enter"))
    assert ben.page.evaluate(SMALLEST_LETTER) >= 12


def test_a_wrong_link_looks_like_the_rest(host, phone):
    ben = phone(host()[1] + "x")
    ben.sees("This link doesn't lead to a game")
    assert ben.page.evaluate("getComputedStyle(document.querySelector('h2')).textAlign") == "center"
