"""Why a room ended a game, and what becomes of a word that is never opened."""

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.display.review import review_view
from jotto_p2p.room.limits import OPENING_SECONDS, RESERVE_SECONDS
from jotto_p2p.room.marks.gathering import of_room
from jotto_p2p.room.page.actions import Watch
from jotto_p2p.room.scoring.pooled_logs import audit_pool
from jotto_p2p.web.actions import GiveName, Leave


async def tie(room):
    first, second = await room.game()
    for guesser, owner in ((first, second), (second, first)):
        await guesser.do(actions.Guess(owner.word))
        await owner.answer()
    return first, second


async def come_back_on_a_new_browser(room, phone):
    name = phone.name
    phone.sleep()
    again = room.phone()
    await again.do(GiveName(name))
    await room.type("yes")
    return again


async def test_a_liar_who_finds_the_word_and_never_opens_their_own_gets_nothing(evening):
    room = await evening()
    honest, liar = await room.game()
    await honest.do(actions.Guess(liar.word))
    await liar.do(actions.Answer(4))  # As the other of CRANE and OCEAN would answer.
    await liar.do(actions.Guess(honest.word))
    await honest.answer()
    await honest.open_words()
    await room.wait(OPENING_SECONDS)
    assert room.points == {} and "No result yet" in honest.told
    assert not audit_pool([room.room.folder.logs]).results
    await liar.open_words()
    assert room.points == {honest.name: 2, liar.name: 0} and "You win by forfeit!" in honest.told


async def test_one_who_ties_and_never_opens_their_word_loses(evening):
    room = await evening()
    honest, hiding = await tie(room)
    await honest.open_words()
    await room.wait(OPENING_SECONDS - 1)
    assert room.points == {} and "No result yet" in honest.told
    await room.wait(1)
    assert room.points == {honest.name: 2, hiding.name: 0} and "You win!" in honest.told


async def test_a_word_that_comes_late_is_still_taken(evening):
    room = await evening()
    prompt, late = await tie(room)
    await prompt.open_words()
    await room.wait(OPENING_SECONDS)
    await room.restart()
    assert room.points[prompt.name] == 2
    await late.open_words()
    assert room.points == {prompt.name: 1, late.name: 1} and "It's a tie" in prompt.told


async def test_a_word_that_is_owed_when_the_room_shuts_is_noted(evening):
    room = await evening()
    prompt, _ = await tie(room)
    await prompt.open_words()
    room.room.shut()
    leader = of_room(room.room.folder).grades.rankings.games[0]
    assert (leader.name, leader.points) == (prompt.name, 2)


async def test_one_who_resigned_gains_nothing_from_an_unopened_word(evening):
    room = await evening()
    loser, winner = await room.game()
    await loser.do(actions.Resign())
    await loser.open_words()
    again = await come_back_on_a_new_browser(room, winner)
    assert room.points == {} and "No result." in again.told
    assert "Your word was never opened" in again.told


async def test_one_who_comes_back_without_their_word_is_told_who_has_the_points(evening):
    room = await evening()
    other, gone = await tie(room)
    await other.open_words()
    again = await come_back_on_a_new_browser(room, gone)
    assert room.points[other.name] == 2 and f"{other.name} wins." in again.told


async def test_a_loss_on_time_is_told_after_a_resume_to_a_phone_that_slept(evening):
    room = await evening(clock=5)
    slept, other = await room.game()
    slept.sleep()
    await room.wait(130)
    await other.open_words()
    await other.do(Leave())
    await room.restart()
    slept.wake()
    assert "You ran out of time" in slept.told


async def test_a_removal_is_told_after_a_resume_to_a_phone_that_slept(evening):
    room = await evening()
    (rude,) = await room.enter("Rude")
    rude.sleep()
    await room.type("/remove Rude")
    await room.restart()
    rude.wake()
    assert "were removed from" in rude.view.problem


async def test_removing_a_winner_keeps_the_reason_and_takes_the_name_away(evening):
    room = await evening(clock=5)
    loser, winner = await room.game()
    await loser.do(actions.Guess("build"))
    await winner.answer()
    await winner.do(actions.Guess("build"))
    await room.wait(5 + RESERVE_SECONDS)
    await winner.open_words()
    name = winner.name
    await room.type(f"/remove {name}")
    shared = (await review_view(loser.showing)).lines_to_share(charts=False)
    assert "You ran out of time" in loser.told and name not in loser.told + str(shared)


@pytest.mark.parametrize("restarts", [False, True])
async def test_a_watcher_is_told_the_true_reason(evening, restarts):
    room = await evening(clock=5)
    slow, _ = await room.game()
    (watcher,) = await room.enter("Cy")
    await watcher.do(Watch(slow.showing.id))
    await room.wait(5 + RESERVE_SECONDS)
    if restarts:
        await room.restart()
    assert f"{slow.name} ran out of time" in watcher.told and "resigned" not in watcher.told


async def test_an_ending_says_whose_word_is_waited_for_and_never_asks_for_ones_own(evening):
    room = await evening()
    awake, asleep = await tie(room)
    name = asleep.name
    asleep.sleep()
    await room.wait(0)
    assert "You have yet" not in awake.told and "Checking the answers" in awake.told
    await awake.open_words()
    assert "Checking" not in awake.told and f"{name}'s phone is asleep" in awake.told
