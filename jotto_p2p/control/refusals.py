"""Explaining why a view doesn't allow an action. The views themselves decide what is allowed."""

from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.parts import Assist, Stage
from jotto_p2p.control.views import GameView, LobbyView, Phase, PlayerView, PuzzleView
from jotto_p2p.messages import Message, Reason


def why_not(action: Action, view: PlayerView) -> Reason:
    match action, view:
        case actions.Admit(), _:
            return Reason.NOBODY_ASKING
        case actions.Invite(), LobbyView() | GameView():
            return Reason.ONLY_THE_HOST
        case _, LobbyView():
            return Reason.NOT_BEGUN
        case _, PuzzleView(lesson=Message()):
            return Reason.NOT_WHAT_THE_LESSON_ASKS
        case actions.TurnOnAssist(), GameView(assist=Assist()) | PuzzleView(assist=Assist()):
            return Reason.ASSIST_IS_ON
        case actions.TurnOnAssist() | actions.Hint(), GameView(board=board) if board.coached_name:
            return Reason.NEEDS_THE_COACH
        case actions.TurnOnAssist(), GameView():
            return Reason.ASSIST_IS_A_RULE
        case actions.Another(), _:
            return Reason.NOTHING_IS_NEXT
        case actions.Review(), _:
            return Reason.TOO_EARLY_FOR_REVIEW
        case actions.ShowSecret(), _:
            return Reason.NO_WORD_TO_SHOW
        case actions.ShowWordsLeft(), _:
            return Reason.NEEDS_ASSIST
    if isinstance(view, PuzzleView):
        return Reason.PUZZLE_OVER if view.has_ended else Reason.NEEDS_OPPONENT
    assert isinstance(view, GameView)
    return _why_not_in_game(action, view)


def _why_not_in_game(action: Action, view: GameView) -> Reason:
    match action:
        case actions.Check() if view.terms.rules.answers == "hand":
            return Reason.NO_COUNTING
        case actions.Check() if view.stage is Stage.PLAYING:
            return Reason.NOTHING_TO_COUNT
        case actions.Hint():
            return Reason.NO_HINTS
        case actions.Say() if view.link is None:
            return Reason.NO_CHAT
        case actions.Rematch() if view.stage < Stage.COMPLETE:
            return Reason.TOO_EARLY_FOR_REMATCH
        case actions.Rematch() if view.seat in view.rematch_offers:
            return Reason.REMATCH_ALREADY_OFFERED
        case actions.Say() | actions.Rematch():
            return Reason.NOT_CONNECTED
    if view.stage >= Stage.STOPPED or view.phase is Phase.CLOSED:
        return Reason.GAME_OVER
    if view.phase in (Phase.STARTING, Phase.RESUMING):
        return Reason.NOT_CAUGHT_UP
    return Reason.NOT_YOUR_TURN
