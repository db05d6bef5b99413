"""Taking back changes of marks. Nothing of this is saved."""

from collections import defaultdict

from jotto_p2p.core.control.actions import MarkLetters
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.errors import Refused
from jotto_p2p.display.views import SolvingView


class UndoStacks:
    """Each sheet has its own stack, since two players may share a keyboard."""

    def __init__(self) -> None:
        self._stacks: defaultdict[object, list[MarkLetters]] = defaultdict(list)

    def note(self, change: MarkLetters, before: SolvingView) -> None:
        marks = before.sheet.marks
        old = {c: marks.get(c) for c, mark in change.changes.items() if marks.get(c) != mark}
        if old:
            self._stack_of(before).append(MarkLetters(old))

    def pop(self, view: SolvingView) -> MarkLetters:
        """The change that takes back the latest."""
        if not self._stack_of(view):
            raise Refused("There is no change of marks to take back.")
        return self._stack_of(view).pop()

    def _stack_of(self, view: SolvingView) -> list[MarkLetters]:
        return self._stacks[view.id, view.seat if isinstance(view, GameView) else None]
