"""In real Chromium: a pupil spells a word."""

import pytest

pytestmark = pytest.mark.browser
LINES = """count => {
    const text = new Range();
    text.selectNode(count.firstChild);
    return text.getClientRects().length;
}"""


def test_a_pupil_probes_nearly_has_it_and_spells_it(room):
    _, ann = room("--solve", "séparate, Séparate", names=["Ann"], width=320, height=568)
    assert ann.reads(".choices button")[0] == ann.reads(".primary")[0] == "Solve the word"
    ann.tap("Solve the word")
    ann.sees("will see your guesses")
    ann.touch("cat")
    ann.sees("CAT: 2 of these letters")
    assert "".join(ann.reads(".draft .tile")) == ""
    ann.touch("séperate")
    ann.sees("Nearly! SÉP_RATE")
    ann.touch("z")
    ann.sees("Z is not in")
    assert ann.reads(".target .tile") == ["S", "É", "P", "", "R", "A", "T", "E"]
    ann.is_whole(ann.page.locator(".target"))
    assert not ann.page.locator(".lit, .count-line").count() and ann.violations() == []

    ann.touch("séparate")
    ann.sees("You spelt it!")
    assert ann.reads("li:first-child .circled") == ["A", "T"]
    assert not ann.page.get_by_role("button", name="Review").count()


def test_an_answer_of_two_digits_stays_on_one_line(room):
    _, ann = room("--solve", "accidentally, Accidentally", names=["Ann"], width=320, height=568)
    ann.tap("Solve the word")
    ann.wants("Spell the word")
    ann.type("accidently")
    ann.sees("Nearly!")
    assert ann.reads(".count") == ["10"] and ann.page.locator(".count").evaluate(LINES) == 1


def test_a_guess_that_is_too_long_fits_and_is_shown_what_to_take_out(room):
    _, ann = room("--solve", "tomorrow, Tomorrow", names=["Ann"], width=320, height=568)
    ann.tap("Solve the word")
    ann.wants("Spell the word")
    ann.type("tommorrow")
    ann.sees("Take out the 2nd M")
    assert ann.reads(".contradicted") == ["M"]
    ann.type("tommmorroww")
    ann.sees("That is too long")
    assert not ann.reads(".draft .contradicted")
    ann.is_whole(ann.page.locator(".draft .word"))
