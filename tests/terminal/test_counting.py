"""The sheet's counting in a terminal: as it is drawn, through /check, and in the real program."""

import re

import pytest

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.display.counting import count_typed
from jotto_p2p.puzzles.codes import code_of
from jotto_p2p.puzzles.keep_solving import KeepSolving
from jotto_p2p.terminal.line import Line
from jotto_p2p.terminal.pages import page_for
from tests.support.drawing import text_of
from tests.support.table import enter
from tests.support.terminal import F1, UP


@pytest.fixture
def game(table):
    """The host has guessed HORSE (2), MISTY (0) and FAKER (3) at GRAPE."""
    return (
        table().begin("fuzzy", "grape").play("horse", "think", "misty", "adult", "faker", "lemon")
    )


def typing(peer, letters, *size, **state):
    return text_of(peer, *size, draft=letters, count=count_typed(letters, peer.view), **state)


def checked(peer, letters):
    return page_for(enter(peer, f"/check {letters}"), peer.view)[1]


def test_typed_letters_are_framed_and_a_row_that_disagrees_says_what_it_would_get(game):
    drawn = typing(game.host, "st")
    assert re.search(r"-m +-i +\[s\] \[t\] +-y +0 ≠ 2\+", drawn) and drawn.count("≠") == 1
    assert "MISTY would get at least 2, not 0." in drawn and drawn.count("[") == 3


@pytest.mark.parametrize(
    ("typed", "beside", "line"),
    [
        ("annex", "3 ≠ 2", "HORSE would get 1, not 2. 2 rows disagree."),
        ("bud", "3 ≠ 0-2", "FAKER would get at most 2, not 3."),
        ("grape", "3 ●●●", "✓ Agrees with all your answers."),
    ],
)
def test_one_line_sums_it_up(game, typed, beside, line):
    drawn = typing(game.host, typed)
    assert beside in drawn and drawn.splitlines()[-1].strip() == line


def test_large_tiles_get_a_heavy_frame(game):
    assert typing(game.host, "st", 82, 44).lower().count("s ┃") == 2


@pytest.mark.parametrize(
    ("length", "width", "lit"), [(5, 40, "[A]"), (12, 80, "[A]"), (12, 40, "A*")]
)
def test_every_sign_shows_on_a_small_screen_and_the_sheet_holds_still(table, length, width, lit):
    words = standard_list(length).words
    game = table(length=length).begin(words[0], words[-1]).play(*words[1:5])
    drawn = typing(game.host, words[1][:-1], width, 10)
    assert lit in drawn and "≠" in drawn and "…" not in "".join(drawn.splitlines()[2:])
    assert drawn.split("\n")[-2] == text_of(game.host, width, 10).split("\n")[-2]


@pytest.mark.parametrize("width", range(40, 64))
def test_a_rows_sign_is_never_cut(game, width):
    rows = typing(game.host, "annex", width, 10).splitlines()[2:]
    assert "".join(rows).count("≠") == 2 and "…" not in "".join(rows)


def test_the_line_names_a_row_that_has_scrolled_out_of_sight_first(table):
    words = standard_list(5).words[:40]
    host = table().begin("fuzzy", "moist").play(*words).host
    first, *_, last = count_typed("abbey", host.view).clashes
    guesses = [turn.guess.upper() for turn in host.view.mine.turns]
    assert f"{guesses[first - 1]} would" in typing(host, "abbey")
    assert f"{guesses[last - 1]} would" in typing(host, "abbey", rounds_scrolled_back=22 - last)


def test_marks_that_dont_fit_an_answer_flag_its_row(game):
    game.type("host", "+t")
    drawn = text_of(game.host)
    assert re.findall(r"! (\d)", drawn) == ["2"] and "! MISTY got 0, but you circled 1." in drawn
    assert "!" not in text_of(game.guest)


def test_check_names_each_guess_that_disagrees_and_no_other(game):
    assert checked(game.host, "annex") == ["HORSE would get 1, not 2.", "FAKER would get 2, not 3."]
    assert checked(game.host, "GRAPE") == ["Agrees with all your answers."]
    assert checked(game.host, "r, a") == ["None of your answers rules out those letters."]
    assert len(game.host.view.mine.turns) == 3


def test_check_works_on_the_opponents_turn_and_goes_by_ones_own_answers(game):
    assert not game.guest.view.wants_input
    assert checked(game.guest, "t") == [
        "THINK would get at least 1, not 0.",
    ]


@pytest.mark.parametrize(
    ("letters", "reason"),
    [
        ("", "then some letters"),
        ("a1", "hyphens or apostrophes"),
        ("да", "letter outside this"),
        ("grapes", "this game have"),
    ],
)
def test_check_says_why_it_cant_count(game, letters, reason):
    with pytest.raises(Refused, match=reason):
        checked(game.host, letters)


def test_with_answers_by_hand_nothing_is_counted(table):
    game = table(answers="hand").begin("fuzzy", "grape").play("misty", "0")
    game.type("host", "+t")
    assert not re.search(r"[≠!\[]", typing(game.host, "st"))
    with pytest.raises(Refused, match="game with answers"):
        checked(game.host, "st")


def test_nothing_is_counted_before_the_word_is_sealed_or_once_it_is_found(table):
    game = table().connect().settle()
    assert count_typed("grape", game.host.view) is None
    game.type("host", "fuzzy"), game.type("guest", "grape")
    finder = game.host if game.host.view.wants_input else game.guest
    game.play("grape" if finder is game.host else "fuzzy")
    with pytest.raises(Refused, match="checked only while"):
        checked(finder, "st")


def test_a_loser_who_goes_on_solving_has_it_too(table):
    loser = KeepSolving(table().begin("fuzzy", "grape").play("horse", "fuzzy").host)
    enter(loser, "misty")
    assert checked(loser, "t") == ["MISTY would get at least 1, not 0."]


def test_undo_takes_back_one_change_of_marks_after_another(game):
    line = Line(game.host, interactive=True)
    for typed in ("-mist", "+ea ?m", "+e", "IE=1"):
        line.enter(typed)
    line.enter("/undo")
    assert game.host.view.sheet.marks == dict.fromkeys("mist", "crossed")
    line.enter("/undo")
    assert game.host.view.sheet.marks == {} and game.host.view.sheet.notes
    with pytest.raises(Refused, match="change of marks"):
        line.enter("/undo")


def test_plain_mode_checks_flags_marks_and_undoes(player):
    ana = player("ana", "puzzle", code_of("grape"))
    ana.type("+t", "misty", "/undo", "+s", "/check st", "/sheet", "/quit")
    flag = "MISTY got 0, but you circled 1"
    ana.expect(f"(?s){flag}.*Circled: none.*{flag}.*MISTY would get at least 2, not 0.*{flag}")


def test_the_full_screen_counts_at_each_key_and_f1_explains_it(terminal):
    ana = terminal("ana", "puzzle", code_of("grape"))
    ana.expect("Your turn")
    ana.type("misty")
    ana.press("s")
    ana.expect(r"\[s\] +-t +-y +0 ≠ 1\+")
    ana.press("\x7fgrape")
    ana.expect("Agrees with all your answers")
    ana.press(F1)
    ana.expect("The sheet counts for you")


def test_at_a_shared_keyboard_one_players_typing_never_shows_on_the_others_sheet(terminal):
    ana = terminal("ana", "play", "--with", "Bea")
    for prompt in ("ana: Your secret", "Bea: Your secret"):
        ana.expect(prompt)
        ana.type("grape")
    ana.expect("Your turn")
    ana.type("/check jumpy", "+q", "misty")
    ana.expect("'s sheet, ")
    ana.press("st")
    ana.expect("› st")
    assert "[" not in ana.text and "≠" not in ana.text
    ana.press("\x7f\x7f\thalf a note\t\r")
    ana.expect(": Your turn")
    ana.press("\ty")
    ana.expect("Note › y ")
    ana.press("\t")
    ana.press(f"{UP * 5}z")
    ana.expect("› z ")
    ana.type("\x7f/undo")
    ana.expect("no change of marks")


def test_a_whole_word_is_counted_exactly_as_it_is_spelt(table):
    words = ["fågel", "galen", "gåvor", "gåtan"]
    game = table(words).begin("galen", "fågel").play("gåvor", "gåtan")
    assert checked(game.host, "galen") == ["GÅVOR would get 1, not 2."]
    assert checked(game.host, "fagel") == ["Agrees with all your answers."]
    assert checked(game.host, "gal") == ["None of your answers rules out those letters."]
