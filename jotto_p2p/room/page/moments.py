"""The moment of each action in a room. `web/moments.py` says what a moment is for."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.views import GameView
from jotto_p2p.puzzles.view import AloneView
from jotto_p2p.room.page.actions import HeldGuess, PhoneAction, Step
from jotto_p2p.room.page.views import MemberView, PhoneView, ProblemView, RoomEntrance
from jotto_p2p.web.actions import name_of
from jotto_p2p.web.moments import moment_at_a_sheet, moments


def room_moments(view: PhoneView) -> dict[str, str]:
    """The moment of each action that the phone may send now, by the action's name."""
    if isinstance(view, RoomEntrance):
        return moments(view)
    kinds = sorted((kind for kind in view.allowed if issubclass(kind, PhoneAction)), key=name_of)
    if isinstance(view, ProblemView):
        return {name_of(kind): f"problem {view.steps}" for kind in kinds}
    return {name_of(kind): _moment(kind, view) for kind in kinds}


def _moment(kind: ActionKind, view: MemberView) -> str:
    if kind is actions.Open:
        return " ".join(word.id for word in view.owed)
    if kind is HeldGuess and view.held_guess_at:
        return moment_at_a_sheet(actions.Guess, view.held_guess_at)
    if issubclass(kind, Step):
        return f"room {view.steps}"
    assert isinstance(view.showing, GameView | AloneView)
    return moment_at_a_sheet(kind, view.showing)
