"""Codes, hints in a game, assist in a daily and the lesson, through the real program."""

import json
from datetime import date, datetime

from msgspec.structs import replace

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.coach.store import read_hints
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.puzzles.codes import code_of
from jotto_p2p.puzzles.puzzle import Puzzle, best_streak

DAY = "2026-12-19"  # Its word is CADET.


def output(player, *arguments, typed="", code=0):
    run = player("ana", *arguments, typed=typed)
    assert run.wait() == code, run.output
    return run.output


def test_a_word_goes_to_a_friend_as_a_code(player):
    code = output(player, "challenge", "--length", "6", typed="Garden").strip()
    assert code == code_of("garden")
    output(player, "puzzle", *code.lower().split("-"), typed="danger", code=3)
    solved = output(player, "puzzle", code, typed="garden")
    assert "Solved in 2 guesses" in solved and f"jotto puzzle {code}" in solved
    assert "Solved in 2 guesses" in output(player, "puzzle", code)
    assert "isn't the code" in output(player, "puzzle", code[::-1], code=2)
    assert "qqqqq" not in output(player, "challenge", typed="qqqqq", code=2)


def test_a_word_for_a_friend_is_typed_unseen(terminal):
    ana = terminal("ana")
    ana.expect("More puzzles")
    ana.press("zc")
    ana.expect("Which word")
    ana.press("garden")
    ana.expect("••••••")
    ana.type("")
    ana.expect(code_of("garden"))


def test_a_daily_says_what_it_can_be_and_is_in_the_history_with_its_help(player):
    played = output(player, "daily", DAY, "--assist", typed="cheat /hint cadet")
    assert "is a common one" in played and "words still fit" in played
    assert played.count("1 hint and assist") == 2
    assert "daily puzzle" in output(player, "history")
    assert json.loads(output(player, "history", "--json")) == []
    for which in ([], [DAY]):
        assert "with 1 hint and assist" in output(player, "review", *which)


def test_a_hint_that_tells_nothing_new_isnt_counted(player):
    played = output(player, "daily", DAY, typed="/hint " * 5 + "cadet")
    assert played.count("Hint: ") == 5 and "with 2 hints" in played


def test_easy_gives_hints_which_the_shared_lines_admit_and_hard_gives_none(player):
    played = output(player, "play", "--level", "easy", typed="fuzzy /hint /resign /review")
    assert "Hint: " in played and "You had 1 hint." in played
    assert "against Level 1 computer, with 1 hint: " in output(player, "review")
    assert "Hints are for" in output(player, "play", "--level", "hard", typed="fuzzy /hint /resign")


def test_a_puzzle_threatens_no_forfeit(player):
    assert "by hand" not in output(player, "puzzle", "--answers", "hand", typed="/resign")


def test_a_daily_that_was_begun_on_its_day_counts_for_the_streak():
    def solved(day, begun, ended):
        days = [date(2026, 3, n) for n in (day, begun)]
        puzzle = Puzzle(1, days[0], CLASSIC, "", "facet", ("facet",), begun=days[1])
        return replace(puzzle, ended=datetime(2026, 3, ended, 0, 1))

    puzzles = [solved(1, 1, 2), solved(2, 2, 2), solved(3, 4, 4), solved(4, 4, 4)]
    assert best_streak(puzzles) == 2 and best_streak([]) == 0


def test_the_lesson_has_you_do_each_thing(terminal):
    ana = terminal("ana")
    ana.expect("Learn to play")
    ana.press("l")
    for asked, typed in [
        ("type STICK", "horse"),
        ("isn't what the lesson asks", "stick"),
        ("guess MONKS", "monks"),
        (r"\+mon", "+mon"),
        ("guess MOUND", "mound"),
        ("Cross them out", "-ud"),
        ("Could it be MONTH", None),
        ("Guess MELON", "\x7f" * 5 + "melon"),
        (r"5 _E_ON", "lemon"),
        ("(?s)You found it.*That is Jotto", ""),
    ]:
        ana.expect(asked)
        if typed is None:
            ana.press("month")
            ana.expect("STICK would get 1, not 0")
        else:
            ana.type(typed)
    ana.expect("Play the computer")
    assert not list(ana.home.glob("puzzles/**/*.json"))


def test_in_plain_mode_the_lesson_has_you_use_check(player):
    ana = player("ana")
    ana.type(
        "l",
        "stick",
        "monks",
        "+mon",
        "mound",
        "-ud",
        "/check mon",
        "melon",
        "/check month",
        "melon",
    )
    ana.expect("(?s)type /check month.*isn't what the lesson.*STICK would get 1, not 0.*_E_ON")


def hint_after(times, peer):
    """The hint that a seat which plays level 5 gets when it asks so many times."""
    peer.series.change_setup(opponent_level="medium")
    peer.invalidate()
    seat = WithHints(peer)
    for _ in range(times):
        seat.act(actions.Hint())
    return read_hints(peer.home, seat.view.id)[-1][1]


def test_at_the_last_guess_the_third_hint_is_a_word_that_could_be_it(table):
    game = table().begin("spell", "pears").play("horse", "build", "pears")
    assert game.guest.view.phase is Phase.LAST_GUESS
    hint = hint_after(3, game.guest)
    assert score("build", hint.word, True) == score("build", "spell", True) and hint.fits
    assert not hint.splits_well


def test_a_dailys_lines_to_share_name_the_daily_and_not_its_code(player):
    solved = output(player, "daily", DAY, typed="cadet")
    assert f"Try it: jotto daily {DAY}" in solved and code_of("cadet") not in solved


def test_before_the_last_guess_a_game_suggests_a_word_that_splits_the_rest(table):
    assert hint_after(2, table().begin().host).splits_well
