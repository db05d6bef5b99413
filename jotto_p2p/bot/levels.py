"""How the computer chooses its word and its guesses. It is shown only what a player would see."""

from collections.abc import Sequence
from functools import cached_property
from random import Random

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.solver import Solver
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import Level, Rules
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.words import WordList

# How often a guess heeds every answer so far. The others heed only the latest, as people do.
_ATTENTION = {"easy": 0.1, "medium": 0.4}
_SECRETS_TRIED, _TRIALS, _WORDS_SIFTED = 16, 4, 400_000
_ENOUGH = 50  # Words to pick a secret from.


class Strategy:
    def __init__(self, level: Level, rules: Rules, words: WordList, random: Random) -> None:
        self._level, self._rules, self._words, self._random = level, rules, words, random
        self._size = vocabulary.SIMPLE if level == "easy" else vocabulary.EVERYDAY
        self._everything = Candidates.at_start(rules, words)

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self._rules, self._words)

    def secret(self) -> str:
        legal = self._everything.words()
        choices = vocabulary.commonest(legal, self._size)
        if self._words.custom and len(choices) < _ENOUGH:  # So few would give the secret away.
            choices = vocabulary.polite(legal) or legal
        if self._level == "easy":  # Repeated letters trip up a beginner.
            plain = [word for word in choices if len(set(word)) == len(word)]
            choices = plain if len(plain) >= _ENOUGH else choices
        if self._level != "hard":
            return self._random.choice(choices)
        # Few enough of a short list to stay unpredictable, and of a long one to stay quick.
        most = min(_SECRETS_TRIED, len(choices) // 8 + 1, _WORDS_SIFTED // len(self._words))
        tried = self._random.sample(choices, most)
        return max(tried, key=lambda secret: self._resistance(secret, choices))

    def guess(self, answers: Sequence[tuple[str, Score]]) -> str:
        """The next guess, given the earlier ones and their answers, which some word must fit."""
        fitting = self._everything
        for guess, said in answers:
            fitting = fitting.after(guess, said)
        if self._level == "hard":
            return self._solver.plan(fitting.words()).guess
        if answers and self._random.random() > _ATTENTION[self._level]:
            guessed = {guess for guess, _ in answers}
            roughly = vocabulary.polite(self._everything.after(*answers[-1]).words())
            if fresh := [word for word in roughly if word not in guessed]:
                return self._pick(fresh)
        return self._pick(fitting.words())

    def _pick(self, words: list[str]) -> str:
        return self._random.choice(vocabulary.commonest(words, self._size))

    def _resistance(self, secret: str, choices: list[str]) -> int:
        """How many guesses the secret takes a player who always guesses a word that fits."""
        guesses = 0
        for _ in range(_TRIALS):
            fitting, guess = self._everything, self._random.choice(choices)
            while guess != secret:
                fitting = fitting.after(guess, score(guess, secret, self._rules.placement))
                guess = self._random.choice(fitting.words())
                guesses += 1
        return guesses
