"""Par: how many guesses careful play needs for a word, on average."""

from functools import lru_cache
from random import Random

from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.wordfiles.limits import WORDS_TO_SOLVE

PLAYS = 40
_WORDS_WEIGHED = 10


@lru_cache(maxsize=WORDS_TO_SOLVE)  # Everyone in a room has the same random words.
def par(rules: Rules, words: WordList, secret: str) -> int:
    return (2 * total_guesses(Terms(rules, words), secret, seed=0) + PLAYS) // (2 * PLAYS)


def total_guesses(terms: Terms, secret: str, seed: int) -> int:
    """Over many plays, each guessing the best of a few words that fit, picked at random.

    The plays know only that the word is probably familiar, so a word has one par everywhere.
    Python promises that `random()` never changes for a seed, and the rest is whole numbers.
    """
    chance = Random(seed)
    start = Suspects.given((), terms, "person")
    openings = start.fitting.words()
    total = 0
    for _ in range(PLAYS):
        suspects = start
        guess = ""
        while guess != secret:
            fitting = suspects.fitting
            words = openings if suspects is start else fitting.words()
            tried = [words[int(chance.random() * len(words))] for _ in range(_WORDS_WEIGHED)]
            guess = min(dict.fromkeys(tried), key=fitting.crowding)
            suspects = suspects.after(guess, score(guess, secret, terms.rules.placement))
            total += 1
    return total
