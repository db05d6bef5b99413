"""Two players' data folders, as release 1.0.0 left them. If a test here fails, a migration is due.

The keys in them were made for this test, and protect nothing.
"""

import json
import shutil
import socket
from pathlib import Path

import pytest

AGAINST_BEA, AGAINST_THE_COMPUTER = "0f8368826e2e", "047588d2a4b4"


@pytest.fixture(autouse=True)
def released(tmp_path):
    shutil.copytree(Path(__file__).parents[2] / "released" / "1.0.0", tmp_path, dirs_exist_ok=True)


def results(player, name):
    history = player(name, "history", "--json", typed="")
    assert history.wait() == 0
    return [(game["opponent"]["name"], game["result"]) for game in json.loads(history.output)]


def test_every_game_is_in_the_history(player):
    assert results(player, "ana") == [
        ("Easy computer", "unfinished"),
        ("Easy computer", "lost"),
        ("Bea", "unfinished"),
        ("Bea", "lost"),
        ("Bea", "won"),
    ]


def test_a_game_between_two_people_goes_on_with_its_words_marks_and_notes(player):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        resume = "resume", AGAINST_BEA, "--address", f"127.0.0.1:{probe.getsockname()[1]}"
    ana, bea = player("ana", *resume, typed="pears"), player("bea", *resume, typed="llama")
    assert (ana.wait(), bea.wait()) == (0, 0)
    ana.expect("(?s)met Bea before.*HORSE.*Circled: E. Crossed out: X Z.*IE=1")
    assert results(player, "bea")[0] == ("Ana", "lost")


def test_a_game_against_the_computer_goes_on(player):
    ana = player("ana", "resume", AGAINST_THE_COMPUTER, typed="/resign")
    assert ana.wait() == 0
    ana.expect("(?s)AAHED.*Circled: Q.*Your word was ZYMIC.*word was STICK")
