import re
from random import Random

import pytest

from jotto_p2p.coach.for_a_child import hint_for_a_child
from jotto_p2p.coach.hint_text import say_hint
from jotto_p2p.coach.kinds import StartsWith, WorthTesting
from jotto_p2p.computer import vocabulary
from jotto_p2p.core.game.deduction import Candidates, after_all
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list

TERMS = Terms(CLASSIC, standard_list(5))
SIMPLE = vocabulary.common(5, vocabulary.SIMPLE)


@pytest.mark.parametrize("secret", [*Random(1).sample(sorted(SIMPLE), 5), "pears", "zymic"])
def test_a_child_who_follows_short_hints_finds_the_word_by_simple_ones(secret):
    answers, earlier = [], []
    while not (answers and answers[-1][1].solved):
        fitting = set(after_all(Candidates.at_start(CLASSIC, TERMS.words), answers).words())
        for _ in range(2):
            earlier.append((len(answers), hint_for_a_child(TERMS, answers, Sheet(), earlier)))
            said = say_hint(earlier[-1][1], TERMS.alphabet)
            assert all(len(sentence.split()) <= 10 for sentence in said.split("."))
            assert not re.search(r"\d", said)
            assert ("second hint" in said) == (len(earlier) % 2 == 1)
        nudge, word = earlier[-2][1].advice, earlier[-1][1].advice.word
        assert isinstance(nudge, WorthTesting) or nudge == StartsWith(word[0])
        assert word in (fitting & SIMPLE or fitting)
        answers.append((word, score(word, secret, True)))
    assert len(answers) <= 16


def test_a_wrong_mark_comes_first_and_doesnt_hold_up_the_next_hint():
    answers = [("build", score("build", "pears", True))]
    sheet = Sheet().marked({"b": "circled"})
    first = hint_for_a_child(TERMS, answers, sheet, ())
    assert "marks is wrong" in say_hint(first, TERMS.alphabet)
    assert hint_for_a_child(TERMS, answers, sheet, ((1, first),)).advice.word in SIMPLE


def test_at_the_last_guess_the_first_hint_is_a_word_that_could_tie():
    answers = [(guess, score(guess, "dream", True)) for guess in ("horse", "madly", "trade")]
    word = hint_for_a_child(TERMS, answers, Sheet(), (), is_last_guess=True).advice.word
    assert word in after_all(Candidates.at_start(CLASSIC, TERMS.words), answers)
