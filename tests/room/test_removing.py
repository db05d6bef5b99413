"""Removing someone from a room, and letting them back in."""

import pytest

from jotto_p2p.core.errors import Refused
from jotto_p2p.room.page.actions import ChangeName, PlayComputer, Seek
from jotto_p2p.room.terminal.line import RoomLine
from jotto_p2p.web.actions import GiveName


@pytest.fixture
async def removed(evening):
    """Gamma has won a game and found a word, and has then been removed."""
    room = await evening()
    gamma, bea = await room.enter("Gamma", "Bea")
    await room.beat(gamma, bea)
    await gamma.solve()
    await room.type("/remove Gam")
    return gamma


def results(room):
    return room.points, [row.name for row in room.rankings.finders]


async def test_at_a_terminal_removing_asks_first_with_the_full_name(evening):
    room = await evening()
    await room.enter("Gamma")
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/remove Gam")
    assert room.line.question.text.startswith("Remove Gamma ")
    await room.type("no")
    assert len(room.wall.view.overview.members) == 1
    await room.type("/remove Gam", "yes")
    assert not room.wall.view.overview.members


async def test_a_yes_removes_nobody_else_if_the_name_has_changed_meanwhile(evening):
    room = await evening()
    gam, _ = await room.enter("Gam", "Gamma")
    room.line = RoomLine(room.console, interactive=True)
    await room.type("/remove Gam")
    await gam.do(ChangeName())
    await gam.do(GiveName("Sam"))
    with pytest.raises(Refused):
        await room.type("yes")
    assert len(room.wall.view.overview.members) == 2


@pytest.mark.parametrize("name", ["Gamma", "Delta"])
async def test_someone_who_is_let_back_in_keeps_their_results_under_any_name(removed, name):
    room = removed.evening
    await removed.do(GiveName(name))
    assert results(room) == ({"Bea": 0}, [])
    await room.type("yes")
    await room.restart()
    assert results(room) == ({name: 2, "Bea": 0}, [name]) and removed.may(Seek)


async def test_their_name_brings_them_back_on_another_phone_too(removed):
    room = removed.evening
    (again,) = await room.enter("gamma")
    assert "with their results" in room.console.view.question.text
    await room.type("yes")
    assert room.points[again.name] == 2 and removed.may(GiveName)


async def test_a_no_keeps_them_out(removed):
    await removed.do(GiveName("Gamma"))
    await removed.evening.type("no")
    assert results(removed.evening) == ({"Bea": 0}, []) and removed.may(GiveName)


async def test_nobody_in_the_room_can_change_to_a_removed_name(removed):
    (cy,) = await removed.evening.enter("Cy")
    await cy.do(ChangeName())
    with pytest.raises(Refused):
        await cy.do(GiveName("Gamma"))


async def test_a_request_for_the_name_of_someone_who_is_then_removed_lapses(evening):
    room = await evening()
    (ann,) = await room.enter("Ann")
    ann.sleep()
    (again,) = await room.enter("Ann")
    await room.type("/remove Ann")
    assert not room.console.view.question and "choose another name" in again.view.problem


async def test_a_lock_doesnt_keep_them_from_asking_to_come_back(removed):
    await removed.evening.type("/lock")
    await removed.do(GiveName("Gamma"))
    await removed.evening.type("yes")
    assert removed.name == "Gamma"


async def test_a_resume_remembers_that_someone_removed_has_played_the_computer(
    evening,
):
    room = await evening()
    (ann,) = await room.enter("Ann")
    await ann.do(PlayComputer("easy"))
    await room.type("/remove Ann")
    await room.wait(2)
    await room.restart()
    await ann.do(GiveName("Ann"))
    await room.type("yes")
    assert ann.may(Seek) and not ann.may(ChangeName)
