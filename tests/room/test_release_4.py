"""A data folder as release 4.0.0 left it. If a test here fails, a migration is due.

Its keys were made for this test, and protect nothing. `phones.json` has each phone's words.
"""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.json import decode

from jotto_p2p.core.control import actions
from jotto_p2p.room.page.actions import Solve
from jotto_p2p.room.page.moments import room_moments
from jotto_p2p.room.storage.record import Solving
from tests.room.support.rooms import Evening

RELEASED = Path(__file__).parents[1] / "released" / "4.0.0"
UNFINISHED = {"Easy": "d678d2429c46", "Medium": "2300db100f8f", "Hard": "398d3780087b"}


@pytest.fixture(autouse=True)
def copied(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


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


async def test_the_room_has_its_people_its_list_and_its_settings(room):
    overview = room.wall.view.overview
    assert [each.name for each in overview.members] == ["Ann", "Bea", "Cy", "Dee"]
    assert (overview.words, overview.clock, overview.locked) == (3, 30, True)


async def test_the_solves_keep_their_guesses_and_hints(room):
    solves = {row.name: (row.tally.guesses, row.tally.hints) for row in room.rankings.finders}
    assert solves == {"Ann": (3, 2), "Bea": (2, 1), "Cy": (5, 0)}


async def test_a_word_that_was_begun_goes_on_with_its_guess_and_its_hint(room):
    dee = room.phones[3]
    await dee.do(Solve())
    assert (len(dee.showing.mine.turns), len(dee.showing.hints)) == (1, 1)
    assert set(dee.showing.shown) == {"_"}
    await dee.do(actions.Guess("ab"))
    await room.restart()
    assert len(dee.showing.mine.turns) == 2
    assert json.loads((room.room.folder.path / "room.json").read_bytes())["version"] == 4


async def test_a_guess_in_the_outbox_of_a_page_that_was_at_a_word_is_still_played(room):
    dee = room.phones[3]
    room.room.members.named("Dee").go_to(decode(b'{"type": "solving", "number": 2}', type=Solving))
    await room.wait(0)
    await room.restart()
    assert room_moments(dee.view)["guess"].startswith("word-2 guess ")


async def test_the_game_under_way_goes_on_with_its_sheet(room):
    ann, bea, *_ = room.phones
    assert (ann.showing.sheet.notes, ann.showing.sheet.marks) == (("BD=0",), {"b": "crossed"})
    await bea.do(actions.Guess(ann.word))
    await ann.answer()
    await bea.open_words()
    assert room.points["Bea"] == 2


def test_every_game_against_the_computer_is_in_the_history(player):
    run = player("ana", "history", "--json", typed="")
    assert run.wait() == 0
    games = {(game["opponent"]["name"], game["result"]) for game in json.loads(run.output)}
    names = [f"{level} computer" for level in UNFINISHED]
    assert games == {(name, result) for name in names for result in ("lost", "unfinished")}


@pytest.mark.parametrize("level", UNFINISHED)
def test_a_game_against_each_level_goes_on_with_its_sheet_and_hints(player, level):
    run = player("ana", "resume", UNFINISHED[level], typed="/resign")
    assert run.wait() == 0 and f"{level} computer wins" in run.output
    assert "Crossed out: H" in run.output and "Note 1: IE=1" in run.output
    assert ("You had 1 hint" in run.output) == (level != "Hard")


def test_the_puzzle_from_a_list_goes_on_with_its_hint(player):
    lists = "--words", "build, crane, horse, moist, ocean, train", "--secrets", "horse, ocean"
    run = player("ana", "puzzle", *lists, typed="/resign")
    assert run.wait() == 0
    assert "Gave up after 1 guess" in run.output and "You had 1 hint" in run.output


async def test_a_finder_who_ran_out_of_time_owing_the_last_answer_now_has_the_points(room):
    assert room.points == {"Dee": 2, "Cy": 0}
