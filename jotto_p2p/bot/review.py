"""How good each guess was, apart from how lucky.

Skill is what a guess could be expected to tell, against the best guess on offer. Luck is what its
answer did tell, against that expectation. Every legal secret counts as equally likely.
"""

from collections import Counter
from collections.abc import Iterator
from math import log2
from typing import NamedTuple

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.solver import Solver
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import SEATS
from jotto_p2p.game.scoring import score
from jotto_p2p.log.referee import Referee
from jotto_p2p.log.verdict import Turn, guesses_of

_WORTH_SAYING = 5  # Points of skill by which another word must be better.
_RIVALS = 3


class Reviewed(NamedTuple):
    turn: Turn
    before: int  # Words that fitted.
    after: int
    skill: int  # 0 to 100.
    luck: float  # In bits: +1 means that half as many words were left as expected.
    better: str | None


def review_steps(referee: Referee) -> Iterator[Reviewed]:
    """Review each answered guess, as far as some word fitted. Each step is short."""
    reviewer = _Reviewer(referee)
    for seat in SEATS:
        fitting = Candidates.at_start(referee.rules, referee.words)
        for turn in guesses_of(referee, seat):
            if turn.said and fitting:
                before, fitting = fitting, fitting.after(turn.guess, turn.said)
                yield reviewer.judge(turn, before, len(fitting))


class _Reviewer:
    def __init__(self, referee: Referee) -> None:
        words = list(referee.words.words)
        self._placement = referee.rules.placement
        self._solver = Solver(referee.rules, referee.words)
        self._suggestible = (
            frozenset(vocabulary.polite(words))
            if referee.words.custom
            else vocabulary.common(referee.rules.length, vocabulary.EVERYDAY)
        )
        self._guesses = self._solver.numbers(words)
        self._best: dict[Candidates, tuple[float, float, str | None]] = {}

    def judge(self, turn: Turn, before: Candidates, after: int) -> Reviewed:
        fitting = before.words()
        if before not in self._best:
            self._best[before] = self._rivals(fitting)
        best, suggested_worth, suggestion = self._best[before]
        expected = self._entropy(turn.guess, fitting)
        worth = _worth(turn.guess, fitting, expected)
        best = max(best, worth)
        luck = log2(len(fitting) / after) - expected if after else 0.0
        solved = turn.said and turn.said.solved
        clearly = not solved and 100 * (suggested_worth - worth) / best >= _WORTH_SAYING
        skill = round(100 * worth / best)
        return Reviewed(turn, len(fitting), after, skill, luck, suggestion if clearly else None)

    def _rivals(self, fitting: list[str]) -> tuple[float, float, str | None]:
        """The worth of the best guess; and the worth of the best everyday one, and that word."""
        ranker = self._solver.ranker
        order = ranker.best_first(self._solver.numbers(fitting), self._guesses)
        ranked = [ranker.words[number] for number in order.tolist()]
        everyday = [word for word in ranked if word in self._suggestible][:_RIVALS]
        worths = {
            word: _worth(word, fitting, self._entropy(word, fitting))
            for word in {*ranked[:_RIVALS], *everyday}
        }
        suggestion = max(everyday, key=worths.__getitem__, default=None)
        return max(worths.values()), worths[suggestion] if suggestion else 0, suggestion

    def _entropy(self, guess: str, fitting: list[str]) -> float:
        sizes = Counter(score(guess, secret, self._placement) for secret in fitting).values()
        return sum(size * log2(len(fitting) / size) for size in sizes) / len(fitting)


def _worth(guess: str, fitting: list[str], entropy: float) -> float:
    """Bits expected, and one more for the chance of winning outright."""
    return entropy + (guess in fitting) / len(fitting)
