"""A data folder as release 3.0.0 left it. If a test here fails, a migration is due.

Its keys were made for this test, and protect nothing. `phones.json` has each phone's words.
"""

import json
import shutil
from pathlib import Path

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.room.page.actions import Solve
from jotto_p2p.room.page.views import RoomLobby
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.web.actions import GiveName, Leave
from tests.room.support.rooms import Evening

RELEASED = Path(__file__).parents[1] / "released" / "3.0.0"


@pytest.fixture(autouse=True)
def copied(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


@pytest.fixture
async def room(tmp_path):
    """Its phones are those of Ann, Bea, Cy, someone who was removed, and Dee."""
    evening = await Evening(tmp_path / "ana").resume()
    for words in json.loads((RELEASED / "phones.json").read_bytes()).values():
        evening.phone().words = words
    await evening.wait(0)
    yield evening
    evening.kill()
    assert evening.warnings == evening.reported == []


async def test_the_room_has_its_people_and_their_points(room):
    assert [each.name for each in room.wall.view.overview.members] == ["Ann", "Bea", "Cy", "Dee"]
    assert {"Cy": 3, "Ann": 2, "Bea": 1}.items() <= room.points.items()
    assert isinstance(room.phones[4].showing, RoomLobby) and room.phones[3].may(GiveName)


async def test_the_game_under_way_goes_on_with_its_notes(room):
    ann, bea, *_ = room.phones
    assert ann.showing.sheet.notes == ("BD=0",)
    await bea.do(actions.Guess(ann.word))
    await ann.answer()
    await bea.open_words()
    assert room.points["Bea"] == 3


async def test_the_game_against_the_computer_goes_on(room):
    cy = room.phones[2]
    await cy.do(actions.Guess("build"))
    assert cy.showing.opponent.name == "Easy computer" and cy.showing.mine.answers


async def test_the_solves_keep_their_guesses_and_hints(room):
    solves = {row.name: (row.tally.guesses, row.tally.hints) for row in room.rankings.finders}
    assert solves == {"Ann": (1, 0), "Bea": (2, 1)}
    cy = room.phones[2]
    for action in (actions.Resign(), Leave(), Solve()):
        await cy.do(action)
    assert "train" in cy.told and len(cy.showing.hints) == 1 and set(cy.showing.shown) == {"_"}


def test_the_standings_are_printed(player):
    run = player("ana", "standings", "--csv", typed="")
    assert run.wait() == 0 and "\nCy," in run.output


def test_the_puzzle_from_a_code_goes_on_with_its_hint(player):
    run = player("ana", "puzzle", "G2YF-FTVJ", typed="lemon")
    assert run.wait() == 0
    assert "Hint: 858 familiar words fit" in run.output and "Solved in 2 guesses" in run.output


def test_a_room_that_was_locked_stays_locked(tmp_path):
    (path,) = tmp_path.glob("ana/rooms/*/room.json")
    for locked in (True, False):
        path.write_text(json.dumps(json.loads(path.read_text()) | {"locked": locked}))
        assert RoomFolder(path.parent, print).read_record().locked is locked
