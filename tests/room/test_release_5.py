"""A data folder as release 5.0.0 left it. If a test here fails, a migration is due.

Its keys were made for this test, and protect nothing. `phones.json` has each phone's words.
"""

import json
import os
import shutil
from pathlib import Path

import pytest

from jotto_p2p.core.control import actions
from tests.room.support.rooms import Evening

RELEASED = Path(__file__).parents[1] / "released" / "5.0.0"
# In the order in which they were played: lost to level 2, beat 4 with a hint, and beat 6.
FINISHED = "ffd10c9aa329", "49171a4b6af6", "ea675806f68e"
AGAINST_LEVEL_8 = "f97cd6f418ac"
COACHED = "1634f852f2ac"


@pytest.fixture(autouse=True)
def copied(tmp_path):
    """Git keeps no file's time, and release 5.0.0 put one day's games in order by that."""
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    for written, game in enumerate(FINISHED, 1):
        os.utime(next(tmp_path.glob(f"ana/games/*{game}*")), (written, written))


@pytest.fixture
async def room(tmp_path):
    """Its phones are those of Ann, Bea, Cy and Dee."""
    evening = await Evening(tmp_path / "ana").resume()
    for words in json.loads((RELEASED / "phones.json").read_bytes()).values():
        evening.phone().words = words
    await evening.wait(0)
    yield evening
    evening.kill()
    assert evening.warnings == evening.reported == []


def stats(player):
    run = player("ana", "stats", "--json", typed="")
    assert run.wait() == 0
    return json.loads(run.output)


async def test_a_spelling_word_goes_on_with_its_short_guesses_and_marks(room):
    dee = room.phones[3]
    assert [(guess, said.count) for guess, said in dee.showing.mine.answers] == [
        ("nit", 3),
        ("night", 5),
    ]
    assert (dee.showing.shown, dee.showing.sheet.marks) == ("_night", {"k": "circled"})
    await dee.do(actions.Guess("knight"))
    solves = {row.name: (row.tally.guesses, row.tally.hints) for row in room.rankings.finders}
    assert solves == {"Dee": (3, 0), "Cy": (2, 1)}


async def test_the_word_that_was_added_still_comes_first(room):
    newcomers = await room.enter(*"EFGHIJ")
    assert {await phone.solve() for phone in newcomers} == {"knight"}


async def test_the_game_under_way_goes_on_with_its_sheet(room):
    ann, bea, *_ = room.phones
    assert (ann.showing.sheet.notes, ann.showing.sheet.marks) == (("BD=0",), {"b": "crossed"})
    await bea.do(actions.Guess(ann.word))
    await ann.answer()
    await bea.open_words()
    assert room.points == {"Bea": 2, "Ann": 0}


def test_the_level_is_what_that_release_gave(player):
    gathered = stats(player)
    assert (gathered["level"], gathered["best_level"], len(gathered["opponents"])) == (7, 6, 3)


def test_a_game_against_the_computer_goes_on_with_its_sheet_and_hints(player):
    run = player("ana", "resume", AGAINST_LEVEL_8, typed="/resign")
    assert run.wait() == 0 and "Level 8 computer wins" in run.output
    assert "Crossed out: H" in run.output and "Note 1: IE=1" in run.output
    assert "You had 1 hint" in run.output and stats(player)["level"] == 7


def test_the_coached_game_goes_on_with_its_coach(player):
    run = player("ana", "resume", COACHED, typed="/hint /resign")
    assert run.wait() == 0 and "Hint: " in run.output and "Kim had the coach" in run.output
