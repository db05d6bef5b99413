from itertools import product
from random import Random
from statistics import mean

import numpy as np
import pytest
from msgspec.structs import replace

from jotto_p2p.bot import ranking, vocabulary
from jotto_p2p.bot.levels import Strategy
from jotto_p2p.bot.solver import Solver
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import score
from jotto_p2p.game.words import WordList, standard_list

LEVELS = ["easy", "medium", "hard"]
# Anagrams, repeated letters, and words that share nothing with the others.
WORDS = """spare spear parse pears reaps pares apers least steal stale tales slate llama mamma sassy
sills spell horse shore fuzzy vivid queue onion added dread"""
SMALL = WordList("small", sorted(WORDS.split()))
VARIANTS = [replace(CLASSIC, distinct=d, placement=p) for d, p in product([False, True], repeat=2)]


def guesses_for(secret, strategy, placement=True):
    answers = []
    while not (answers and answers[-1][1].solved):
        guess = strategy.guess(answers)
        assert guess not in dict(answers)
        answers.append((guess, score(guess, secret, placement)))
    return [guess for guess, _ in answers]


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_it_finds_every_word_of_a_small_list(level, rules):
    strategy = Strategy(level, rules, SMALL, Random(1))
    for secret in Candidates.at_start(rules, SMALL).words():
        assert all(guess in SMALL for guess in guesses_for(secret, strategy, rules.placement))
    assert SMALL.allows_secret(strategy.secret(), rules)


@pytest.mark.parametrize("level", LEVELS)
def test_a_list_of_one_word(level):
    strategy = Strategy(level, CLASSIC, WordList("one", ["horse"]), Random(1))
    assert (strategy.secret(), guesses_for("horse", strategy)) == ("horse", ["horse"])


@pytest.mark.parametrize(("level", "length"), list(product(LEVELS, [2, 12])))
def test_its_secrets_are_everyday_words_and_it_finds_obscure_ones(level, length):
    words = standard_list(length)
    strategy = Strategy(level, replace(CLASSIC, length=length, distinct=True), words, Random(1))
    secret = strategy.secret()
    assert secret in vocabulary.common(length, vocabulary.EVERYDAY) and len(set(secret)) == length
    obscure = {2: "qi", 12: "bluestocking"}[length]
    assert guesses_for(obscure, strategy)[-1] == obscure


@pytest.mark.parametrize("level", LEVELS)
def test_a_vulgar_word_is_guessed_only_when_nothing_else_fits(level):
    rules, words = replace(CLASSIC, length=3), standard_list(3)
    fitting = Candidates.at_start(rules, words)
    for guess in guesses_for("tit", Strategy(level, rules, words, Random(1))):
        assert guess not in vocabulary.vulgar() or not vocabulary.polite(fitting.words())
        fitting = fitting.after(guess, score(guess, "tit", True))


def test_the_levels_are_in_order():
    words = WordList("some", standard_list(5).words[::120])
    means = []
    for level in LEVELS:
        strategy = Strategy(level, CLASSIC, words, Random(1))
        means.append(mean(len(guesses_for(secret, strategy)) for secret in words.words[::5]))
    assert means[0] > means[1] > means[2]


@pytest.mark.parametrize("rules", VARIANTS, ids=str)
def test_solving_all_is_one_strategy_that_sees_only_answers(rules):
    solver, secrets = Solver(rules, SMALL), Candidates.at_start(rules, SMALL).words()
    lines, reply_to = list(solver.solve(secrets)), {}
    assert sorted(line[-1] for line in lines) == secrets
    for line in lines:
        for turn, guess in enumerate(line):
            heard = tuple(score(earlier, line[-1], rules.placement) for earlier in line[:turn])
            assert reply_to.setdefault(heard, guess) == guess
    assert list(solver.solve(secrets, only="pears")) == [
        line for line in lines if line[-1] == "pears"
    ]


def test_looking_ahead_beats_the_greedy_choice():
    words = WordList("some", standard_list(5).words[::60])
    solver = Solver(CLASSIC, words)
    searched = sum(map(len, solver.solve(list(words.words))))
    solver.plan = lambda fitting, _, plan=solver.plan: plan(fitting, 0)
    assert searched < sum(map(len, solver.solve(list(words.words))))


def test_masks_wider_than_64_bits_score_as_the_rules_do():
    words = standard_list(12).words
    masks = ranking.masks_of(words)
    assert len(masks) == 2
    some = np.arange(0, len(words), 400)
    expected = [[score(words[g], words[s], False).count for g in some] for s in some]
    assert ranking.counts(masks[:, some], masks[:, some]).tolist() == expected
