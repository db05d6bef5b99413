"""The actions that a page may send."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action, ActionKind


class GiveName(Action, frozen=True):
    name: str


class Leave(Action, frozen=True):
    """Go back: take back a request for the seat or for a name, or return to the lobby."""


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
    | GiveName
    | Leave
)


def name_of(kind: ActionKind) -> str:
    return kind.__name__.lower()
