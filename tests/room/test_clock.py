"""Each rule of keeping time, just before and just at its limit."""

from unittest import mock

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.room.games.clock import Clock, Countdown
from jotto_p2p.room.limits import PATIENCE_SECONDS, RESERVE_SECONDS
from jotto_p2p.room.page.actions import Seek, StartClock
from jotto_p2p.web.shapes import Running, Stopped
from jotto_p2p.web.site import TryLater


async def lasts(evening, phone, seconds):
    await evening.wait(seconds - 1)
    assert phone.showing.stage is Stage.PLAYING
    await evening.wait(1)
    assert phone.showing.stage > Stage.PLAYING


async def test_running_out_resigns_and_the_winners_word_is_checked(evening):
    room = await evening(clock=20)
    slow, other = await room.game()
    assert slow.view.countdown == other.view.countdown and slow.view.countdown.time == Running(
        room.time + 20
    )
    await lasts(room, slow, 20 + RESERVE_SECONDS)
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
    await lasts(room, first, 20 + RESERVE_SECONDS)
    assert first.showing.board.verdict.stopped == (second.showing.seat,)


async def test_running_out_before_both_words_are_sealed_calls_the_game_off(evening):
    room = await evening(clock=20)
    ann, bea = await room.enter("Ann", "Bea")
    await ann.do(Seek()), await bea.do(Seek())
    await ann.seal("crane")
    await lasts(room, ann, 20 + RESERVE_SECONDS)
    assert ann.showing.board.verdict.ending == "called-off" and not ann.view.owed
    assert "Bea didn't choose a word in time" in ann.told


async def test_a_guess_that_an_outage_holds_up_past_the_deadline_counts(evening):
    room = await evening(clock=30)
    first, second = await room.game()
    await room.wait(31)  # It was entered after 25 seconds, and the room noticed no outage.
    await first.do(actions.Guess("build"))
    assert second.may(actions.Answer)


@pytest.mark.parametrize("phone", ["in reach", "away"])
async def test_the_reserve_runs_once_the_moves_time_is_spent_wherever_the_phone_is(evening, phone):
    room = await evening(clock=45)
    first, second = await room.game()
    if phone == "away":
        first.sleep()
    await room.wait(44)
    assert second.view.countdown == Countdown(
        second.showing.their_seat, Running(room.time + 1), False
    )
    await room.wait(1)
    assert second.view.countdown.is_reserve
    assert second.view.countdown.time == Running(room.time + RESERVE_SECONDS)
    await lasts(room, second, RESERVE_SECONDS)


async def test_the_reserve_is_for_the_whole_game(evening):
    room = await evening(clock=5)
    first, second = await room.game()
    await room.wait(5 + 110)
    await first.do(actions.Guess("build"))
    await second.answer()
    await second.do(actions.Guess("build"))
    await lasts(room, second, 5 + RESERVE_SECONDS - 110)


async def test_the_reserve_is_whole_again_after_a_resume(evening):
    room = await evening(clock=5)
    first, second = await room.game()
    await room.wait(5 + 110)
    await first.do(actions.Guess("build"))
    await room.restart()
    await second.answer()
    await second.do(actions.Guess("build"))
    await lasts(room, second, 5 + RESERVE_SECONDS)


async def test_time_that_was_used_before_a_pause_is_charged_once(evening):
    room = await evening(clock=20)
    first, _ = await room.game()
    for _ in range(3):
        await room.wait(4)
        await room.type("/pause")
        await room.wait(50)
        await room.type("/start")
    await lasts(room, first, 20 - 3 * 4 + RESERVE_SECONDS)


async def test_in_a_pause_the_phones_show_the_time_that_is_left(evening):
    room = await evening(clock=20)
    first, _ = await room.game()
    await room.wait(4)
    await room.type("/pause")
    await room.wait(50)
    assert first.view.countdown.time == Stopped(16)


async def test_time_stands_still_while_both_are_away(evening):
    room = await evening(clock=20)
    first, second = await room.game()
    await room.wait(5)
    first.sleep(), second.sleep()
    await room.wait(300)
    first.wake()
    await lasts(room, first, 15 + RESERVE_SECONDS)


@pytest.mark.parametrize("pause", ["asleep", "shut"])
async def test_a_move_gets_its_whole_time_again_after_the_room_was(evening, pause):
    room = await evening(clock=20)
    first, _ = await room.game()
    await room.wait(15)
    room.time += 1000
    await (room.restart() if pause == "shut" else room.wait(0))
    await lasts(room, first, 20 + RESERVE_SECONDS)


async def test_with_no_clock_one_who_has_found_the_word_starts_it_and_wins(evening):
    room = await evening()
    finder, staller = await room.game()
    await finder.do(actions.Guess(staller.word))
    await staller.answer()
    finder.sleep()  # The wait counts all the same.
    await room.wait(PATIENCE_SECONDS - 1)
    finder.wake()
    assert not finder.may(StartClock) and not finder.view.countdown
    await room.wait(1)
    await finder.do(StartClock())
    assert (
        finder.view.countdown == staller.view.countdown
        and staller.view.countdown.time == Running(room.time + PATIENCE_SECONDS)
    )
    staller.sleep()  # There is no reserve.
    await lasts(room, finder, PATIENCE_SECONDS)
    await finder.open_words()
    assert room.points[finder.name] == 2


async def test_a_started_clock_is_for_that_move_alone(evening):
    room = await evening()
    first, second = await room.game()
    await first.do(actions.Guess("build"))
    await room.wait(PATIENCE_SECONDS)
    await first.do(StartClock())
    await second.answer()
    await room.wait(3 * PATIENCE_SECONDS)
    assert first.showing.stage is Stage.PLAYING and not first.view.countdown


async def test_a_player_who_owes_the_move_cant_start_the_clock(evening):
    room = await evening()
    mover, _ = await room.game()
    await room.wait(2 * PATIENCE_SECONDS)
    assert not mover.may(StartClock)


def test_a_pause_neither_takes_time_nor_gives_it():
    clock = Clock(30)
    for now, paused in [(0, False), (4, True), (100, False)]:
        clock.update(now, {"host": "a guess"}, True, paused)
    assert clock.countdown_for("host", 100).time == Running(126)


async def test_a_move_gets_its_whole_time_again_after_the_room_couldnt_save(evening):
    room = await evening(clock=20)
    first, _ = await room.game()
    await room.wait(15)
    with mock.patch("os.fsync", side_effect=OSError(28, "Full")), pytest.raises(TryLater):
        await first.do(actions.Guess("build"))
    while room.console.view.problems or not first.view.countdown:
        await room.wait(1)
    await lasts(room, first, 20 + RESERVE_SECONDS)


async def test_a_player_is_told_in_words_that_their_clock_was_started(evening):
    room = await evening()
    slow, waiting = await room.game()
    await room.wait(PATIENCE_SECONDS)
    await waiting.do(StartClock())
    assert f"{waiting.name} started the clock" in slow.told
    assert "started the clock" not in waiting.told


async def test_nobody_is_said_to_have_started_a_rooms_own_clock(evening):
    first, _ = await (await evening(clock=30)).game()
    assert "started the clock" not in first.told


@pytest.mark.parametrize(("clock", "may_be_running"), [(20, True), (None, False)])
async def test_a_phone_out_of_reach_is_told_that_time_may_run_only_if_it_can(
    evening, clock, may_be_running
):
    room = await evening(clock=clock)
    first, _ = await room.game()
    assert ("Your time may be running" in first.told) == may_be_running
