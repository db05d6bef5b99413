import io
import json
import re
import shutil
import sys
from datetime import date, datetime, timedelta

import msgspec
import pytest
from msgspec.structs import replace

from jotto_p2p.cli.main import main
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.storage.home import Home
from jotto_p2p.puzzles.controller import PuzzleController
from jotto_p2p.puzzles.daily import daily_word
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.store import Puzzles
from tests.support.table import enter

DAY, WORDS = date(2026, 3, 1), standard_list(5)


@pytest.fixture
def store(home):
    return Puzzles(Home(home, pytest.fail))


def stats(capsys):
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_daily_puzzle_goes_on_and_then_shows_its_result(player):
    word = daily_word(DAY)
    first = player("ana", "daily", DAY, typed="zymic +z /hint")
    assert first.wait() == 3 and word not in first.output.lower()
    second = player("ana", "resume", typed=word)
    assert second.wait() == 0
    second.expect(r"(?s)ZYMIC.*Circled: Z.*Solved in 2 guesses! A careful.*?1 hint")
    shared = second.expect(r"(?s)Jotto daily 2026-03-01: Solved.*")[0]
    assert word not in shared.lower() and "zymic" not in shared.lower()
    again = player("ana", "daily", DAY, typed="")
    assert again.wait() == 0 and "Solved in 2" in again.output
    report = player("ana", "stats", "--json", typed="")
    report.wait()
    (puzzle,) = (found := json.loads(report.output))["puzzles"]
    assert found["streak"] == 0 and puzzle.pop("par") > 1
    assert found["timeline"][0]["skill"] is None  # It had a hint.
    assert puzzle == {
        "date": str(DAY),
        "secret": word,
        "guesses": ["zymic", word],
        "solved": True,
        "hints": 1,
    }


def test_a_puzzle_resumes_without_its_word_file(player, tmp_path):
    (words := tmp_path / "words").write_text("stänk\nstank\n")
    (secrets := tmp_path / "secrets").write_text("öknar\n")
    assert (
        player("ana", "puzzle", "--words", words, "--secrets", secrets, typed="stänk").wait() == 3
    )
    words.unlink()
    resumed = player("ana", "resume", typed="/resign")
    assert resumed.wait() == 0
    resumed.expect("(?s)STÄNK.*The word was ÖKNAR")
    assert player("ana", "resume", typed="").wait() == 1


@pytest.mark.parametrize("day", [DAY, None])
def test_two_terminals_share_one_puzzle(store, day):
    puzzle = Puzzle(1, day, CLASSIC, "", "pears", id="" if day else "a1")
    one, other = (PuzzleController(store, puzzle, Terms(CLASSIC, WORDS), "") for _ in "12")
    enter(one, "horse"), enter(other, "llama"), enter(one, "/resign")
    with pytest.raises(Refused, match="puzzle is over"):
        enter(other, "pears")
    assert [each.guesses for each in store.finished().values()] == [("horse", "llama")]


def test_a_puzzle_whose_folder_was_deleted_is_saved_on_leaving(player):
    first = player("ana", "puzzle", "--secrets", "everyday")
    first.type("zymic")
    first.expect("Your guess 1")
    shutil.rmtree(first.home)
    assert first.finish() == 3
    player("ana", "resume", typed="").expect("ZYMIC")


@pytest.mark.parametrize(
    ("days", "streak"),
    [
        ("solved solved solved", 3),
        ("- solved solved", 2),
        ("open solved", 1),
        ("given-up solved", 0),
        ("solved late solved", 1),
        ("solved - solved", 1),
        ("- - solved", 0),
    ],
)
def test_a_streak_counts_days_solved_on_the_day(store, days, streak):
    for ago, how in enumerate(days.split()):
        noon = datetime(2026, 3, 1, 12) - timedelta(ago)
        ended = None if how == "open" else noon + timedelta(how == "late")
        guesses = ("pears",) if how in ("solved", "late") else ()
        if how != "-":
            store.save(Puzzle(1, noon.date(), CLASSIC, "", "pears", guesses, ended=ended), WORDS)
    assert store.streak(DAY) == streak


def test_a_damaged_puzzle_is_named_and_left_alone(home, capsys, monkeypatch):
    (home / "puzzles").mkdir(parents=True)
    (path := home / "puzzles" / f"{DAY}.json").write_text("junk")
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert main(["daily", str(DAY)]) == 1 and str(path) in capsys.readouterr().err
    assert stats(capsys)["puzzles"] == [] and path.read_text() == "junk"


def test_a_long_record_is_charted_in_the_width_of_a_terminal(store, capsys, monkeypatch):
    monkeypatch.setattr("jotto_p2p.history.gathering.RATED", 1)
    for ago in range(100):
        noon, guesses = datetime(2026, 3, 1, 12) - timedelta(ago), ("horse",) * (ago // 50)
        store.save(
            Puzzle(1, noon.date(), CLASSIC, "", "pears", (*guesses, "pears"), ended=noon, par=2),
            WORDS,
        )
    assert main(["stats", "--plain"]) == 0
    out = capsys.readouterr().out
    assert "100 solved of 100." in out and "you took 0.5 fewer" in out
    assert re.findall(r"5 games, on average: guesses (\d), par 2", out) == ["2"] * 10 + ["1"] * 10


def test_hints_start_again_from_a_nudge_after_a_guess(player):
    run = player("ana", "daily", DAY, typed="/hint /hint /hint zymic /hint")
    assert run.wait() == 3
    hints = [line for line in run.output.splitlines() if line.startswith("Hint: ")]
    assert ["Try " in hint for hint in hints] == [False, True, True, False]


@pytest.mark.parametrize(
    ("par", "told"), [(1, "took 1 more"), (2, "just that many"), (5, "3 fewer")]
)
def test_a_result_is_told_against_par(store, player, home, par, told):
    guesses, ended = ("horse", "pears"), datetime(2026, 3, 1)
    store.save(Puzzle(1, DAY, CLASSIC, "", "pears", guesses, ended=ended, par=par), WORDS)
    player(home.name, "daily", DAY, typed="").expect(f"about {par} guess.*{told}")


def test_two_terminals_that_each_start_a_puzzle_lose_no_guess(player):
    one, other = (player("ana", "puzzle") for _ in range(2))
    for run in (one, other):
        run.expect("Your turn")
    for run, guess in ((one, "zymic"), (other, "aahed")):
        run.type(guess)
        assert run.finish() == 3
    player("ana", "resume", typed="").expect("(?s)ZYMIC.*AAHED")


@pytest.mark.parametrize("damage", [{"words": "gone"}, {"guesses": ("12345",)}], ids=str)
def test_a_puzzle_that_cant_be_used_is_named_and_the_rest_are_shown(store, home, capsys, damage):
    sound = Puzzle(1, None, CLASSIC, "", "pears", ("pears",), ended=datetime(2026, 3, 1), id="a")
    store.save(sound, WORDS)
    (home / "puzzles/b.json").write_bytes(msgspec.json.encode(replace(sound, id="b", **damage)))
    assert main(["stats", "--json"]) == 0
    out, err = capsys.readouterr()
    assert len(json.loads(out)["puzzles"]) == 1
    assert err.startswith("warning: ") and "b.json" in err


def test_the_list_to_resume_names_each_dailys_day(player):
    days = [DAY, DAY - timedelta(1)]
    for day in days:
        assert player("ana", "daily", day, typed="zymic").wait() == 3
    start = player("ana", typed="r")
    start.wait()
    assert all(f"Daily puzzle of {day}" in start.output for day in days)


def test_a_dailys_ending_offers_the_latest_earlier_day_that_is_unplayed(player):
    days = [DAY - timedelta(ago) for ago in range(3)]
    assert player("ana", "daily", days[1], typed="/resign").wait() == 0
    run = player("ana", "daily", DAY, typed=f"/resign /another {daily_word(days[2])}")
    assert run.wait() == 0
    run.expect(f"(?s)/another to play the daily of {days[2]}.*daily {days[2]}: Solved in 1 guess")
    assert "haven't" not in run.output and "next one" not in run.output


def test_a_puzzles_ending_offers_another_on_the_same_terms(player):
    run = player("ana", "puzzle", "--length", "4", typed="/another /resign /another /resign")
    assert run.wait() == 0 and "for the end of a puzzle" in run.output
    first, second = re.findall(r"The word was (\w{4})\.", run.output)[:2]
    assert first != second
