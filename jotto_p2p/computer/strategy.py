"""How the computer chooses its word and its guesses. It is shown only what a player would see."""

from collections.abc import Sequence
from random import Random

from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.levels import traits
from jotto_p2p.computer.solvers import solver_for
from jotto_p2p.core.game.deduction import Answers, Candidates, after_all
from jotto_p2p.core.game.rules import Level, Rules
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.words import WordList

_SECRETS_TRIED = 16
_TRIALS = 4
_WORDS_SIFTED = 200_000
# How many of the best guesses `hard` draws from.
_OPENINGS = 20
_NEAR_BEST = 4
_REMEMBERED = 100  # Any more, and trying them would cost too much when the word is new.
_CLOSE = 5  # With so few words left, an opponent is about to finish.


class Strategy:
    def __init__(
        self,
        level: Level,
        rules: Rules,
        words: WordList,
        random: Random,
        remembered: Sequence[str] = (),
    ) -> None:
        """`remembered` has the words that this opponent revealed in earlier games, latest first."""
        self._level = level
        self._traits = traits(level)
        self._rules = rules
        self._words = words
        self._random = random
        self._size = vocabulary.size_for(level)
        self._everything = Candidates.at_start(rules, words)
        legal = [word for word in dict.fromkeys(remembered) if words.allows_secret(word, rules)]
        self._remembered = set(vocabulary.polite(legal[:_REMEMBERED]))

    def secret(self) -> str:
        choices = vocabulary.computers_secrets(self._everything.words(), self._words, self._level)
        if not self._traits.searches:
            return self._random.choice(choices)
        # Few enough of a short list to stay unpredictable, and of a long one to stay quick.
        most = min(_SECRETS_TRIED, len(choices) // 8 + 1, _WORDS_SIFTED // len(self._words) + 1)
        tried = self._random.sample(choices, most)
        return max(tried, key=lambda secret: self._resistance(secret, choices))

    def guess(self, answers: Answers, theirs: Answers = ()) -> str:
        """The next guess. Some word must fit `answers`; `theirs` are the opponent's so far."""
        fitting = after_all(self._everything, answers)
        if self._traits.attention is None:
            return self._searched(fitting, answers, theirs)
        if answers and self._random.random() > self._traits.attention:
            # It heeds only the latest answer, as people do.
            guessed = {guess for guess, _ in answers}
            roughly = vocabulary.polite(self._everything.after(*answers[-1]).words())
            if fresh := [word for word in roughly if word not in guessed]:
                return self._random.choice(vocabulary.likeliest(fresh, self._words, self._size))
        return self._random.choice(self._natural(fitting))

    def _searched(self, fitting: Candidates, answers: Answers, theirs: Answers) -> str:
        if theirs and theirs[-1][1].solved:  # A last guess is worth nothing unless it hits.
            return self._random.choice(self._used_before(fitting) or self._natural(fitting))
        solver = solver_for(self._rules, self._words)
        words = fitting.words()
        self._random.shuffle(words)  # So that ties, and samples, fall differently each time.
        likely = solver.likely(words)
        if not answers:
            return self._random.choice(solver.ranked(likely, min(_OPENINGS, len(likely) // 4 + 1)))
        if used := self._used_before(fitting):
            return solver.ranked(likely, 1, among=used)[0]
        if len(likely) > solver.reach:
            guess = self._random.choice(solver.ranked(likely, _NEAR_BEST))
        else:
            guess = solver.plan(likely).guess
        left = after_all(self._everything, theirs)
        if theirs and left and len(self._natural(left)) <= _CLOSE:
            hits = self._natural(fitting)  # The gamble: a guess that can't win would come too late.
            return guess if guess in hits else solver.plan(hits, among=hits).guess
        return guess

    def _used_before(self, fitting: Candidates) -> list[str]:
        return [word for word in fitting.words() if word in self._remembered]

    def _natural(self, fitting: Candidates) -> list[str]:
        return vocabulary.natural(fitting.words(), self._words, self._level)

    def _resistance(self, secret: str, choices: list[str]) -> int:
        """How many guesses the secret takes a player who always guesses a word that fits."""
        guesses = 0
        for _ in range(_TRIALS):
            fitting = self._everything
            guess = self._random.choice(choices)
            while guess != secret:
                fitting = fitting.after(guess, score(guess, secret, self._rules.placement))
                guess = self._random.choice(fitting.words())
                guesses += 1
        return guesses
