"""The views that a front end draws."""

from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.control.parts import GivenHint
from jotto_p2p.core.control.views import GameView, LobbyView
from jotto_p2p.puzzles.view import PuzzleView

SolvingView = GameView | PuzzleView
PlayerView = LobbyView | GameView | PuzzleView
PlayerController = Controller[PlayerView]


def fresh_hints(view: SolvingView) -> tuple[GivenHint, ...]:
    """The hints for the guess that the player is about to make."""
    made = len(view.mine.turns)
    return tuple(hint for hint in view.hints if view.is_guessing and hint.guesses_made == made)
