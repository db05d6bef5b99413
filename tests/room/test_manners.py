"""What keeps a room fit for children."""

import pytest

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.room.manners import is_doubtful, vulgar_words
from jotto_p2p.room.page.actions import ChangeName, Seek, Solve
from jotto_p2p.room.page.views import MemberView
from jotto_p2p.web.actions import GiveName
from tests.room.support.rooms import as_told


@pytest.mark.parametrize("name", ["Dick", "big SHIT 2", "s h i t", "shit99", "Lynch"])
def test_a_name_with_a_vulgar_word_in_it_is_doubtful(name):
    assert is_doubtful(name)


@pytest.mark.parametrize("name", ["FuckYou", "fuckyou", "BigShit", "Sh1t", "Mr.Sh!t", "s.h.i.t"])
def test_a_vulgar_word_in_disguise_makes_a_name_doubtful(name):
    assert is_doubtful(name)


@pytest.mark.parametrize("name", ["Dickens", "Cassie", "Scunthorpe", "Harshita", "McCoy", "Zoë 5"])
def test_a_real_name_with_a_vulgar_word_inside_it_isnt_doubtful(name):
    assert not is_doubtful(name)


async def test_a_doubtful_name_waits_for_a_yes_that_goes_by_its_code(evening):
    room = await evening()
    rude, dick = await room.enter("Shit", "Dick")
    assert "Shit" not in as_told(room.wall.view)
    assert rude.view.code in room.console.view.question.text and rude.view.code != dick.view.code
    await room.type("no", "yes")
    assert dick.name == "Dick" and not isinstance(rude.view, MemberView)
    await rude.do(GiveName("Sam"))
    await rude.do(ChangeName())
    await rude.do(GiveName("Sam Shit"))
    assert "to be called" in room.console.view.question.text and rude.name == "Sam"


async def test_a_browser_that_was_removed_waits_for_a_yes_whatever_name_it_gives(evening):
    room = await evening()
    (phone,) = await room.enter("Trouble")
    await room.type("/remove Tr")
    await phone.do(GiveName("Angel"))
    assert "with their results" in room.console.view.question.text
    await room.type("yes")
    assert phone.name == "Angel"


async def test_a_vulgar_guess_is_refused_until_only_vulgar_words_fit(evening):
    room = await evening(words=standard_list(5))
    honest, altered = await room.enter("Ann", "Bea")
    for phone in (honest, altered):
        await phone.do(Seek())
    await honest.seal("ocean")
    await altered.seal("bitch")

    async def take_turn(phone, other, word):
        await phone.do(actions.Guess(word))
        await other.answer()

    if altered.may(actions.Guess):
        await take_turn(altered, honest, "aback")
    with pytest.raises(Refused) as refusal:
        await honest.do(actions.Guess("bitch"))
    assert "word isn't allowed" in str(refusal.value)
    narrowing = ("batch", "botch", "witch", "birch", "habit")
    for mine, theirs in zip(narrowing, ("dummy", "fully", "jumpy", "muddy", "puppy"), strict=True):
        await take_turn(honest, altered, mine)
        await take_turn(altered, honest, theirs)
    await honest.do(actions.Guess("bitch"))
    assert honest.showing.mine.turns[-1].guess == "bitch"


async def test_assist_lists_a_vulgar_word_as_stars(evening):
    room = await evening(
        words=standard_list(5), to_solve=("batch",), record={"drawn": [1]}, assist=True
    )
    solver, *players = await room.enter("Ann", "Bea", "Cy")
    await solver.do(Solve())
    for phone in players:
        await phone.do(Seek())
    for phone in players:
        await phone.seal("batch")
    first, second = sorted(players, key=lambda phone: not phone.may(actions.Guess))
    for guess in ("botch", "chest", "bench"):
        await solver.do(actions.Guess(guess))
        for phone, other in ((first, second), (second, first)):
            await phone.do(actions.Guess(guess))
            await other.answer()
    for phone in (solver, *players):
        assert phone.showing.assist.few == ("batch", "*****", "butch", "notch")
        assert "bitch" not in as_told(phone.view)


def test_a_vulgar_word_is_refused_as_a_secret_only_with_the_standard_list():
    assert "bitch" in vulgar_words(Terms(CLASSIC, standard_list(5)))
    assert vulgar_words(Terms(CLASSIC, WordList("own", ("bitch", "horse")))) == []
