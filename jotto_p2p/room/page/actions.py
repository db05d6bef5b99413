"""What a member of a room can do, besides playing."""

from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.game.rules import Level
from jotto_p2p.web.actions import GiveName, Leave, PageAction


class ChangeName(Action, frozen=True):
    pass


class Seek(Action, frozen=True):
    """Ask for an opponent."""


class StopWaiting(Action, frozen=True):
    pass


class PlayComputer(Action, frozen=True):
    level: Level


class Solve(Action, frozen=True):
    """Go to the room's word."""


class HeldGuess(Action, frozen=True):
    """A guess at a word that waited for a pause to end. Its player may be elsewhere by now."""

    word: str


class Watch(Action, frozen=True):
    game: str


class StartClock(Action, frozen=True):
    """Give an opponent who is taking too long one more minute."""


class TryAgain(Action, frozen=True):
    """Go on as before, after the room had a problem."""


# Those that take a member from one place to another.
Step = GiveName | Leave | ChangeName | Seek | StopWaiting | PlayComputer | Solve | Watch | TryAgain
PhoneAction = PageAction | Step | HeldGuess | StartClock
