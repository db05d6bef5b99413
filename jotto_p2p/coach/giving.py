"""Asking the coach for a hint, in a game or in a puzzle."""

from jotto_p2p.coach.kinds import Hint, Hints
from jotto_p2p.computer.levels import WordSource
from jotto_p2p.core.control.views import GameView, Phase, SolvingView


def with_next_hint(view: SolvingView, source: WordSource) -> Hints:
    """The view's hints, and one more. One that would tell nothing new isn't counted."""
    latest = len(view.mine.answers), _next_hint(view, source)
    return view.hints if latest in view.hints else (*view.hints, latest)


def _next_hint(view: SolvingView, source: WordSource) -> Hint:
    from jotto_p2p.coach.for_a_child import hint_for_a_child  # These are slow to import.
    from jotto_p2p.coach.hints import hint

    answers = view.mine.answers
    is_last_guess = isinstance(view, GameView) and view.phase is Phase.LAST_GUESS
    if view.mine.has_coach:
        return hint_for_a_child(view.terms, answers, view.sheet, view.hints, is_last_guess)
    return hint(view.terms, source, answers, view.sheet, view.hints, is_last_guess)
