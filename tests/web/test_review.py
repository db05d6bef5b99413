"""In real Chromium, 320 pixels wide: stepping through a review."""

import pytest

pytestmark = pytest.mark.browser
RIGHT_EDGES = """rows => rows.map((row) =>
    [...row.children].map((cell) => cell.getBoundingClientRect().right))"""


@pytest.fixture
def reviewed(host, phone):
    def make(secret, guesses, replies):
        ana, link = host("--open", "--length", len(secret))
        ana.type(secret, *replies.split())
        ben = phone(link, width=320, height=568)
        ben.begin("ben", {5: "ocean", 12: "relationship"}[len(secret)])
        for word in guesses.split():
            ben.guess(word)
            ben.sees(f"{word.upper()} (")
        ben.guess(secret)
        ben.sees("You win")
        ben.tap("Review")
        ben.sees("Tap a guess")
        return ben

    return make


def test_it_opens_on_the_proof_and_a_tap_or_an_arrow_opens_another_row(reviewed):
    ben = reviewed("cadet", "house chant teach", "moist fuzzy jumpy world")
    proof = ben.page.locator(".proof").first
    ben.is_whole(proof)
    assert "from N to E, and it gained 1" in proof.inner_text()
    assert proof.locator(".lit").all_text_contents() == ["N", "E"]
    assert ben.reads(".known .circled") == list("ACET")
    assert ben.page.get_by_role("img", name="Proof").first.is_visible()

    ben.page.keyboard.press("ArrowUp")
    ben.sees("No proof to show yet")
    ben.tap("4 CADET")
    ben.sees("It was one of")
    assert ben.page.locator(".details").count() == 1 and ben.violations() == []


def test_with_a_long_word_the_figures_stay_under_their_headings(reviewed):
    replies = "accomplished accumulation achievements"
    ben = reviewed("abbreviation", "abbreviating acceleration", replies)
    table = ben.page.locator("table").first
    rows = table.locator("tr:not(:has(.details))")
    headings, *figures = rows.evaluate_all(RIGHT_EDGES)
    assert figures == [headings] * 3 and headings[-1] <= 320
