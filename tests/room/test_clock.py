"""Each rule of keeping time, just before and just at its limit."""

import pytest

from jotto_p2p.control import actions
from jotto_p2p.control.parts import Stage
from jotto_p2p.limits import PATIENCE_SECONDS, RESERVE_SECONDS
from jotto_p2p.room.clock import Clock


async def lasts(evening, phone, seconds):
    await evening.wait(seconds - 1)
    assert phone.showing.stage is Stage.PLAYING
    await evening.wait(1)
    assert phone.showing.stage > Stage.PLAYING


async def test_running_out_resigns_and_the_winners_word_is_checked(evening):
    room = await evening(clock=20)
    slow, other = await room.game()
    assert slow.view.countdown == other.view.countdown and slow.view.countdown.running
    await lasts(room, slow, 20)
    assert f"{slow.name} ran out of time" in other.told and "You ran out of time" in slow.told
    assert "resigned" not in slow.told and room.points == {}
    slow.sleep()
    await other.open_words()
    assert room.points[other.name] == 2


async def test_each_move_has_its_own_time(evening):
    room = await evening(clock=20)
    first, second = await room.game()
    await room.wait(19)
    await first.do(actions.Guess("build"))
    await room.wait(19)
    await second.answer()
    await lasts(room, first, 20)
    assert first.showing.board.verdict.stopped == (second.showing.seat,)


async def test_running_out_before_both_words_are_sealed_calls_the_game_off(evening):
    room = await evening(clock=20)
    ann, bea = await room.enter("Ann", "Bea")
    await ann.do(actions.Seek()), await bea.do(actions.Seek())
    await ann.seal("crane")
    await lasts(room, ann, 20)
    assert ann.showing.board.verdict.ending == "called-off" and not ann.view.owed
    assert "Bea didn't choose a word in time" in ann.told


async def test_the_reserve_covers_wifi_that_is_lost_on_ones_own_turn(evening):
    room = await evening(clock=45)
    first, second = await room.game()
    await room.wait(5)
    first.sleep()
    await room.wait(50)
    assert second.view.countdown.is_reserve and second.view.countdown.running
    first.wake()
    await lasts(room, second, 40)


async def test_the_reserve_covers_the_seconds_before_the_room_notices(evening):
    room = await evening(clock=5)
    first, second = await room.game()
    first.is_silent = True
    await room.wait(10)
    first.sleep()
    await lasts(room, second, RESERVE_SECONDS - 10 + 5)


async def test_the_reserve_is_for_the_whole_game(evening):
    room = await evening(clock=5)
    first, second = await room.game()
    first.sleep()
    await room.wait(110)
    first.wake()
    await first.do(actions.Guess("build"))
    await second.answer()
    first.sleep()
    await second.do(actions.Guess("build"))
    await lasts(room, second, RESERVE_SECONDS - 110 + 5)


async def test_a_page_that_falls_silent_and_then_moves_gains_no_time(evening):
    room = await evening(clock=5)
    first, second = await room.game()
    first.is_silent = True
    await room.wait(9)
    first.connected.heard_from()
    await room.wait(0)
    assert second.showing.board.verdict.stopped == (first.showing.seat,)


async def test_time_stands_still_while_both_are_away(evening):
    room = await evening(clock=20)
    first, second = await room.game()
    await room.wait(5)
    first.sleep(), second.sleep()
    await room.wait(300)
    first.wake()
    await lasts(room, first, 15)


@pytest.mark.parametrize("pause", ["asleep", "shut"])
async def test_a_move_gets_its_whole_time_again_after_the_room_was(evening, pause):
    room = await evening(clock=20)
    first, _ = await room.game()
    await room.wait(15)
    room.time += 1000
    await (room.restart() if pause == "shut" else room.wait(0))
    await lasts(room, first, 20)


async def test_with_no_clock_one_who_has_found_the_word_starts_it_and_wins(evening):
    room = await evening()
    finder, staller = await room.game()
    await finder.do(actions.Guess(staller.word))
    await staller.answer()
    finder.sleep()  # The wait counts all the same.
    await room.wait(PATIENCE_SECONDS - 1)
    finder.wake()
    assert not finder.may(actions.StartClock) and not finder.view.countdown
    await room.wait(1)
    await finder.do(actions.StartClock())
    assert finder.view.countdown == staller.view.countdown and staller.view.countdown.running
    staller.sleep()  # There is no reserve.
    await lasts(room, finder, PATIENCE_SECONDS)
    await finder.open_words()
    assert room.points[finder.name] == 2


async def test_a_started_clock_is_for_that_move_alone(evening):
    room = await evening()
    first, second = await room.game()
    await first.do(actions.Guess("build"))
    await room.wait(PATIENCE_SECONDS)
    await first.do(actions.StartClock())
    await second.answer()
    await room.wait(3 * PATIENCE_SECONDS)
    assert first.showing.stage is Stage.PLAYING and not first.view.countdown


async def test_a_player_who_owes_the_move_cant_start_the_clock(evening):
    room = await evening()
    mover, _ = await room.game()
    await room.wait(2 * PATIENCE_SECONDS)
    assert not mover.may(actions.StartClock)


def test_a_pause_neither_takes_time_nor_gives_it():
    clock = Clock(30)
    for now, paused in [(0, False), (4, True), (100, False)]:
        clock.update(now, {"host": "a guess"}, ["host", "guest"], paused)
    assert clock.countdown_for("host", 100).seconds == 126
