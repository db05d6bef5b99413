from collections import Counter

from jotto_p2p.control import actions
from jotto_p2p.limits import PAIRING_SECONDS
from jotto_p2p.room.pairing import Waiter, pairs


def met(*meetings):
    return Counter(map(frozenset, meetings))


def test_someone_new_comes_before_someone_near_in_points():
    waiting = [Waiter("a", 4, 3), Waiter("b", 4, 2), Waiter("c", 0, 1), Waiter("d", 2, 0)]
    assert pairs(waiting, met("ab"), "abcd") == [("a", "d"), ("b", "c")]


def test_two_who_have_met_wait_briefly_for_someone_new():
    for waited, expected in ((PAIRING_SECONDS - 1, []), (PAIRING_SECONDS, [("a", "b")])):
        assert pairs([Waiter("a", 0, waited), Waiter("b", 0, 0)], met("ab"), "abc") == expected


def test_two_who_are_alone_are_paired_at_once():
    assert pairs([Waiter("a", 0, 0), Waiter("b", 0, 0)], met("ab", "ab"), "ab") == [("a", "b")]


async def test_a_room_pairs_those_who_havent_met(evening):
    room = evening()
    ann, bea, cy = await room.enter("Ann", "Bea", "Cy")
    await room.beat(ann, bea)
    for phone in (ann, bea, cy):
        await phone.do(actions.Seek())
    assert cy.showing.opponent.name in ("Ann", "Bea")


async def test_a_room_pairs_the_nearest_in_points(evening):
    room = evening()
    ann, bea, cy, dee = await room.enter("Ann", "Bea", "Cy", "Dee")
    await room.beat(ann, bea)
    await room.beat(dee, cy)
    for phone in (ann, cy, dee):  # Each is asleep when the next one asks.
        await phone.do(actions.Seek())
        phone.sleep()
        await room.wait(1)
    for phone in (ann, cy, dee):
        phone.wake()
    await room.wait(0)
    assert ann.showing.opponent.name == "Dee"
