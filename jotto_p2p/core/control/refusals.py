"""Explaining why a view doesn't allow an action. The views themselves decide what is allowed."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import (
    AFTER_THE_END,
    GameView,
    LobbyView,
    Phase,
    SeatView,
    SheetView,
)
from jotto_p2p.core.errors import Refused

NOT_YOUR_TURN = "It isn't your turn, so that wasn't sent."


def why_not(action: Action, view: SeatView) -> Refused:
    if isinstance(action, actions.Admit):
        return Refused("Nobody is asking for the seat.")
    if isinstance(action, actions.Invite):
        return Refused("Only the host can do that.")
    if isinstance(view, LobbyView):
        return Refused("The game hasn't begun yet.")
    return why_not_at_a_sheet(action, view) or _why_not_in_game(action, view)


def why_not_at_a_sheet(action: Action, view: SheetView) -> Refused | None:
    """The reasons that hold in a puzzle as well as in a game."""
    match action:
        case actions.TurnOnAssist() if view.assist:
            return Refused("Assist is on already.")
        case actions.Another():
            return Refused("That is for the end of a puzzle, or of a game against the computer.")
        case actions.Review():
            return Refused("The review comes once the game is over.")
        case actions.ShowSecret():
            return Refused("You have no word to peek at.")
        case actions.ShowWordsLeft():
            return Refused(
                "The words that still fit are listed only when assist is on.", actions.TurnOnAssist
            )
    return None


def _why_not_in_game(action: Action, view: GameView) -> Refused:
    match action:
        case actions.TurnOnAssist() | actions.Hint() if view.board.coached_name:
            return Refused("That is for the player who has the coach, on their turn.")
        case actions.TurnOnAssist():
            return Refused(
                "In a game, assist is a rule for both players. Choose it when you start a new game."
            )
        case actions.Check() if view.terms.rules.answers == "hand":
            return Refused("In a game with answers by hand, you do your own counting.")
        case actions.Check() if view.phase is Phase.HANDOVER:
            return Refused(f"This is {view.me.name}'s sheet. Enter shows {view.opponent.name}'s.")
        case actions.Check() if view.stage is Stage.PLAYING:
            return Refused("Letters can be checked only while you are looking for a word.")
        case actions.ShowAudit() if view.phase is Phase.KEEP_SOLVING:
            return Refused(
                "The audit comes once you have found their word, or pressed Enter to see it."
            )
        case actions.ShowAudit():
            return Refused("The audit comes once the game is over, and the words are opened.")
        case actions.Hint():
            return Refused("Hints are for puzzles, and for your turn against levels 1 to 8.")
        case actions.Say() if view.link is None:
            return Refused("Chat is for an opponent on another device.")
        case actions.Rematch() if view.stage < Stage.COMPLETE:
            return Refused("A rematch must wait until both words have been opened.")
        case actions.Rematch() if view.seat in view.rematch_offers:
            return Refused("You have already offered a rematch.")
        case actions.Say() | actions.Rematch():
            return Refused("Your opponent isn't connected, so that wasn't sent.")
    if view.stage >= Stage.STOPPED or view.phase is Phase.CLOSED:
        return Refused("The game is over.", *AFTER_THE_END)
    if view.phase in (Phase.STARTING, Phase.RESUMING):
        return Refused("You can't move until the link to your opponent is back.", actions.Quit)
    return Refused(NOT_YOUR_TURN)
