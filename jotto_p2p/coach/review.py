"""How good each guess was, apart from how lucky.

Skill is what a guess could be expected to tell, against the best guess on offer. Luck is how its
answer fell among those that it could have got. Each of the suspects counts as equally likely.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from math import log2
from statistics import mean
from typing import NamedTuple

from jotto_p2p.coach.suspects import Suspects, WordSource
from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.levels import levels_by_key
from jotto_p2p.computer.solvers import solver_for
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.rules import OTHER, Level, Seat
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.log.verdict import Verdict
from jotto_p2p.core.storage.home import Home

_WORTH_SAYING = 5  # Points of skill by which another word must be better.
_RIVALS = 3


class PlayerGuesses(NamedTuple):
    name: str
    turns: Sequence[Turn]
    source: WordSource = "person"  # Of the word that they were trying to find.
    ends_with_last_guess: bool = False  # The final turn could only tie the game.
    word: str | None = None  # Once it is known. It is only shown, and nothing is judged by it.

    @property
    def answered(self) -> int:
        return sum(turn.said is not None for turn in self.turns)

    @property
    def found_it(self) -> bool:
        return any(turn.solved for turn in self.turns)


def players_of(
    verdict: Verdict,
    names: Mapping[Seat, str],
    levels: Mapping[Seat, Level],
    words: Mapping[Seat, str | None],
) -> dict[Seat, PlayerGuesses]:
    """The guesses of each person. `levels` has the seats that the computer played."""
    turns = verdict.turns
    had_last_guess = turns[-1].by if any(turn.solved for turn in turns[:-1]) else None
    return {
        seat: PlayerGuesses(
            name,
            [turn for turn in turns if turn.by == seat],
            levels.get(OTHER[seat], "person"),
            seat == had_last_guess,
            words.get(OTHER[seat]),
        )
        for seat, name in names.items()
        if seat not in levels
    }


class Weighed(NamedTuple):
    """What could be expected of a guess, before its answer."""

    word: str
    left: float  # The words that it leaves, on average.
    bits: float  # What its answer tells, on average.
    chance: float  # That it is the word.

    @property
    def fits(self) -> bool:
        return self.chance > 0

    @property
    def worth(self) -> float:
        """Winning outright counts as one more bit."""
        return self.bits + self.chance


class Reviewed(NamedTuple):
    guess: Weighed
    said: Score
    before: Suspects
    after: Suspects
    skill: int  # 0 to 100.
    luck: float | None  # The chance of a worse answer, less that of a better one.
    better: Weighed | None
    last: bool  # It was a last guess, to tie.


class Reviewer:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self._solver = solver_for(terms.rules, terms.words)
        # Every game starts from the same words.
        self._best_worth = cache(self._find_best_worth)
        self._suggestion = cache(self._find_suggestion)

    def steps(self, player: PlayerGuesses) -> Iterator[Reviewed]:
        """Review each answered guess, as far as some word fitted. Each step is short."""
        suspects = Suspects.given((), self._terms, player.source)
        for number, turn in enumerate(player.turns, 1):
            if turn.said and suspects.fitting:
                last = player.ends_with_last_guess and number == len(player.turns)
                step = self._judge(turn.guess, turn.said, suspects, last)
                suspects = step.after
                yield step

    def _judge(self, word: str, said: Score, before: Suspects, last: bool) -> Reviewed:
        fitting = before.fitting
        guess = _weigh(word, fitting)
        better = None
        if last:  # Only the chance of a hit counts, and each word that fits has the same.
            skill = 100 if guess.fits or said.solved else 0
            if not skill and (hits := vocabulary.polite(self._solver.likely(fitting.words()))):
                better = _weigh(hits[0], fitting)
        else:
            rival = self._suggestion(fitting)
            best = max(self._best_worth(fitting), guess.worth, rival.worth if rival else 0)
            skill = round(100 * guess.worth / best)
            if rival and 100 * (rival.worth - guess.worth) / best >= _WORTH_SAYING:
                better = None if said.solved else rival
        after = before.after(word, said)
        return Reviewed(guess, said, before, after, skill, _luck(word, said, fitting), better, last)

    def _find_best_worth(self, fitting: Candidates) -> float:
        best = self._solver.ranked(fitting.words(), _RIVALS)
        return max(_weigh(word, fitting).worth for word in best)

    def _find_suggestion(self, fitting: Candidates) -> Weighed | None:
        """The best guess among the everyday words and those that fit."""
        words = fitting.words()
        among = sorted({*self._solver.suggestible, *vocabulary.polite(words)})
        best = self._solver.ranked(words, _RIVALS, among) if among else []
        return max((_weigh(word, fitting) for word in best), key=lambda w: w.worth, default=None)


def _weigh(word: str, fitting: Candidates) -> Weighed:
    sizes = fitting.split(word).values()
    total = len(fitting)
    chance = 1 / total if word in fitting else 0
    bits = sum(size * log2(total / size) for size in sizes) / total
    return Weighed(word, sum(size * size for size in sizes) / total, bits, chance)


def _luck(word: str, said: Score, fitting: Candidates) -> float | None:
    """None for a miss that no counted word would give, since no other answer compares with it."""
    sizes = fitting.split(word)
    if said not in sizes:
        return 1.0 if said.solved else None

    def left_by(answer: Score) -> int:
        return 0 if answer.solved else sizes[answer]

    worse = sum(size for answer, size in sizes.items() if left_by(answer) > left_by(said))
    better = sum(size for answer, size in sizes.items() if left_by(answer) < left_by(said))
    return (worse - better) / len(fitting)


def mean_skill(terms: Terms, player: PlayerGuesses) -> int | None:
    """The mean skill of the player's guesses, or None if no guess was answered."""
    skills = [step.skill for step in Reviewer(terms).steps(player)]
    return round(mean(skills)) if skills else None


def players_in(home: Home, found: Audit) -> dict[Seat, PlayerGuesses]:
    """The host's guesses, and then the guest's, but not those of this machine's computer."""

    referee = found.referee
    known = levels_by_key(home)
    names = {seat: player.name for seat, player in referee.players.items()}
    levels = {seat: known[each.key] for seat, each in referee.players.items() if each.key in known}
    words = {seat: referee.side(seat).secret for seat in names}
    return players_of(found.verdict, names, levels, words)
