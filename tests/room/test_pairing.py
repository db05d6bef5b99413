from collections import Counter

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.room.games.pairing import pairs
from jotto_p2p.room.limits import PAIRING_SECONDS
from jotto_p2p.room.page.actions import Seek, Solve, Watch
from jotto_p2p.web.actions import Leave


def met(*meetings):
    return Counter(map(frozenset, meetings))


POINTS = {"a": 4, "b": 4, "c": 0, "d": 2}


def test_someone_new_comes_before_someone_near_in_points():
    waited = {"a": 3, "b": 2, "c": 1, "d": 0}
    assert pairs(waited, POINTS, met("ab"), "abcd") == [("a", "d"), ("b", "c")]


def test_two_who_have_met_wait_briefly_for_someone_new():
    for waited, expected in ((PAIRING_SECONDS - 1, []), (PAIRING_SECONDS, [("a", "b")])):
        assert pairs({"a": waited, "b": 0}, POINTS, met("ab"), "abc") == expected


def test_two_who_are_alone_are_paired_at_once():
    assert pairs({"a": 0, "b": 0}, POINTS, met("ab", "ab"), "ab") == [("a", "b")]


async def test_a_room_pairs_those_who_havent_met(evening):
    room = await evening()
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    await room.beat(ann, bea)
    for phone in (ann, bea, cy):
        await phone.do(Seek())
    assert cy.showing.opponent.name in ("Ann", "Bea")


async def test_a_room_pairs_the_nearest_in_points(evening):
    room = await evening()
    ann, bea, cy, dee = await room.enter("Ann", "Bea", "Cy", "Dee")
    await room.beat(ann, bea)
    await room.beat(dee, cy)
    for phone in (ann, cy, dee):  # Each is asleep when the next one asks.
        await phone.do(Seek())
        phone.sleep()
        await room.wait(1)
    for phone in (ann, cy, dee):
        phone.wake()
    await room.wait(0)
    assert ann.showing.opponent.name == "Dee"


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_game_that_was_called_off_counts_as_a_meeting(evening, restarts):
    room = await evening()
    ann, bea, _ = await room.enter("Ann", "Bea", "Cy")
    await ann.do(Seek()), await bea.do(Seek())
    assert '"mayCallOff":true' in ann.told and '"mayCallOff":true' in bea.told
    await ann.do(actions.Resign())
    await ann.do(Leave()), await bea.do(Leave())
    if restarts:
        await room.restart()
    await ann.do(Seek()), await bea.do(Seek())
    assert ann.showing.waiting and bea.showing.waiting


@pytest.mark.parametrize("meanwhile", ["watching", "solving"])
async def test_someone_who_waits_is_paired_whatever_they_do_meanwhile(evening, meanwhile):
    room = await evening()
    ann, _ = await room.game()
    cy, dee = await room.enter("Cy", "Dee")
    await cy.do(Seek())
    await cy.do(Watch(ann.showing.id) if meanwhile == "watching" else Solve())
    assert "still waiting" in cy.told
    await dee.do(Seek())
    assert cy.may(actions.Seal)
