"""Data folders as release 2.0.0 left them. If a test here fails, a migration is due.

The keys in them were made for this test, and protect nothing. `browser.json` is what the page kept
in the browser of Ana's guest Ben.
"""

import json
import socket

import aiohttp
import pytest

from tests.support.pages import Page
from tests.support.released import AGAINST_A_BROWSER, copy_release_2

IN_FORMAT_2, CLOSED, AT_ONE_KEYBOARD = "b9cf2b51a1b3", "6fdd30edebdf", "f209e9f8383d"


@pytest.fixture(autouse=True)
def browser_storage(tmp_path):
    return copy_release_2(tmp_path)


def report(player, command):
    run = player("ana", command, "--json", typed="")
    assert run.wait() == 0
    return json.loads(run.output)


def test_every_game_is_in_the_history(player):
    opponents = [game["opponent"]["name"] for game in report(player, "history")]
    assert opponents == ["Ben", "Dee", "cy", "bea"]


def test_a_game_that_was_closed_for_a_win_after_one_guess_is_now_void(player):
    (game,) = (game for game in report(player, "history") if game["id"].startswith(CLOSED))
    assert (game["result"], game["walkover"]) == ("void", False)


def test_a_game_in_format_2_goes_on_with_its_letters_and_marks(player):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        resume = "resume", IN_FORMAT_2, "--address", f"127.0.0.1:{probe.getsockname()[1]}"
    ana = player("ana", *resume, typed="åskar")
    bea = player("bea", *resume, typed="tänka")
    assert (ana.wait(), bea.wait()) == (0, 0)
    ana.expect("(?s)STANK.*Circled: Ä.*You win.*answers were right")


def test_a_game_at_one_keyboard_goes_on_with_both_words(player):
    both = player("ana", "resume", AT_ONE_KEYBOARD, typed="/resign")
    assert both.wait() == 0
    assert all(
        text in both.output for text in ("HORSE", "was SPELL", "was PEARS", "answers were right")
    )


async def test_a_browsers_game_goes_on_at_its_old_link(player, browser_storage):
    ana = player("ana", "resume", AGAINST_A_BROWSER, typed="/resign")
    link = ana.expect(r"in a browser: (\S+)")[1]
    assert link.endswith(browser_storage["joined"])
    async with aiohttp.ClientSession() as client:
        page = Page(client, link, browser_storage["id"])
        await page.do("resign")
        kept = json.loads(browser_storage[(await page.may("open"))["match"]["commitment"]])
        await page.do("open", word=kept["word"], salt=kept["salt"])
    ana.expect("(?s)Ben's word was OCEAN.*answers were right")


def test_finished_puzzles_are_in_the_statistics(player):
    puzzles = report(player, "stats")["puzzles"]
    assert [(each["date"], each["solved"], each["hints"]) for each in puzzles] == [
        (None, False, 0),
        ("2026-03-01", True, 1),
    ]


def test_an_unfinished_daily_goes_on_with_its_marks_and_hints(player):
    ana = player("ana", "daily", "2026-03-02", typed="/resign")
    assert ana.wait() == 0
    ana.expect("(?s)HORSE.*Circled: E.*Hint: .*1 hint")


def test_an_unfinished_puzzle_goes_on_with_its_own_word_list(player, tmp_path):
    (tmp_path / "svenska.txt").write_text("skära\nstank\nstänk\ntänka\nåskar\n", "utf-8")
    (tmp_path / "secrets.txt").write_text("tänka\n", "utf-8")
    lists = "--words", tmp_path / "svenska.txt", "--secrets", tmp_path / "secrets.txt"
    ana = player("ana", "puzzle", *lists, typed="tänka")
    assert ana.wait() == 0
    ana.expect("(?s)STANK.*Solved in 2 guesses")
