"""Each rule of keeping time, just before and just at its limit."""

from jotto_p2p.control import actions
from jotto_p2p.control.parts import Stage
from jotto_p2p.limits import ABSENCE_SECONDS


async def lasts(evening, phone, seconds):
    await evening.wait(seconds - 1)
    assert phone.showing.stage is Stage.PLAYING
    await evening.wait(1)
    assert phone.showing.stage > Stage.PLAYING


async def test_running_out_resigns_and_the_winners_word_is_checked(evening):
    room = evening(clock=20)
    slow, other = await room.game()
    assert slow.view.countdown == other.view.countdown and slow.view.countdown.running
    await lasts(room, slow, 20)
    assert "ran out of time" in other.told and "resigned" not in slow.told and room.points == {}
    slow.sleep()
    await other.open_words()
    assert room.points[other.showing.me.name] == 2


async def test_each_move_has_its_own_time(evening):
    room = evening(clock=20)
    first, second = await room.game()
    await room.wait(19)
    await first.do(actions.Guess("build"))
    await room.wait(19)
    await second.answer()
    await lasts(room, first, 20)
    assert first.showing.board.verdict.stopped == (second.showing.seat,)


async def test_running_out_before_both_words_are_sealed_calls_the_game_off(evening):
    room = evening(clock=20)
    ann, bea = await room.enter("Ann", "Bea")
    await ann.do(actions.Seek()), await bea.do(actions.Seek())
    await ann.seal("crane")
    await lasts(room, ann, 20)
    assert ann.showing.board.verdict.ending == "called-off" and not ann.view.owed


async def test_a_phone_that_locked_while_waiting_has_its_time_from_when_it_wakes(evening):
    room = evening(clock=20)
    first, second = await room.game()
    second.sleep()
    await first.do(actions.Guess("build"))
    await room.wait(100)
    second.wake()
    await lasts(room, first, 20)


async def test_its_clock_starts_anyway_after_two_minutes(evening):
    room = evening(clock=20)
    first, second = await room.game()
    second.sleep()
    await first.do(actions.Guess("build"))
    await lasts(room, first, ABSENCE_SECONDS + 20)


async def test_time_stands_still_while_both_are_away_or_the_room_is_shut(evening):
    room = evening(clock=20)
    first, second = await room.game()
    await room.wait(5)
    first.sleep(), second.sleep()
    await room.wait(300)
    second.wake()
    await room.wait(14)
    room.time += 1000  # The laptop's lid was closed.
    await room.wait(1)
    room.kill()
    room.time += 1000
    await room.resume()
    first.wake()
    await lasts(room, first, 20)


async def test_without_a_clock_a_game_can_be_claimed_after_two_minutes_away(evening):
    room = evening()
    gone, other = await room.game()
    await room.wait(300)
    gone.sleep()
    await room.wait(ABSENCE_SECONDS - 1)
    assert not other.may(actions.Claim)
    await room.wait(1)
    await other.do(actions.Claim())
    await other.open_words()
    assert room.points[other.showing.me.name] == 2


async def test_a_player_who_owes_the_move_cant_claim(evening):
    room = evening()
    mover, gone = await room.game()
    gone.sleep()
    await room.wait(ABSENCE_SECONDS + 1)
    assert not mover.may(actions.Claim)
