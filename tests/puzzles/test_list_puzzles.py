"""Puzzles whose word comes from a short list of the player's own."""

import re

import pytest

from jotto_p2p.puzzles.puzzle import yet_to_come

LIST = "necessary, rhythm, February, separate"
WORDS = ["FEBRUARY", "NECESSARY", "RHYTHM", "SEPARATE"]


def words_seen(player, *arguments, typed, **options):
    run = player("ana", *arguments, typed=typed, **options)
    run.wait()
    return re.findall(r"The word was (\w+)", run.output)


@pytest.mark.parametrize(
    "arguments",
    [["--secrets", LIST], ["--secrets", LIST, "--length", "9"], ["--words", LIST, "--length", "9"]],
)
def test_nothing_singles_out_the_word(player, arguments):
    run = player("ana", "puzzle", *arguments, typed="/quit")
    assert run.wait() == 3 and "Took" in run.output
    named = [word for word in WORDS if word in run.output.upper()]
    assert "NECESSARY" not in named and ("--length" in arguments or not named)


def test_the_legal_words_dont_name_a_lone_secret(player):
    run = player("ana", "puzzle", "--secrets", "necessary, rhythm", typed="/words /quit")
    assert run.wait() == 3 and "The standard list has" in run.output
    assert "necessary" not in run.output.lower() and "rhythm" not in run.output.lower()


def test_a_word_that_cant_be_played_is_still_named(player):
    run = player("ana", "puzzle", "--secrets", "rhythm, extraordinary, ox", typed="/quit")
    assert run.wait() == 3 and "extraordinary" in run.output


def test_another_gives_every_word_of_the_list_before_any_comes_again(player):
    seen = words_seen(player, "puzzle", "--secrets", LIST, typed="/resign /another " * 8)
    assert sorted(seen[:4]) == sorted(seen[4:]) == WORDS and seen[3] != seen[4]


def test_the_list_goes_on_from_one_run_to_the_next_and_after_a_resume(player, tmp_path):
    (tmp_path / "week.txt").write_text(LIST)
    there = {"prelude": f"import os; os.chdir({str(tmp_path)!r})"}
    seen = words_seen(player, "puzzle", "--secrets", "week.txt", typed="/resign", **there)
    seen += words_seen(player, "puzzle", "--secrets", "week.txt", typed="/quit", **there)
    seen += words_seen(player, "resume", typed="/resign /another /resign /another /resign")
    assert sorted(seen) == WORDS


def test_an_unfinished_word_comes_first_whatever_its_length(player):
    for _ in range(4):
        words_seen(player, "puzzle", "--secrets", LIST, typed="/hint /quit")
    run = player("ana", "puzzle", "--secrets", LIST, typed="/resign")
    assert run.wait() == 0 and re.search("You had [23] hints", run.output)


def test_with_its_file_gone_a_list_goes_on_at_the_same_length(player, tmp_path):
    (path := tmp_path / "week.txt").write_text("February, separate")
    words_seen(player, "puzzle", "--secrets", path, typed="/quit")
    path.unlink()
    assert len(set(words_seen(player, "resume", typed="/resign /another /resign"))) == 2


@pytest.mark.parametrize(
    ("played", "due"),
    [("", "abc"), ("ax", "bc"), ("aab", "c"), ("abc", "ab"), ("abcb", "ac"), ("abcba", "c")],
)
def test_a_word_is_due_once_in_each_round_and_never_twice_running(played, due):
    assert yet_to_come("abc", played) == list(due)


def test_a_list_of_one_word_gives_it_again():
    assert yet_to_come(["ox"], ["ox"]) == ["ox"]


def test_the_start_screen_says_where_a_puzzles_word_comes_from_and_where_a_games_may(player):
    ana = player("ana")
    ana.type("z", "z", "q", "p")
    ana.expect("(?s)Secrets - everyday words.*Secrets - any of the words")


def test_what_is_said_of_a_short_lists_lines_gives_no_word_away(player):
    listed = "necessary (adj.)\tneeded\nrhythm (n.)\ta beat\n"
    run = player("ana", "puzzle", "--secrets", listed, typed="/quit")
    assert run.wait() == 3
    assert "first word was taken from 2 lines." in run.output and "Only column 1" in run.output
    assert not any(word in run.output.lower() for word in ("necessary", "rhythm", "needed"))
