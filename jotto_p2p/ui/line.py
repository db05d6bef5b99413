"""The input line: what was typed, and what it does. The screen and plain mode share it."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum, auto

from jotto_p2p.errors import Refused
from jotto_p2p.game.scoring import Score, can_rearrange
from jotto_p2p.game.sheet import Mark
from jotto_p2p.game.words import fold
from jotto_p2p.peer.base import Peer
from jotto_p2p.peer.events import Want
from jotto_p2p.peer.game import Game
from jotto_p2p.peer.host import Host
from jotto_p2p.text import harmless

_MARKS: dict[str, Mark | None] = {"-": "crossed", "+": "circled", "?": None}
_COMMANDS = (
    "say",
    "resign",
    "rematch",
    "note",
    "unnote",
    "secret",
    "sheet",
    "words",
    "review",
    "help",
    "quit",
)
_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}


@dataclass(frozen=True)
class Command:
    name: str
    argument: str = ""


@dataclass(frozen=True)
class Marks:
    changes: dict[str, Mark | None]


@dataclass(frozen=True)
class Reply:
    """A word or an answer. Which depends on what is wanted, since YES is also a word."""

    text: str


class Request(Enum):
    """What a line can ask of the front end itself."""

    HELP = auto()
    SHEET = auto()
    SECRET = auto()
    WORDS = auto()
    REVIEW = auto()
    QUIT = auto()


def parse(typed: str) -> Command | Marks | Reply | None:
    text = harmless(typed)
    if text == "?":
        return Command("help")
    if text.startswith("/"):
        name, _, argument = text[1:].partition(" ")
        return Command(name.lower(), argument.strip())
    if "=" in text:
        return Command("note", text)
    if text.startswith(tuple(_MARKS)):
        if not re.fullmatch(r"([-+?] *[a-z][a-z, ]*)+", marks := fold(text)):
            raise Refused("To mark letters: -abc crosses out, +abc circles, ?abc unmarks.")
        groups = re.findall(r"([-+?])([^-+?]+)", marks)
        return Marks({c: _MARKS[sign] for sign, letters in groups for c in letters if c.isalpha()})
    return Reply(text) if text else None


def asked(peer: Peer) -> Want:
    """What is wanted of the person at the keyboard, who may have seated the computer."""
    want = peer.want
    return Want.NOTHING if peer.setup.own_level and want is not Want.ADMISSION else want


def secret_is_next(peer: Peer) -> bool:
    """Whether typing must be hidden. That starts before the prompt, since people type ahead."""
    game = peer.game
    if peer.setup.own_level:
        return False
    if not game:
        return not peer.knocking
    return not (game.secret or game.over) or peer.seat in peer.rematch_offers


def obey(peer: Peer, typed: str) -> Request | None:
    """Act on a line. Raises `Refused`, at no cost to the player, if it can't be taken."""
    match parse(typed):
        case Command(name, argument):
            return _command(peer, name, argument)
        case Marks(changes):
            game = _game_not_over(peer)
            game.write(game.sheet.marked(changes))
        case Reply(text):
            _reply(peer, text)
    return None


def _command(peer: Peer, name: str, argument: str) -> Request | None:
    match name:
        case "say":
            peer.say(argument)
        case "resign":
            _game(peer).resign()
        case "rematch":
            peer.offer_rematch()
        case "note" if argument:
            _game(peer).write(_game(peer).sheet.with_note(argument))
        case "unnote" if re.fullmatch("[0-9]{1,4}", argument):
            _game(peer).write(_game(peer).sheet.without_note(int(argument)))
        case "note" | "unnote":
            raise Refused("/note TEXT adds a note, and /unnote N removes note number N.")
        case "secret" if not _game(peer).secret:
            raise Refused("You haven't chosen a word yet.")
        case "review" if not _game(peer).over:
            raise Refused("The review comes once the game is over.")
        case "sheet" | "words" | "secret" | "review":
            _game(peer)
            return Request[name.upper()]
        case "help" | "quit":
            return Request[name.upper()]
        case _:
            near = "".join(f" Did you mean /{c}?" for c in get_close_matches(name, _COMMANDS, 1))
            raise Refused(f"There is no such command.{near or ' /help lists them.'}")
    return None


def _reply(peer: Peer, text: str) -> None:
    want = asked(peer)
    if isinstance(peer, Host) and want is Want.ADMISSION:
        if text.lower() not in _YES_OR_NO:
            raise Refused("Type yes to seat them, or no to decline.")
        return peer.admit(_YES_OR_NO[text.lower()])
    game = _game_not_over(peer)
    match want:
        case Want.SECRET:
            return game.choose(text)
        case Want.GUESS:
            return game.guess(text)
        case Want.ANSWER:
            return game.answer(read_answer(text, game.their_guess, game.rules.placement))
    if peer.setup.own_level:
        raise Refused("The computer is playing this seat.")
    if not game.caught_up:
        raise Refused("Nothing can be sent until the link is up.")
    raise Refused("It isn't your turn, so that wasn't sent.")


def read_answer(typed: str, guess: str, placement: bool) -> Score:
    """An answer by hand. One that no word could give is refused; the secret isn't consulted."""
    text, length = fold(typed).replace(" ", "").replace("·", "."), len(guess)
    in_place = (
        f"type the letters in place with dots for the rest, like {guess[0]}{'.' * (length - 1)}"
    )
    if text in ("yes", "y"):
        return Score(length, solved=True)
    if re.fullmatch("[0-9]{1,3}", text):
        if int(text) > length:
            raise Refused(f"The count can't be more than {length}.")
        if int(text) == length and placement:
            raise Refused(f"All {length}? Type yes if it is your word. If not, {in_place}")
        return Score(int(text))
    if "." not in text or not placement:
        raise Refused(f"Answer with a count from 0 to {length}, or yes if that is your word.")
    if len(text) != length or any(c not in (".", g) for c, g in zip(text, guess, strict=True)):
        raise Refused(f"That doesn't line up with {guess.upper()}: {in_place}")
    placed = tuple(place for place, c in enumerate(text, 1) if c != ".")
    if not can_rearrange(guess, placed):
        raise Refused(f"No other order of {guess.upper()} has just those letters in place.")
    return Score(length, placed)


def _game(peer: Peer) -> Game:
    if not peer.game:
        raise Refused("The game hasn't begun yet.")
    return peer.game


def _game_not_over(peer: Peer) -> Game:
    if _game(peer).over:
        raise Refused("The game is over. You can /rematch, /review or /quit.")
    return _game(peer)
