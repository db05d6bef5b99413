"""How close a player is to the word, as a meter that gives no letter away."""

from functools import lru_cache
from math import log

from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.deduction import Answers
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList

STEPS = 5


def meter_over(column: Column, board: Board, terms: Terms) -> int | None:
    """Only during play, and never over one's own column, since that would be assist."""
    if column.is_you or not board.first or board.verdict:
        return None
    return closeness(terms, column.answers)


def opponents_meter(view: GameView) -> int | None:
    """At a shared keyboard the opponent would see it too."""
    return None if view.shared_keyboard else meter_over(view.theirs, view.board, view.terms)


def closeness(terms: Terms, answers: Answers) -> int:
    """From 1 to `STEPS`. Each step divides the familiar words that fit by the same number."""
    return _closeness(terms.rules, terms.words, tuple(answers)) if answers else 1


@lru_cache(maxsize=256)  # A wall asks about every player, several times a second.
def _closeness(rules: Rules, words: WordList, answers: tuple[tuple[str, Score], ...]) -> int:
    terms = Terms(rules, words)
    at_start = len(Suspects.given((), terms, "person").fitting)
    left = len(Suspects.given(answers, terms, "person").fitting)
    if left <= 1:
        return STEPS
    return max(1, STEPS - int(STEPS * log(left) / log(max(left, at_start))))
