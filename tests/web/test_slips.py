"""In real Chromium: nothing is done by accident, and every keyboard types what it shows."""

import pytest

pytestmark = pytest.mark.browser


def test_taps_that_were_meant_for_the_keys_dont_answer(at_my_turn):
    ana, ben = at_my_turn("--answers", "hand")
    ben.touch("build")
    ben.page.clock.install()
    ben.page.clock.pause_at(ben.page.evaluate("Date.now()") / 1000 + 0.1)
    ana.type("0", "train")
    ben.wants("Your answer")
    ben.tap_at(ben.page.get_by_text("That's my word"))
    ben.tap_at(ben.page.get_by_role("button", name="Answer"))
    assert not ben.page.locator(":checked").count()
    ben.page.clock.resume()
    ben.page.get_by_role("radio", name="2").tap()
    ben.tap("Answer")
    ana.expect(r"TRAIN \(T R A I N\): 2")


def test_a_double_tap_on_a_count_chooses_nothing_that_slides_under_it(at_my_turn):
    ana, ben = at_my_turn("--answers", "hand")
    ben.guess("build")
    ana.type("0", "canoe")
    ben.wants("Your answer")
    ben.page.clock.install()
    ben.page.clock.pause_at(ben.page.evaluate("Date.now()") / 1000 + 0.1)
    ben.page.touchscreen.tap(*ben.tap_at(ben.page.get_by_role("radio", name="5")))
    assert ben.page.get_by_role("radio", name="5").is_checked()


def test_a_double_tap_removes_one_note_and_a_half_written_one_stays(at_my_turn):
    _, ben = at_my_turn()
    ben.tap("Notes")
    box = ben.page.get_by_role("dialog").get_by_role("textbox")
    for note in ("one", "two", "three"):
        box.fill(note)
        ben.tap("Add")
        ben.page.locator("p:not(.pending)", has_text=note).wait_for()
    box.fill("half")
    ben.page.clock.install()
    ben.page.clock.pause_at(ben.page.evaluate("Date.now()") / 1000 + 0.1)
    place = ben.tap_at(ben.page.get_by_role("button", name="Remove").last)
    ben.page.get_by_text("three").wait_for(state="detached")
    ben.page.touchscreen.tap(*place)
    ben.page.clock.resume()
    ben.tap("Back")
    ben.tap("Notes")
    assert box.input_value() == "half" and str(ben.sent).count('"unnote"') == 1


def test_mark_goes_off_and_a_note_sounds_when_the_turn_comes(at_my_turn):
    counting = "window.buzzes = 0; navigator.vibrate = () => buzzes++"
    ana, ben = at_my_turn(script=counting)
    for guess, reply, more in (("build", "train", 1), ("horse", "light", 0)):
        ben.touch(guess)
        ben.sees("ana's turn")
        ben.tap("Mark")
        before = ben.page.evaluate("buzzes")
        ana.type(reply)
        ben.wants("Your turn")
        assert ben.page.evaluate("buzzes") == before + more
        ben.tap("Sound")
    assert "markletters" not in str(ben.sent)


def test_someone_who_has_scrolled_up_stays_there_when_the_opponent_moves(at_my_turn):
    ana, ben = at_my_turn(width=320, height=454)
    words = ["build", "horse", "light", "train", "night", "might", "right", "sight"]
    ana.type(*words[:-1])
    ben.guess(*words)
    ben.sees("ana's turn")
    scrolled = "() => [...document.querySelectorAll('ol')].map((list) => list.scrollTop)"
    assert min(ben.page.evaluate(scrolled)) > 0
    ben.page.evaluate("document.querySelectorAll('ol').forEach((list) => list.scrollTo(0, 0))")
    ana.type("fight")
    ben.wants("Your turn")
    assert ben.page.evaluate(scrolled) == [0, 0]


@pytest.mark.parametrize(
    ("words", "keys", "shown"),
    [
        ("papas papás niños", ["p", "a", "p", "Alt+d", "´á", "s"], "P A P Á S"),
        ("λόγος κόσμο", list("λόγος"), "Λ Ό Γ Ο Σ"),
    ],
)
def test_dead_keys_and_other_alphabets_type_what_they_show(
    host, phone, tmp_path, words, keys, shown
):
    (path := tmp_path / "words.txt").write_text("\n".join(words.split()), "utf-8")
    letters = ["--letters", "áñ"] if "niños" in words else []
    ben = phone(host("--open", "--words", path, *letters)[1], is_mobile=False, has_touch=False)
    ben.gives_name("ben")
    ben.wants("Your word")
    browser = ben.page.context.new_cdp_session(ben.page)
    for key in keys:
        if key.isascii():
            ben.page.keyboard.press(key)
            continue
        if len(key) == 2:
            halfway = {"text": key[0], "selectionStart": 1, "selectionEnd": 1}
            browser.send("Input.imeSetComposition", halfway)
        ben.page.keyboard.insert_text(key[-1])
    ben.page.keyboard.press("Enter")
    ben.page.get_by_role("button", name="Your word").click()
    ben.sees(shown)
