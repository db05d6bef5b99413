"""All that a player can do. A front end makes these from lines, keys, clicks or JSON."""

from typing import Annotated

from msgspec import Meta

from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.core.log.entries import Hex32, Matched, Places, Tagged, Word

Serial = Annotated[int, Meta(ge=0, lt=2**53)]  # JavaScript counts no higher.


class Action(Tagged, frozen=True):
    """Something that a player asks for. A controller takes it, or refuses it."""


ActionKind = type[Action]


# Moves, which end up in the log.


class Choose(Action, frozen=True):
    """Choose the secret. The peer then seals it, answers for it and opens it."""

    word: str


class Seal(Action, frozen=True):
    """Commit to a secret that the player keeps. They must then `Answer` and `Open` themselves."""

    commitment: Hex32


class Open(Action, frozen=True):
    word: Word
    salt: Hex32


class Guess(Action, frozen=True):
    word: str


class Answer(Action, frozen=True):
    count: Matched
    placed: Places | None = None
    solved: bool = False


class Resign(Action, frozen=True):
    """Stop, and open the words. Outside a game, give up solving and see the word."""


# Changes to the player's own sheet. A page numbers these and its chat with a rising `serial`, so
# that one which it sends twice is taken once.


class MarkLetters(Action, frozen=True):
    changes: dict[str, Mark | None]
    serial: Serial = 0


class Note(Action, frozen=True):
    text: str
    serial: Serial = 0


class Unnote(Action, frozen=True):
    number: int
    serial: Serial = 0


# Around the game.


class Admit(Action, frozen=True):
    """Let in whoever is asking, or decline."""

    seated: bool


class Invite(Action, frozen=True):
    """Start serving the page for browsers."""


class Say(Action, frozen=True):
    text: str
    serial: Serial = 0


class Close(Action, frozen=True):
    """End an unfinished game for good. The word stays sealed."""


class Rematch(Action, frozen=True):
    """Offer another game, or accept one."""


class Pass(Action, frozen=True):
    """Hand a shared keyboard to the other player."""


class Hint(Action, frozen=True):
    """Ask the coach for help."""


class Another(Action, frozen=True):
    """Go on from a puzzle that has ended to the next."""


class TurnOnAssist(Action, frozen=True):
    """Turn assist on for the rest of a puzzle."""


# What a front end carries out itself, once the controller has allowed it.


class Help(Action, frozen=True):
    pass


class Check(Action, frozen=True):
    """Count these letters against the answers so far, without guessing."""

    letters: str


class Undo(Action, frozen=True):
    """Take back the latest change of marks."""


class ShowSheet(Action, frozen=True):
    pass


class ShowSecret(Action, frozen=True):
    pass


class ShowWords(Action, frozen=True):
    pass


class ShowWordsLeft(Action, frozen=True):
    pass


class Review(Action, frozen=True):
    pass


class ShowAudit(Action, frozen=True):
    pass


class Quit(Action, frozen=True):
    pass


Move = Choose | Seal | Open | Guess | Answer | Resign
SheetChange = MarkLetters | Note | Unnote
_Showing = ShowSheet | ShowSecret | ShowWords | ShowWordsLeft | ShowAudit
Display = Help | Check | Undo | Review | Quit | _Showing
