from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.words import WordList, standard_list

words = st.text("abcde", min_size=3, max_size=3)
variants = st.builds(
    lambda d, p: replace(CLASSIC, length=3, distinct=d, placement=p), st.booleans(), st.booleans()
)
any_answer = st.builds(
    Score,
    st.integers(0, 4),
    st.none() | st.lists(st.integers(1, 4), max_size=3).map(tuple),
    st.booleans(),
)


@given(st.sets(words, min_size=1, max_size=60), variants, words, words, any_answer)
def test_the_words_that_fit_are_those_that_would_give_the_answer(listed, rules, guess, other, odd):
    word_list = WordList("few", sorted(listed))
    secrets = [word for word in word_list.words if word_list.allows_secret(word, rules)]
    start = Candidates.at_start(rules, word_list)
    assert start.words() == secrets
    for said in odd, *(score(guess, word, rules.placement) for word in (other, guess, guess[::-1])):
        fitting = [word for word in secrets if score(guess, word, rules.placement) == said]
        assert start.after(guess, said).words() == fitting


@given(st.data(), st.sampled_from([2, 5, 12]), st.booleans())
def test_assist_never_marks_a_letter_wrongly_and_misses_none(data, length, placement):
    rules, word_list = replace(CLASSIC, length=length, placement=placement), standard_list(length)
    pick = st.integers(0, len(word_list) - 1).map(word_list.words.__getitem__)
    secret, fitting = data.draw(pick), Candidates.at_start(rules, word_list)
    for guess in data.draw(st.lists(pick, min_size=3, max_size=12)):
        fitting = fitting.after(guess, score(guess, secret, placement))
        assert all(present == (letter in secret) for letter, present in fitting.certain().items())
    left = list(map(set, fitting.words()))
    assert fitting.certain().keys() == set("abcdefghijklmnopqrstuvwxyz") - (
        set.union(*left) - set.intersection(*left)
    )


def test_a_mark_is_contradicted_only_by_a_certainty():
    sheet = Sheet().marked({"a": "circled", "b": "crossed", "c": "circled", "d": "crossed"})
    assert sheet.contradicted({"a": False, "b": False, "d": True, "e": True}) == ["a", "d"]
