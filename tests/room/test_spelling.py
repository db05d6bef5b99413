"""A spelling word, as a pupil's page is told it."""

import json

import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.room.page.actions import Solve
from jotto_p2p.web.actions import GiveName, Leave


@pytest.fixture
def pupil_at(evening):
    async def begin(*to_solve, words=None, **options):
        room = await evening(words=words or standard_list(5), to_solve=to_solve, **options)
        (ann,) = await room.enter("Ann")
        await ann.do(Solve())
        return ann

    return begin


def state(phone):
    return json.loads(phone.told)


def answers(phone):
    turns = state(phone)["board"]["columns"][0]["turns"]
    return [(turn["said"]["count"], turn["said"]["placed"]) for turn in turns]


def messages(phone):
    return " ".join(message["text"] for message in state(phone)["messages"])


@pytest.mark.parametrize(
    ("guess", "word", "answer", "said"),
    [
        ("SEPERATE", "separate", (7, None), "Nearly! SEP_RATE"),
        ("febuary", "february", (7, None), "Nearly! FEB_UARY"),
        ("wednesday", "necessary", (6, None), "WEDNESDAY: 6 of these letters are in the word."),
        ("recieve", "receive", (7, [1, 2, 3, 6, 7]), "Nearly! RECE_VE"),
        ("naive", "naïve", (4, None), "Nearly! NA_VE"),
        ("bitch", "batch", (4, None), "Nearly! B_TCH"),
        ("z", "lamp", (0, None), "Z is not in the word."),
        ("zoo", "lamp", (0, None), "ZOO: None of these letters is in the word."),
        ("oat", "lamp", (1, None), "OAT: 1 of these letters is in the word."),
        ("pmal", "lamp", (4, []), "PMAL has all the right letters, in the wrong order."),
        ("a", "lamp", (1, None), "A is in the word."),
    ],
)
async def test_any_letters_get_their_count(pupil_at, guess, word, answer, said):
    ann = await pupil_at(word)
    await ann.do(actions.Guess(guess))
    assert (answers(ann), messages(ann)) == ([answer], said) and word not in ann.told


async def test_nearly_shows_all_that_is_known_and_says_when_that_is_the_whole_word(pupil_at):
    ann = await pupil_at("february", "café")
    assert "Accents count" in messages(ann)
    if ann.word_to_solve == "café":
        await ann.do(actions.Resign())
        await ann.do(Solve())
    await ann.do(actions.Guess("febuary"))
    await ann.do(actions.Guess("februry"))
    assert messages(ann) == "Nearly! FEBRUARY You have all its letters. Now type it!"


async def test_short_guesses_get_no_places_and_outlast_a_resume(pupil_at):
    ann = await pupil_at("necessary")
    await ann.do(actions.Guess("cat"))
    await ann.do(actions.Guess("nec"))
    await ann.do(actions.Hint())
    await ann.do(actions.MarkLetters({"t": "crossed"}))
    before = state(ann)
    await ann.evening.restart()
    assert answers(ann) == [(2, None), (3, None)] and state(ann) == before
    assert before["marks"] == {"t": "crossed"} and not ann.evening.reported


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("CAT", "have already guessed"),
        ("lampers", "The word has"),
        ("", "hyphens or apostrophes"),
        ("=1+1", "hyphens or apostrophes"),
        ("ла", "only the letters"),
    ],
)
async def test_only_a_repeat_or_what_is_no_guess_at_all_is_refused(pupil_at, typed, reason):
    ann = await pupil_at("lamp")
    await ann.do(actions.Guess("cat"))
    with pytest.raises(Refused) as refusal:
        await ann.do(actions.Guess(typed))
    assert reason in str(refusal.value) and len(answers(ann)) == 1


async def test_a_hint_shows_a_letter_that_stays_until_there_are_no_more(pupil_at):
    ann = await pupil_at("lamp")
    assert "It has 4 letters" in messages(ann) and "teacher" in messages(ann)
    assert "Accents" not in messages(ann)
    await ann.do(actions.Hint())
    assert messages(ann).startswith("Hint: letter 1 is L.")
    await ann.do(actions.Guess("z"))
    assert "Hint" not in messages(ann) and "teacher" not in messages(ann)
    await ann.do(actions.Hint())
    spelling = state(ann)["spelling"]
    assert (spelling["shown"], spelling["spoken"], spelling["counted"]) == (
        "la__",
        "L A gap gap",
        [],
    )
    assert not ann.may(actions.Hint) and "To give up" in messages(ann)


@pytest.mark.parametrize(
    ("last", "headline", "how"),
    [
        (actions.Resign(), "This is the word", "You stopped after 1 guess and 1 hint."),
        (actions.Guess("lamp"), "You spelt it!", "It took 2 guesses and 1 hint."),
    ],
)
async def test_it_has_no_help_but_hints_and_ends_by_showing_the_letters_that_were_in(
    pupil_at, last, headline, how
):
    ann = await pupil_at("lamp", assist=True)
    await ann.do(actions.Guess("llz"))
    await ann.do(actions.Hint())
    assert not state(ann)["counts"] and not state(ann)["hasAssist"]
    await ann.do(last)
    ended = state(ann)
    assert ended["board"]["columns"][0]["target"]["word"] == "lamp"
    assert ended["spelling"]["counted"][0] == [True, False, False]
    assert (ended["board"]["outcome"]["headline"], ended["board"]["outcome"]["how"]) == (
        headline,
        how,
    )
    assert list(ended["allowed"]) == ["leave"] and not ended["messages"]


async def test_it_ends_at_the_limit_on_guesses(pupil_at, monkeypatch):
    monkeypatch.setattr(limits, "GUESSES", 2)
    ann = await pupil_at("lamp")
    await ann.do(actions.Guess("a"))
    await ann.do(actions.Guess("b"))
    assert ann.showing.their_word == "lamp"


async def test_nothing_tells_two_words_of_one_length_apart(pupil_at):
    ann = await pupil_at("naïve", "żółwi", "maple")
    states, ids = [], set()
    for _ in range(3):
        ids.add(ann.showing.id)
        told = json.loads(ann.told.replace(ann.showing.id, ""))
        del told["board"]["score"], told["allowed"]["leave"]  # How far she has come.
        states.append(told)
        await ann.do(actions.Resign())
        if ann.may(Solve):
            await ann.do(Solve())
    assert states == states[:1] * 3
    assert states[0]["wordTerms"]["keys"] == ["ïłóż", "qwertyuiop", "asdfghjkl", "zxcvbnm"]

    (bea,) = await ann.evening.enter("Bea")
    await bea.do(Solve())
    assert len(ids) == 3 and bea.showing.id not in ids


async def test_a_word_has_the_same_id_when_its_pupil_comes_back_to_it(pupil_at):
    ann = await pupil_at("lamp")
    first = ann.showing.id
    await ann.do(Leave())
    await ann.do(Solve())
    assert ann.showing.id == first


async def test_the_keys_are_laid_out_for_the_dictionary_and_gain_an_added_words_letters(pupil_at):
    swedish = WordList("sv", ("skäär", "såäös", "åskan"))
    ann = await pupil_at("öga", words=swedish)
    assert state(ann)["wordTerms"]["keys"] == ["rå", "asgköä", "n"]
    await ann.evening.type("/word", "idé")
    assert state(ann)["wordTerms"]["keys"] == ["é", "riå", "asdgköä", "n"]


@pytest.mark.parametrize("has_a_list", [True, False])
async def test_only_a_room_with_a_list_leads_with_solving(evening, has_a_list):
    room = await evening(record={"drawn": [] if has_a_list else [1]})
    phone = room.phone()
    assert ("hidden words to spell" in phone.told) == has_a_list
    await phone.do(GiveName("Ann"))
    await room.type("/word", "lamp")
    assert state(phone)["solvingIsFirst"] == ("any letters" in phone.told) == has_a_list


@pytest.mark.parametrize(
    ("guess", "word", "places", "said"),
    [
        ("truely", "truly", [3], "Take out the E."),
        ("tommorrow", "tomorrow", [3], "Take out the 2nd M."),
        ("fullfill", "fulfil", [3, 7], "Take out the 2nd L and the 4th L."),
        ("pmals", "lamp", [], "PMALS: 4 of these letters are in the word."),
    ],
)
async def test_a_guess_that_is_too_long_counts_and_is_no_anagram(
    pupil_at, guess, word, places, said
):
    ann = await pupil_at(word)
    await ann.do(actions.Guess(guess))
    await ann.evening.restart()
    assert answers(ann) == [(len(word), None)] and said in messages(ann)
    assert state(ann)["spelling"]["tooMany"] == [places] and not ann.evening.reported
