"""Stepping through a review on the full screen."""

import pytest
from msgspec.structs import replace
from prompt_toolkit.keys import Keys

from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.display.review import review
from tests.support.drawing import pane_of, screen_of
from tests.support.reviews import player as guesses


@pytest.fixture
async def pane():
    ana = guesses("horse build house plant chant teach trace cadet", "cadet", source="daily")
    bea = guesses("fuzzy tears", "pound", name="bea")
    return pane_of(await review(Terms(CLASSIC, standard_list(5)), [ana, bea], ["To paste"]))


def after(pane, *keys, size=(80, 22)):
    for key in keys:
        screen_of(pane, *size)
        pane.keys[key]()
    return "\n".join(screen_of(pane, *size))


def test_it_opens_on_the_proofs_with_their_letters_lit(pane):
    shown = after(pane)
    assert "Guess 6: TEACH got 4" in shown and "from N to E, and it gained 1" in shown
    assert "C  H  A [n] T" in shown and "T [E] A  C  H" in shown
    assert "A B C D E F G h I J K l M n o p Q r s T u V" in shown
    assert [line[:3] for line in shown.splitlines() if "◆" in line] == ["▸ 6"]


def test_the_table_has_one_count_that_says_what_it_is(pane):
    _, headings, first, *_ = after(pane).splitlines()
    assert " ".join(headings.split()) == "Guess Proof Likely words left Skill Luck Better"
    assert "".join(first.split()) == "1HORSE153193evenSTARE"


def test_the_arrows_step_through_the_rows_and_on_to_the_other_player(pane):
    earlier = after(pane, Keys.Up)
    assert "Guess 5: CHANT" in earlier and "No proof to show yet" in earlier
    assert "Guess 8: CADET was the word" in after(pane, *[Keys.Down] * 3)
    assert "The word was POUND." in after(pane, Keys.Down)
    assert "Guess 2: TEARS" in after(pane, *[Keys.Down] * 5)
    assert "Guess 1: HORSE" in after(pane, *[Keys.Up] * 20)


def test_left_and_right_go_to_the_other_players_best_row(pane):
    assert "bea →" in after(pane)
    assert "Guess 2: TEARS" in after(pane, Keys.Right)
    assert "Guess 6: TEACH" in after(pane, Keys.Left)


def test_in_a_small_window_the_table_follows_the_row_and_the_details_scroll(pane):
    small = {"size": (40, 10)}
    shown = after(pane, **small)
    assert "↑ 5 CHANT" in shown and "▸ 6 TEACH" in shown and "PgDn for more" in shown
    pages = [after(pane, Keys.PageDown, **small) for _ in range(9)]
    assert "To paste" in "".join(pages) and "↓" not in pages[-1]
    assert after(pane, *[Keys.PageUp] * 9, **small) == shown
    assert "↓ 2 BUILD" in after(pane, *[Keys.Up] * 5, **small)


def test_jotto_review_opens_the_full_screen_and_leaves_the_lines_to_share(player, terminal):
    typed = "horse build house plant chant teach cadet"
    assert player("ana", "daily", "2026-12-19", typed=typed).finish() == 0
    for key in ("q", "\x03"):
        screen = terminal("ana", "review")
        screen.expect("Guess 6: TEACH")
        screen.press("\x1b[A")
        screen.expect("Guess 5: CHANT")
        screen.press(key)
        assert screen.wait() == 0 and "Jotto daily 2026-12-19" in screen.text


async def test_a_long_words_proof_keeps_its_answer_in_sight_in_a_narrow_window():
    terms = Terms(replace(CLASSIC, length=12), standard_list(12))
    ana = guesses("abbreviating abbreviation", "abbreviators")
    shown = screen_of(pane_of(await review(terms, [ana], [""])), 38, 30)
    assert any(line.rstrip().endswith("O*N  10") for line in shown)


async def test_an_answer_that_removes_the_last_likely_word_isnt_bad_luck():
    reviewed = await review(
        Terms(CLASSIC, standard_list(5)), [guesses("stomp ready", "deray")], [""]
    )
    (line,) = (line for line in reviewed.in_sentences() if line.startswith("Guess 2"))
    assert "luck" not in line


async def test_a_guess_that_changes_one_letter_is_said_to_tell_less():
    reviewed = await review(
        Terms(CLASSIC, standard_list(5)), [guesses("horse house", "cupid")], [""]
    )
    assert "HOUSE changes only one letter of HORSE" in " ".join(reviewed.in_sentences())


async def test_one_wrong_answer_among_right_ones_is_warned_of():
    ana = guesses("horse build")
    ana.turns[1] = replace(ana.turns[1], said=ana.turns[0].said)
    reviewed = await review(Terms(CLASSIC, standard_list(5)), [ana], [""])
    assert "An answer was wrong" in " ".join(reviewed.in_sentences())


def test_each_figure_of_the_table_ends_under_the_end_of_its_heading(pane):
    _, headings, *rows = screen_of(pane, 80, 40)[:10]
    end = headings.index("Skill") + len("Skill")
    assert all(row[end - 1].isdigit() and row[end] == " " for row in rows)
