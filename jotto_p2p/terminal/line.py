"""The input line, which the full screen and plain mode share: questions, and acting on a line."""

from msgspec import Struct

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView, LobbyView, game_in
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.text import sanitized
from jotto_p2p.display.questions import MOVED_ON, question_before
from jotto_p2p.display.views import PlayerController, PlayerView, SolvingView
from jotto_p2p.terminal.parse import YES_OR_NO, parse
from jotto_p2p.terminal.undo import UndoStacks


class Question(Struct, frozen=True):
    text: str
    about: object  # Who or what it is about. With another of these, it is another question.
    on_yes: Action
    on_no: Action | None = None


class Line:
    """A person is asked before what can't be undone. A script means what it says.

    A yes or a no goes only to the question that it was typed for. If that question has lapsed, the
    line is refused, so that it is never taken for another question's answer or for a move.
    """

    def __init__(self, controller: PlayerController, interactive: bool) -> None:
        self._controller = controller
        self._interactive = interactive
        self._asked: Question | None = None  # What a yes or a no would be meant for.
        self._undo = UndoStacks()

    @property
    def question(self) -> Question | None:
        """The question that stands now."""
        view = self._controller.view
        if isinstance(view, LobbyView) and view.request:
            message = f"Seat {view.request.name}?"
            return Question(message, view.request.key, actions.Admit(True), actions.Admit(False))
        if self._asked and _confirmation(self._asked.on_yes, view) == self._asked:
            return self._asked
        return None

    def question_shown(self, may_be_typing: bool) -> None:
        """Whatever is being typed already is for the earlier question, if there was one."""
        question = self.question
        if question and self._interactive and not (self._asked and may_be_typing):
            self._asked = question

    def dismiss(self) -> None:
        self._asked = None

    def enter(self, typed: str) -> Action | None:
        """Returns the action that was taken. Raises `Refused` if the line can't be taken."""
        standing = self.question
        asked = self._asked or standing
        self._asked = None
        reply = YES_OR_NO.get(sanitized(typed).lower())
        if not asked or reply is None:
            action = parse(typed, self._controller.view)
            return self.take(action) if action else None
        if asked != standing:
            raise Refused(MOVED_ON)
        action = asked.on_yes if reply else asked.on_no
        if not action:
            raise Refused("Nothing was done.")
        self._controller.act(action)
        return action

    def take(self, action: Action) -> Action | None:
        """Take an action that was typed, pressed or clicked. None if it needs a yes first."""
        self._asked = _confirmation(action, self._controller.view) if self._interactive else None
        if self._asked:
            return None
        view = self._controller.view
        self._controller.act(action)
        if isinstance(action, actions.MarkLetters) and isinstance(view, SolvingView):
            self._undo.note(action, view)
        elif isinstance(action, actions.Undo) and isinstance(view, SolvingView):
            action = self._undo.pop(view)
            self._controller.act(action)
        return action


def leaves(action: Action | None, view: PlayerView) -> bool:
    """Whether the front end is done. Another game against the computer gets a new one."""
    return isinstance(action, actions.Quit) or (
        isinstance(action, actions.Another) and isinstance(view, GameView)
    )


def _confirmation(action: Action, view: PlayerView) -> Question | None:
    message = question_before(action, view)
    if not message:
        return None
    game = game_in(view)
    return Question(message, game and (game.id, game.seat, game.phase), action)
