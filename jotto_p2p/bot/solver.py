"""The hard level's guesses: one at a time in a game, or worked out for a whole list."""

from collections import defaultdict
from collections.abc import Iterator

import numpy as np

from jotto_p2p.bot import search, vocabulary
from jotto_p2p.bot.ranking import Indexes, Ranker
from jotto_p2p.bot.search import Plan
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.words import WordList

MOVE_EFFORT = 3_000  # Well inside a second.
FULL_EFFORT = 400_000


class Solver:
    def __init__(self, rules: Rules, words: WordList) -> None:
        self._rules, self._custom = rules, words.custom
        self.ranker = Ranker(words.words, rules.placement)
        self._numbers = {word: number for number, word in enumerate(words.words)}
        self._guesses = self.numbers(
            list(words.words) if words.custom else vocabulary.polite(words.words)
        )

    def numbers(self, words: list[str]) -> Indexes:
        return np.array([self._numbers[word] for word in words], np.intp)

    def plan(self, fitting: list[str], effort: int = MOVE_EFFORT) -> Plan:
        """People pick words that they know, so the obscure ones wait until no other fits."""
        likely = fitting if self._custom else vocabulary.commonest(fitting, vocabulary.FAMILIAR)
        candidates = self.numbers(likely)
        return search.plan(self.ranker, candidates, np.union1d(self._guesses, candidates), effort)

    def solve(
        self, fitting: list[str], only: str | None = None, plan: Plan | None = None
    ) -> Iterator[tuple[str, ...]]:
        """The guesses that find each of the fitting words, or just one of them, at full width."""
        guess, then = plan or self.plan(fitting, FULL_EFFORT)
        groups: defaultdict[Score, list[str]] = defaultdict(list)
        for secret in fitting:
            groups[score(guess, secret, self._rules.placement)].append(secret)
        for said, group in groups.items():
            if only and only not in group:
                continue
            for rest in [()] if said.solved else self.solve(group, only, then.get(said)):
                yield guess, *rest
