"""Vectors for the sheet's counting, with the right results found by trying every word."""

from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from jotto_p2p.core.game.letters import Alphabet, bare
from jotto_p2p.core.game.rules import CLASSIC, Rules
from jotto_p2p.core.game.scoring import score

ALPHABETS = "abcx", "aåäex", "aeæsßx"  # Nothing is guessed or typed with X, so it fills any gap.


class Vector(NamedTuple):
    typed: str
    answers: list
    rules: Rules
    letters: str
    secret: str

    @property
    def alphabet(self):
        return Alphabet(self.letters)


@cache
def vectors(count=2500):
    """Half of them type some of the secret's letters, with or without their accents."""
    chance = Random(1)
    found = []
    while len(found) < count:
        letters = chance.choice(ALPHABETS)
        rules = replace(CLASSIC, length=chance.randint(2, 4), placement=chance.random() < 0.7)
        secret, *guesses = ("".join(chance.choices(letters[:-1], k=rules.length)) for _ in range(4))
        guesses.append("".join(chance.sample(secret, rules.length)))
        answers = [
            (each, score(each, secret, rules.placement)) for each in guesses if each != secret
        ]
        source = chance.choice([secret, guesses[0], guesses[1], guesses[-1]])
        typed = as_typed(source[: chance.randint(1, rules.length + 1)], chance)
        found.append(Vector(typed, answers, rules, letters, secret))
    return found


def as_typed(word, chance):
    return "".join(chance.choice([letter, bare(letter)]) for letter in word)


def starts_meant(vector):
    """Every start of a word that the typed keys could spell. The last letter may be half typed."""

    def spells(start):
        for keys in product(*({letter, bare(letter)} for letter in start)):
            before = "".join(keys[:-1])
            if "".join(keys).startswith(vector.typed) and len(before) < len(vector.typed):
                return True
        return False

    lengths = range(1, min(vector.rules.length, len(vector.typed)) + 1)
    starts = ("".join(each) for n in lengths for each in product(vector.letters, repeat=n))
    return list(filter(spells, starts))


def scores_possible(vector, guess, starts):
    """Every answer that the guess could get. An unfinished word's letters may go in any order."""
    rules = vector.rules
    found = set()
    for start in starts:
        for rest in product(vector.letters, repeat=rules.length - len(start)):
            said = score(guess, start + "".join(rest), rules.placement)
            found.add(said.count if rest else said)
    return found
