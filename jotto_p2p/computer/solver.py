"""The hard level's guesses: one at a time in a game, or worked out for a whole list."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from jotto_p2p.computer import search, vocabulary
from jotto_p2p.computer.ranking import Indexes, Ranker
from jotto_p2p.computer.search import Effort, Plan
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.core.game.words import WordList

MOVE = Effort(cells=4_000_000, steps=1_000, reach=120)  # A fraction of a second.
FULL = Effort(cells=20_000_000, steps=400_000, reach=1_500)


class Solver:
    reach = MOVE.reach  # With more likely words than this, a move doesn't look ahead.

    def __init__(self, rules: Rules, words: WordList) -> None:
        self._rules = rules
        self._words = words
        self._ranker = Ranker(words.words, rules.placement)
        self._numbers = dict(zip(words.words, range(len(words)), strict=True))
        rude = () if words.custom else self._numbers.keys() & vocabulary.vulgar()
        self._rude = self._numbered(rude)
        self._polite = np.delete(np.arange(len(words)), self._rude)

    @cached_property
    def suggestible(self) -> list[str]:
        """The words that may be suggested to a player."""
        if self._words.custom:
            return vocabulary.polite(self._words.words)
        everyday = vocabulary.common(self._rules.length, vocabulary.EVERYDAY)
        return sorted(everyday.union(vocabulary.polite(self._words.secrets or ())))

    def likely(self, fitting: list[str]) -> list[str]:
        """The words to plan against. A tie between guesses goes to the earlier of them."""
        return vocabulary.likeliest(fitting, self._words, vocabulary.FAMILIAR)

    def ranked(self, likely: list[str], most: int, among: list[str] | None = None) -> list[str]:
        """The few guesses that tell the most, without looking ahead."""
        order = self._ranker.best_first(*self._sides(likely, among), MOVE.cells)
        return [self._words.words[number] for number in order[:most]]

    def plan(
        self, likely: list[str], among: list[str] | None = None, effort: Effort = MOVE
    ) -> Plan:
        """Guesses come from `among`: by default, the likely words and all the polite ones."""
        return search.plan(self._ranker, *self._sides(likely, among), effort)

    def solve(
        self, fitting: list[str], only: str | None = None, plan: Plan | None = None
    ) -> Iterator[tuple[str, ...]]:
        """The guesses that find each of the fitting words, or just one of them, at full width."""
        guess, then = plan or self.plan(self.likely(fitting), effort=FULL)
        groups: defaultdict[Score, list[str]] = defaultdict(list)
        for secret in fitting:
            groups[score(guess, secret, self._rules.placement)].append(secret)
        for said, group in groups.items():
            if only and only not in group:
                continue
            if said.solved:
                yield (guess,)
                continue
            for rest in self.solve(group, only, then.get(said)):
                yield guess, *rest

    def _sides(self, likely: list[str], among: list[str] | None) -> tuple[Indexes, Indexes]:
        candidates = self._numbered(likely)
        if among:
            return candidates, self._numbered(among)
        return candidates, np.append(self._polite, np.intersect1d(self._rude, candidates))

    def _numbered(self, words: Iterable[str]) -> Indexes:
        return np.array([self._numbers[word] for word in words], np.intp)
