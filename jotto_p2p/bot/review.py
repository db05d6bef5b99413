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
from jotto_p2p.bot.solver import solver_for
from jotto_p2p.control.parts import Verdict
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import Seat
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.turn import Turn

_WORTH_SAYING = 5  # Points of skill by which another word must be better.
_RIVALS = 3


class PlayerGuesses(NamedTuple):
    name: str
    turns: Sequence[Turn]
    ends_with_last_guess: bool = False  # The final turn could only tie the game.


def players_of(verdict: Verdict, names: dict[Seat, str]) -> list[PlayerGuesses]:
    """The guesses of each of these seats."""
    turns = verdict.turns
    had_last_guess = turns[-1].by if any(turn.solved for turn in turns[:-1]) else None
    return [
        PlayerGuesses(name, [turn for turn in turns if turn.by == seat], seat == had_last_guess)
        for seat, name in names.items()
    ]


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
    def __init__(self, terms: Terms) -> None:
        self._rules = terms.rules
        self._words = terms.words
        self._solver = solver_for(terms.rules, terms.words)
        self._rivals = cache(self._find_rivals)  # Every game starts from the same words.

    def steps(self, player: PlayerGuesses) -> Iterator[Reviewed]:
        """Review each answered guess, as far as some word fitted. Each step is short."""
        fitting = Candidates.at_start(self._rules, self._words)
        for number, turn in enumerate(player.turns, 1):
            if turn.said and fitting:
                last = player.ends_with_last_guess and number == len(player.turns)
                yield self._judge(turn.guess, turn.said, fitting, last)
                fitting = fitting.after(turn.guess, turn.said)

    def _judge(self, word: str, said: Score, before: Candidates, last: bool) -> Reviewed:
        fitting = before.words()
        after = len(before.after(word, said))
        guess = self._weigh(word, fitting)
        better = None
        if last:  # Only the chance of a hit counts, and each word that fits has the same.
            skill = 100 if guess.fits else 0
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
        fitting = before.words()
        suggestible = self._solver.suggestible
        suggested = self._solver.ranked(fitting, _RIVALS, suggestible) if suggestible else []
        rivals = {*self._solver.ranked(fitting, _RIVALS), *suggested}
        weighed = {word: self._weigh(word, fitting) for word in rivals}
        rival = max(map(weighed.__getitem__, suggested), key=lambda r: r.worth, default=None)
        return max(guess.worth for guess in weighed.values()), rival

    def _weigh(self, word: str, fitting: list[str]) -> Weighed:
        sizes = Counter(score(word, secret, self._rules.placement) for secret in fitting).values()
        bits = sum(size * log2(len(fitting) / size) for size in sizes) / len(fitting)
        fits = word in fitting
        chance = 1 / len(fitting) if fits else 0
        return Weighed(word, fits, len(fitting) / 2**bits, bits + chance)


def mean_skill(terms: Terms, player: PlayerGuesses) -> int | None:
    """None if no guess was answered."""
    skills = [step.skill for step in Reviewer(terms).steps(player)]
    return round(mean(skills)) if skills else None
