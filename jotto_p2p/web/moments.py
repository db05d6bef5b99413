"""Making each action from a page happen once, however often it is sent.

A page is told the actions that are allowed, each with a name for the present moment. It sends that
name back with the action. Taking the action changes the moment, so a second copy does nothing, and
nor does one that comes late. A moment rests on what is saved, so this holds across a restart too.

Several marks, notes and lines of chat may wait on a page at once, so those have serials instead.
"""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.views import GameView
from jotto_p2p.puzzles.view import AloneView
from jotto_p2p.web.actions import PageAction, name_of
from jotto_p2p.web.entrance import EntranceView


def moments(view: EntranceView | GameView) -> dict[str, str]:
    """The moment of each action that the page may send now, by the action's name."""
    kinds = sorted((kind for kind in view.allowed if issubclass(kind, PageAction)), key=name_of)
    if isinstance(view, EntranceView):
        return {name_of(kind): f"entrance {view.attempts}" for kind in kinds}
    return {name_of(kind): moment_at_a_sheet(kind, view) for kind in kinds}


def moment_at_a_sheet(kind: ActionKind, view: GameView | AloneView) -> str:
    if kind is actions.Say:
        return "chat"
    return f"{view.id[:16]} {name_of(kind)} {_what_it_rests_on(kind, view)}"


def _what_it_rests_on(kind: ActionKind, view: GameView | AloneView) -> object:
    if issubclass(kind, actions.SheetChange):
        return ""
    if kind is actions.Hint:
        return len(view.hints)
    if not isinstance(view, GameView):
        return len(view.mine.turns)
    # The player agreed to what the question said, so these hold only while that is still true.
    if kind is actions.Close:
        return view.if_closed[view.seat].result
    if kind is actions.Resign:
        return bool(view.mine.commitment and view.theirs.commitment)
    return len(view.mine.turns), len(view.theirs.turns)
