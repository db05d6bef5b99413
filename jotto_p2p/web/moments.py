"""Making each action from a page happen once, however often it is sent.

A page is told the actions that are allowed, each with a name for the present moment. It sends that
name back with the action. Taking the action changes the moment, so a second copy does nothing, and
nor does one that comes late. A moment rests on what is saved, so this holds across a restart too.

Several marks, notes and lines of chat may wait on a page at once, so those have serials instead.
"""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.views import GameView, PuzzleView
from jotto_p2p.web.views import (
    EntranceView,
    MemberView,
    PageView,
    ProblemView,
    SpellingView,
    WallView,
    WatchView,
)

# Never `Choose`, which would give the word to the host's process, nor what only a host may do.
PageAction = (
    actions.Seal
    | actions.Open
    | actions.Guess
    | actions.Answer
    | actions.Resign
    | actions.SheetChange
    | actions.Say
    | actions.Close
    | actions.Rematch
    | actions.Review
    | actions.Hint
    | actions.InABrowser
)


def name_of(kind: ActionKind) -> str:
    return kind.__name__.lower()


def moments(view: PageView) -> dict[str, str]:
    """The moment of each action that the page may send now, by the action's name."""
    if isinstance(view, WatchView | WallView):
        return {}
    kinds = [kind for kind in view.allowed if issubclass(kind, PageAction)]
    return {name_of(kind): _moment(kind, view) for kind in sorted(kinds, key=name_of)}


def _moment(kind: ActionKind, view: EntranceView | GameView | MemberView | ProblemView) -> str:
    if isinstance(view, EntranceView):
        return f"entrance {view.attempts}"
    if isinstance(view, ProblemView):
        return f"problem {view.steps}"
    if isinstance(view, MemberView) and kind is actions.Open:
        return " ".join(word.id for word in view.owed)
    if isinstance(view, MemberView) and kind is actions.HeldGuess and view.held_guess_at:
        return _moment_in(view.held_guess_at, actions.Guess)
    is_a_step = issubclass(kind, actions.InABrowser) and kind is not actions.StartClock
    if isinstance(view, MemberView) and is_a_step:
        return f"room {view.steps}"
    solving = view.showing if isinstance(view, MemberView) else view
    assert isinstance(solving, GameView | PuzzleView | SpellingView)
    return _moment_in(solving, kind)


def _moment_in(solving: GameView | PuzzleView | SpellingView, kind: ActionKind) -> str:
    if kind is actions.Say:
        return "chat"
    return f"{solving.id[:16]} {name_of(kind)} {_moment_of_solving(kind, solving)}"


def _moment_of_solving(kind: ActionKind, view: GameView | PuzzleView | SpellingView) -> object:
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
