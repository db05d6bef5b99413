"""Asking the coach for a hint, in a game or in a puzzle."""

from jotto_p2p.control.views import GameView, Phase, SolvingView
from jotto_p2p.game.hints import Hints
from jotto_p2p.game.levels import WordSource


def with_next_hint(view: SolvingView, source: WordSource) -> Hints:
    """The view's hints, and one more. One that would tell nothing new isn't counted."""
    from jotto_p2p.coach.hints import hint  # Slow to import.

    answers = view.mine.answers
    is_last_guess = isinstance(view, GameView) and view.phase is Phase.LAST_GUESS
    latest = len(answers), hint(view.terms, source, answers, view.sheet, view.hints, is_last_guess)
    return view.hints if latest in view.hints else (*view.hints, latest)
