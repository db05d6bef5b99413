"""All that a player can do. A front end makes these from lines, keys, clicks or JSON."""

from jotto_p2p.game.sheet import Mark
from jotto_p2p.log.entries import Hex32, Matched, Places, Tagged, Word


class Admit(Tagged, frozen=True):
    """Seat whoever is knocking, or decline."""

    seated: bool


class Choose(Tagged, frozen=True):
    """Choose the secret. The seat then seals it, answers for it and opens it."""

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
    """Stop, and open the words. In a puzzle or in overtime, give up and see the word."""


class Close(Tagged, frozen=True):
    """Stop waiting for the opponent, for good. The word stays sealed."""


class Rematch(Tagged, frozen=True):
    """Offer another game, or accept one."""


class Say(Tagged, frozen=True):
    text: str


class MarkLetters(Tagged, frozen=True):
    changes: dict[str, Mark | None]


class Note(Tagged, frozen=True):
    text: str


class Unnote(Tagged, frozen=True):
    number: int


class Invite(Tagged, frozen=True):
    """Start serving the page for browsers."""


class Pass(Tagged, frozen=True):
    """Hand a shared keyboard to the other player."""


class Hint(Tagged, frozen=True):
    """Ask for help with a puzzle."""


Move = Choose | Seal | Open | Guess | Answer | Resign
Pencil = MarkLetters | Note | Unnote
Action = Move | Pencil | Admit | Close | Rematch | Say | Invite | Pass | Hint
