"""The charts of `jotto stats`."""

from datetime import datetime

from prompt_toolkit.formatted_text import fragment_list_to_text

from jotto_p2p.history.stats import Played, Stats
from jotto_p2p.history.stats_text import in_sentences
from jotto_p2p.terminal.screen.stats import stats_rows

TIMELINE = [
    Played(datetime(2026, 3, 1), "daily", 9, True, par=7, skill=81),
    Played(datetime(2026, 3, 2), "李小龍的很長的名字", 12, False, skill=0),
    Played(datetime(2026, 3, 3), "Level 9 computer", 6, True, level=8),
]


def stats(timeline):
    return Stats(0, 0, [], [], timeline, "medium", [])


def drawn(timeline, width):
    return [fragment_list_to_text(row) for row in stats_rows(stats(timeline), width, 24)]


def test_a_game_has_the_same_labelled_column_in_every_chart():
    rows = drawn(TIMELINE, 79)
    figures = [
        [row[at : at + 10].strip() for at in (5, 15, 25)] for row in rows if row[:4] == "you "
    ]
    assert figures == [["9", "", "6"], ["81", "0", ""], ["", "", "8"]]
    assert [row.split() for row in rows if row[:4] == "day "] == [
        ["day", "1", "Mar", "2", "Mar", "3", "Mar"]
    ] * 3
    assert sum("daily" in row and "Level 9" in row for row in rows) == 3


def test_a_chart_with_no_figure_is_left_out_and_many_games_fit_the_width():
    rows = drawn(TIMELINE[:1] * 101, 39)
    assert max(map(len, rows)) <= 39 and "Your level, after" not in "".join(rows)
    assert "average of 26 games" in " ".join(rows)


def test_plain_mode_has_a_line_for_each_game():
    assert in_sentences(stats(TIMELINE))[-3:] == [
        "2026-03-01, daily: guesses 9, par 7, skill 81.",
        "2026-03-02, 李小龍的很長的名字: not found, skill 0.",
        "2026-03-03, Level 9: guesses 6, level 8.",
    ]


def test_par_isnt_set_against_a_mean_that_has_games_in_it():
    mixed, puzzles = stats([TIMELINE[0], TIMELINE[2], TIMELINE[0], TIMELINE[1]]).bars(2)
    assert (mixed.guesses, mixed.par, puzzles.guesses, puzzles.par) == (7.5, None, 9, 7)


def test_a_game_against_a_person_is_charted_and_plain_means_no_chart(player, terminal):
    typed = "spell pears horse horse /resign"
    assert player("ana", "play", "--with", "Bea", typed=typed).wait() == 0
    plain, charted = terminal("ana", "stats", "--plain"), terminal("ana", "stats")
    plain.expect(r"Bea: not found, skill \d")
    charted.expect("game +Bea")
