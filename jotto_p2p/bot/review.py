"""How good each guess was, apart from how lucky.

Skill is what a guess could be expected to tell, against the best guess on offer. Luck is what its
answer did tell, against that expectation. Every legal secret counts as equally likely.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from math import log2
from statistics import mean
from typing import NamedTuple

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.coach import Hunt
from jotto_p2p.bot.solver import solver_for
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.words import WordList

_WORTH_SAYING = 5  # Points of skill by which another word must be better.
_RIVALS = 3


class Weighed(NamedTuple):
    """What could be expected of a guess, before its answer."""

    word: str
    fits: bool
    left: float  # The words that it leaves, as a geometric mean.
    worth: float  # Bits expected, and one more for the chance of winning outright.


class Reviewed(NamedTuple):
    guess: Weighed
    said: Score
    before: Candidates
    after: int
    skill: int  # 0 to 100.
    luck: float  # In bits: +1 means that half as many words were left as expected.
    better: Weighed | None
    last: bool  # It was a last guess, to tie.


class Reviewer:
    def __init__(self, rules: Rules, words: WordList) -> None:
        self._rules, self._words, self._solver = rules, words, solver_for(rules, words)
        self._rivals = cache(self._find_rivals)  # Every game starts from the same words.

    def steps(self, hunt: Hunt) -> Iterator[Reviewed]:
        """Review each answered guess, as far as some word fitted. Each step is short."""
        fitting = Candidates.at_start(self._rules, self._words)
        for number, turn in enumerate(hunt.turns, 1):
            if turn.said and fitting:
                last = hunt.last_guess and number == len(hunt.turns)
                yield self._judge(turn.guess, turn.said, fitting, last)
                fitting = fitting.after(turn.guess, turn.said)

    def _judge(self, word: str, said: Score, before: Candidates, last: bool) -> Reviewed:
        fitting, after = before.words(), len(before.after(word, said))
        guess, better = self._weigh(word, fitting), None
        if last:  # Only the chance of a hit counts, and each word that fits has the same.
            skill = 100 * guess.fits
            if not guess.fits and (hits := vocabulary.polite(self._solver.likely(fitting))):
                better = self._weigh(hits[0], fitting)
        else:
            best, rival = self._rivals(before)
            best = max(best, guess.worth)
            skill = round(100 * guess.worth / best)
            if rival and 100 * (rival.worth - guess.worth) / best >= _WORTH_SAYING:
                better = None if said.solved else rival
        luck = log2(guess.left / after) if after else 0.0
        return Reviewed(guess, said, before, after, skill, luck, better, last)

    def _find_rivals(self, before: Candidates) -> tuple[float, Weighed | None]:
        """The worth of the best guess, and the best word that may be suggested."""
        fitting, suggestible = before.words(), self._solver.suggestible
        suggested = self._solver.ranked(fitting, _RIVALS, suggestible) if suggestible else []
        rivals = {*self._solver.ranked(fitting, _RIVALS), *suggested}
        weighed = {word: self._weigh(word, fitting) for word in rivals}
        rival = max(map(weighed.__getitem__, suggested), key=lambda r: r.worth, default=None)
        return max(guess.worth for guess in weighed.values()), rival

    def _weigh(self, word: str, fitting: list[str]) -> Weighed:
        sizes = Counter(score(word, secret, self._rules.placement) for secret in fitting).values()
        bits = sum(size * log2(len(fitting) / size) for size in sizes) / len(fitting)
        fits = word in fitting
        return Weighed(word, fits, len(fitting) / 2**bits, bits + fits / len(fitting))


def skills(rules: Rules, words: WordList, hunts: Sequence[Hunt]) -> list[int | None]:
    """Each hunt's mean skill, or None if it has no answered guess."""
    reviewer = Reviewer(rules, words)
    each = ([step.skill for step in reviewer.steps(hunt)] for hunt in hunts)
    return [round(mean(its)) if its else None for its in each]
