"""All that a player can do. A front end makes these from lines, keys, clicks or JSON."""

from typing import Annotated

from msgspec import Meta

from jotto_p2p.computer.levels import Level
from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.core.log.entries import Hex32, Matched, Places, Tagged, Word

Serial = Annotated[int, Meta(ge=0, lt=2**53)]  # JavaScript counts no higher.

# Moves, which end up in the log.


class Choose(Tagged, frozen=True):
    """Choose the secret. The peer then seals it, answers for it and opens it."""

    word: str


class Seal(Tagged, frozen=True):
    """Commit to a secret that the player keeps. They must then `Answer` and `Open` themselves."""

    commitment: Hex32


class Open(Tagged, frozen=True):
    word: Word
    salt: Hex32


class Guess(Tagged, frozen=True):
    word: str


class Answer(Tagged, frozen=True):
    count: Matched
    placed: Places | None = None
    solved: bool = False


class Resign(Tagged, frozen=True):
    """Stop, and open the words. Outside a game, give up solving and see the word."""


# Changes to the player's own sheet. A page numbers these and its chat with a rising `serial`, so
# that one which it sends twice is taken once.


class MarkLetters(Tagged, frozen=True):
    changes: dict[str, Mark | None]
    serial: Serial = 0


class Note(Tagged, frozen=True):
    text: str
    serial: Serial = 0


class Unnote(Tagged, frozen=True):
    number: int
    serial: Serial = 0


# Around the game.


class Admit(Tagged, frozen=True):
    """Let in whoever is asking, or decline."""

    seated: bool


class Invite(Tagged, frozen=True):
    """Start serving the page for browsers."""


class Say(Tagged, frozen=True):
    text: str
    serial: Serial = 0


class Close(Tagged, frozen=True):
    """End an unfinished game for good. The word stays sealed."""


class Rematch(Tagged, frozen=True):
    """Offer another game, or accept one."""


class Pass(Tagged, frozen=True):
    """Hand a shared keyboard to the other player."""


class Hint(Tagged, frozen=True):
    """Ask the coach for help."""


class Another(Tagged, frozen=True):
    """Go on from a puzzle that has ended to the next."""


class TurnOnAssist(Tagged, frozen=True):
    """Turn assist on for the rest of a puzzle."""


# In a browser, before and after a game.


class GiveName(Tagged, frozen=True):
    name: str


class Leave(Tagged, frozen=True):
    """Go back: take back a request for the seat or for a name, or return to the lobby."""


# In a room's browser.


class ChangeName(Tagged, frozen=True):
    pass


class Seek(Tagged, frozen=True):
    """Ask for an opponent."""


class StopWaiting(Tagged, frozen=True):
    pass


class PlayComputer(Tagged, frozen=True):
    level: Level


class Solve(Tagged, frozen=True):
    """Go to the room's word."""


class HeldGuess(Tagged, frozen=True):
    """A guess at a word that waited for a pause to end. Its player may be elsewhere by now."""

    word: str


class Watch(Tagged, frozen=True):
    game: str


class StartClock(Tagged, frozen=True):
    """Give an opponent who is taking too long one more minute."""


class TryAgain(Tagged, frozen=True):
    """Go on as before, after the room had a problem."""


# What a front end carries out itself, once the controller has allowed it.


class Help(Tagged, frozen=True):
    pass


class Check(Tagged, frozen=True):
    """Count these letters against the answers so far, without guessing."""

    letters: str


class Undo(Tagged, frozen=True):
    """Take back the latest change of marks."""


class ShowSheet(Tagged, frozen=True):
    pass


class ShowSecret(Tagged, frozen=True):
    pass


class ShowWords(Tagged, frozen=True):
    pass


class ShowWordsLeft(Tagged, frozen=True):
    pass


class Review(Tagged, frozen=True):
    pass


class Quit(Tagged, frozen=True):
    pass


Move = Choose | Seal | Open | Guess | Answer | Resign
SheetChange = MarkLetters | Note | Unnote
Display = Help | Check | Undo | ShowSheet | ShowSecret | ShowWords | ShowWordsLeft | Review | Quit
AroundTheGame = Admit | Invite | Say | Close | Rematch | Pass | Hint | Another | TurnOnAssist
InARoom = ChangeName | Seek | StopWaiting | PlayComputer | Solve | Watch | StartClock | TryAgain
InABrowser = GiveName | Leave | HeldGuess | InARoom
Action = Move | SheetChange | Display | AroundTheGame | InABrowser
ActionKind = type[Action]
