import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.words import WordList, standard_list
from protocol.make_vectors import SIXTY_FOUR

alphabets = st.shared(st.sampled_from(["abcde", "aäbß", "иймıi", SIXTY_FOUR]))
words = alphabets.flatmap(lambda letters: st.text(letters, min_size=3, max_size=3))
variants = st.builds(
    lambda d, p: replace(CLASSIC, length=3, distinct=d, placement=p), st.booleans(), st.booleans()
)
any_answer = st.builds(
    Score,
    st.integers(0, 4),
    st.none() | st.lists(st.integers(1, 4), max_size=3).map(tuple),
    st.booleans(),
)


@given(st.lists(words, min_size=2, max_size=40), st.sets(words, max_size=9), variants, any_answer)
def test_the_words_that_fit_are_those_that_would_give_the_answer(listed, only, rules, odd):
    word_list = WordList("few", tuple(sorted(set(listed))))
    word_list = word_list.with_secrets(only) if only else word_list
    guess, other = listed[:2]
    secrets = [word for word in word_list.words if word_list.allows_secret(word, rules)]
    start = Candidates.at_start(rules, word_list)
    assert start.words() == secrets
    for said in odd, *(score(guess, word, rules.placement) for word in (other, guess, guess[::-1])):
        fitting = [word for word in secrets if score(guess, word, rules.placement) == said]
        left = start.after(guess, said)
        assert left.words() == fitting
        having = {c: {c in word for word in fitting} for c in word_list.alphabet.letters}
        assert left.certain() == {c: seen.pop() for c, seen in having.items() if len(seen) == 1}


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


def test_marks_in_any_alphabet_can_be_saved():
    sheet = Sheet().marked({"a": "circled", "й": "crossed", "ß": "circled"})
    assert msgspec.json.decode(msgspec.json.encode(sheet), type=Sheet) == sheet
