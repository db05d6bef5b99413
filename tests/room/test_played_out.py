"""A finder who doesn't answer the last guess: their opened word answers it."""

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.display.review import review_view
from jotto_p2p.room import wording
from jotto_p2p.room.limits import OPENING_SECONDS, PATIENCE_SECONDS
from jotto_p2p.room.marks.gathering import of_room
from jotto_p2p.room.page.actions import StartClock
from jotto_p2p.room.scoring.pooled_logs import audit_pool


async def runs_out_of_time(room, last_guess_is_right=False):
    """Fay finds the word and pockets her phone. Eve makes her last guess, and starts the clock."""
    fay, eve = await room.finder_and_other()
    fay.sleep()
    await eve.do(actions.Guess(fay.words[eve.showing.id] if last_guess_is_right else "build"))
    await room.wait(PATIENCE_SECONDS)
    await eve.do(StartClock())
    await room.wait(PATIENCE_SECONDS)
    return fay, eve


async def wakes(phone):
    phone.wake()
    await phone.open_words()


async def test_the_finder_wins_even_if_the_loser_never_opens_their_word(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room)
    await wakes(fay)
    assert room.points == {fay.name: 2, eve.name: 0}
    assert of_room(room.room.folder).grades.rankings == room.rankings


async def test_the_ending_says_why_and_shows_the_answer(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room)
    await eve.open_words()
    assert "No result yet" in eve.told and "word can answer it now" in eve.told
    await wakes(fay)
    assert "You win!" in fay.told and "answer comes from your word" in fay.told
    assert f"answer comes from {fay.name}'s word" in eve.told and "resigned" not in eve.told
    assert eve.showing.mine.turns[-1].said.count == 0
    assert f"{fay.name} wins" in (await review_view(eve.showing)).heading[0]


async def test_it_is_a_tie_if_the_last_guess_was_right(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room, last_guess_is_right=True)
    await wakes(fay)
    assert room.points == {}
    await eve.open_words()
    assert room.points == {fay.name: 1, eve.name: 1} and "It's a tie" in eve.told


async def test_a_last_guess_that_is_right_loses_if_its_own_word_stays_sealed(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room, last_guess_is_right=True)
    await wakes(fay)
    await room.wait(OPENING_SECONDS)
    assert room.points == {fay.name: 2, eve.name: 0}


async def test_a_finder_whose_word_stays_sealed_has_no_result_until_they_open_it(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room)
    await eve.open_words()
    assert room.points == {}
    await room.wait(OPENING_SECONDS)
    assert room.points == {} and room.rankings.awaited == (fay.name,)
    assert not wording.places(fay.name, room.room.overview)  # Nobody is told that they have none.
    await wakes(fay)
    assert room.points == {fay.name: 2, eve.name: 0}


async def test_a_finder_who_lied_earlier_still_forfeits(evening):
    room = await evening()
    fay, eve = await room.game()
    await fay.do(actions.Guess("moist"))
    await eve.answer()
    await eve.do(actions.Guess(fay.word))
    await fay.do(actions.Answer(4))  # As the other of CRANE and OCEAN would answer.
    await fay.do(actions.Guess(eve.word))
    await eve.answer()
    await eve.do(actions.Guess("build"))
    await room.type("/end", "/end")
    for phone in (fay, eve):
        await phone.open_words()
    assert room.points == {fay.name: 0, eve.name: 2}


async def test_loose_logs_count_it_as_a_resignation(evening):
    room = await evening()
    fay, eve = await runs_out_of_time(room)
    await eve.open_words()
    await wakes(fay)
    (result,) = audit_pool([room.room.folder.logs]).results.values()
    assert result.winner == eve.showing.me.key


async def test_resign_isnt_offered_while_the_last_answer_is_owed(evening):
    room = await evening()
    fay, eve = await room.finder_and_other()
    assert fay.may(actions.Resign)
    await eve.do(actions.Guess("build"))
    assert not fay.may(actions.Resign) and eve.may(actions.Resign)


@pytest.mark.parametrize("found", [True, False])
async def test_any_other_resignation_loses(evening, found):
    room = await evening()
    first, second = await (room.finder_and_other() if found else room.game())
    if not found:
        for guesser, owner in ((first, second), (second, first)):
            await guesser.do(actions.Guess("build"))
            if owner is second:
                await owner.answer()
    await first.do(actions.Resign())
    for phone in (first, second):
        await phone.open_words()
    assert room.points == {first.name: 0, second.name: 2}


async def test_a_finder_is_told_to_keep_the_page_awake_and_the_other_what_is_waited_for(evening):
    room = await evening()
    fay, eve = await room.finder_and_other()
    assert "Keep this page awake" in fay.told and "awake" not in eve.told
    name = fay.name
    fay.sleep()
    await eve.do(actions.Guess("build"))
    assert "one last guess" not in eve.told and f"waits for {name}'s answer" in eve.told
