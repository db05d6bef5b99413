"""Why one guess would have been better than another."""

from collections import defaultdict
from math import isclose
from typing import NamedTuple

from jotto_p2p.coach.review import Weighed
from jotto_p2p.computer import vocabulary
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.scoring import Score, score

FEW = 12  # Words that are worth naming.


class TellsApart(NamedTuple):
    """The guess gives these words one answer. The better guess gives fewer words any one answer."""

    alike: list[str]
    most_alike: int  # For the better guess.


class LeavesFewer(NamedTuple):
    """The words that each guess leaves, on average."""

    better: int
    guess: int
    worth_testing: list[str]  # Letters of the better guess that the other lacked.


class MoreEvenly(NamedTuple):
    """The better guess shares the words out more evenly among its answers."""

    worth_testing: list[str]


Edge = TellsApart | LeavesFewer | MoreEvenly


def edge(better: Weighed, guess: Weighed, fitting: Candidates, placement: bool) -> Edge | None:
    """The plainest way in which the better guess splits the words better, if it does."""
    if better.bits < guess.bits or isclose(better.bits, guess.bits):
        return None
    if len(fitting) <= FEW:
        alike = _largest_group(guess.word, fitting, placement)
        most_alike = len(_largest_group(better.word, fitting, placement))
        if most_alike < len(alike) and vocabulary.polite(alike) == alike:
            return TellsApart(alike, most_alike)
    letters = _worth_testing(set(better.word) - set(guess.word), fitting)
    if round(better.left) < round(guess.left):
        return LeavesFewer(round(better.left), round(guess.left), letters)
    return MoreEvenly(letters)


def _largest_group(guess: str, fitting: Candidates, placement: bool) -> list[str]:
    groups: defaultdict[Score, list[str]] = defaultdict(list)
    for word in fitting.words():
        groups[score(guess, word, placement)].append(word)
    return max(groups.values(), key=len)


def _worth_testing(letters: set[str], fitting: Candidates) -> list[str]:
    """The letters that at least a fifth of the fitting words have, and at least a fifth lack."""
    return [c for c in sorted(letters) if len(fitting) <= 5 * fitting.having(c) <= 4 * len(fitting)]
