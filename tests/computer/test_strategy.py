from itertools import product
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from jotto_p2p.coach.par import par
from jotto_p2p.computer import ranking, vocabulary
from jotto_p2p.computer.solver import FULL, Solver
from jotto_p2p.computer.strategy import Strategy
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.words import WordList, standard_list

LEVELS = ["easy", "medium", "hard"]
# Anagrams, repeated letters, and words that share nothing with the others.
WORDS = """spare spear parse pears reaps pares apers least steal stale tales slate llama mamma sassy
sills spell horse shore fuzzy vivid queue onion added dread"""
SMALL = WordList("small", tuple(sorted(WORDS.split())))
SOME = WordList("some", standard_list(5).words[::60])
RUSSIAN = WordList("ru", ("война", "волна", "книга", "насос", "салон", "слово", "сосна", "ёлкой"))
CHILDS = SOME.with_secrets(["größe", "horse", "qaids", "shore"])
VARIANTS = [replace(CLASSIC, distinct=d, placement=p) for d, p in product([False, True], repeat=2)]


def answered(secret, *guesses):
    return [(guess, score(guess, secret, True)) for guess in guesses]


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
    strategy = Strategy(level, CLASSIC, WordList("one", ("horse",)), Random(1))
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
    solver, greedy = Solver(CLASSIC, SOME), FULL._replace(reach=0)
    searched = sum(map(len, solver.solve(list(SOME.words))))
    solver.plan = lambda likely, effort, plan=solver.plan: plan(likely, effort=greedy)
    assert searched < sum(map(len, solver.solve(list(SOME.words))))


def test_masks_of_64_letters_and_their_repeats_score_as_the_rules_do():
    random, letters = Random(1), [*map(chr, range(0x430, 0x46E)), "a", "\U00010428"]
    words = [letter * 12 for letter in letters]
    words += ["".join(random.choices(random.sample(letters, 8), k=12)) for _ in range(40)]
    masks = ranking.masks_of(words)
    expected = [[score(guess, secret, False).count for guess in words] for secret in words]
    assert ranking.counts(masks, masks).tolist() == expected


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("words", [RUSSIAN, CHILDS], ids=["alphabet", "secrets"])
def test_it_plays_in_any_alphabet_and_with_a_list_of_secrets(level, words):
    strategy, secrets = Strategy(level, CLASSIC, words, Random(1)), words.secrets or words.words
    assert {strategy.secret() for _ in range(40)} == set(secrets)
    for secret in secrets:
        assert all(guess in words for guess in guesses_for(secret, strategy))
        assert par(CLASSIC, words, secret) <= 3


@pytest.mark.parametrize("level", LEVELS)
def test_english_counts_for_nothing_in_a_list_that_the_host_supplied(level):
    everyday = vocabulary.common(5, vocabulary.EVERYDAY)
    some = standard_list(5).words[::30]  # About a quarter are everyday words.
    for words in (WordList("some", some), standard_list(5).with_secrets(some)):
        strategy = Strategy(level, CLASSIC, words, Random(1))
        assert sum(strategy.secret() in everyday for _ in range(12)) < 9


def test_odd_spellings_and_forms_are_not_everyday_words():
    everyday = vocabulary.common(5, vocabulary.EVERYDAY)
    assert not everyday & {"clipt", "nites", "amuck", "deers", "hided", "weest", "thous"}
    assert everyday >= {"horse", "pears", "color", "metre", "sushi"}


def test_hard_opens_in_many_ways():
    strategy = Strategy("hard", CLASSIC, SOME, Random(1))
    assert len({strategy.guess([]) for _ in range(50)}) >= 10


def test_hard_finds_a_reused_word_sooner():
    used = [*SOME.words[::20], "no", "größe"]
    fresh = Strategy("hard", CLASSIC, SOME, Random(1))
    knowing = Strategy("hard", CLASSIC, SOME, Random(1), used)
    before, after = (mean(len(guesses_for(w, s)) for w in used[:-2]) for s in (fresh, knowing))
    assert after < before - 1
    assert guesses_for(SOME.words[1], knowing)[-1] == SOME.words[1]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_gentler_levels_make_a_last_guess_as_they_make_any_other(level):
    for seed, secret in enumerate(SOME.words[::8]):
        answers = answered(secret, SOME.words[1], SOME.words[99])
        usual, last = (
            Strategy(level, CLASSIC, SOME, Random(seed)).guess(answers, theirs)
            for theirs in ([], answered("horse", "horse"))
        )
        assert usual == last


def test_the_last_guess_of_hard_could_be_the_word():
    strategy, found = Strategy("hard", CLASSIC, SOME, Random(1)), answered("horse", "horse")
    for secret in SOME.words[::8]:
        answers = answered(secret, SOME.words[1], SOME.words[99])
        assert answered(strategy.guess(answers, found), *dict(answers)) == answers


def test_hard_gambles_only_when_the_opponent_is_about_to_finish():
    alike = [letter + "ills" for letter in "bdfghkmptw"]
    words = standard_list(5).with_secrets(alike)
    strategy, answers = Strategy("hard", CLASSIC, words, Random(1)), answered("pills", "crane")
    assert strategy.guess(answers, answered("mills", "crane")) not in alike
    assert strategy.guess(answers, answered("mills", "thumb")) in alike
