"""The input line: what was typed, and what it does. The screen and plain mode share it."""

import re
from difflib import get_close_matches
from enum import Enum, auto

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.game.scoring import can_rearrange
from jotto_p2p.game.sheet import Mark
from jotto_p2p.game.words import legal_guess
from jotto_p2p.peer import actions
from jotto_p2p.peer.actions import Action
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.view import Phase, Stage, View
from jotto_p2p.text import harmless
from jotto_p2p.ui import narration, wording

COMMANDS = {
    "say": "chat",
    "note": "add a note",
    "unnote": "remove note number N",
    "secret": "peek at your word",
    "sheet": "the whole sheet as text",
    "words": "list the legal words",
    "left": "the words that still fit",
    "hint": "a nudge, then more",
    "invite": "a link for a phone",
    "resign": "give up",
    "close": "stop waiting for them",
    "rematch": "play again",
    "review": "how good each guess was",
    "help": "the rules and keys",
    "quit": "leave, with the game saved",
}
TOO_LONG = f"A line has at most {limits.LINE_CHARACTERS} characters."
_SIGNS: dict[str, Mark | None] = {"-": "crossed", "+": "circled", "?": None}
_BARE_ENTER: dict[Phase, Action] = {
    Phase.OVERTIME: actions.Resign(),
    Phase.HANDOVER: actions.Pass(),
}
_YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}


class Request(Enum):
    """What a line can ask of the front end itself."""

    HELP = auto()
    SHEET = auto()
    SECRET = auto()
    WORDS = auto()
    LEFT = auto()
    REVIEW = auto()
    INVITE = auto()
    QUIT = auto()


class Line:
    """Acts on lines. A person is asked before what can't be undone; a script means what it says."""

    def __init__(self, chair: Chair, attended: bool) -> None:
        self._chair, self._attended = chair, attended
        self._pending: tuple[Action, View] | None = None

    @property
    def question(self) -> str:
        """What the next line may answer with yes or no. It lapses when the game changes."""
        view = self._chair.view
        if not self._pending or _moment(self._pending[1]) != _moment(view):
            return ""
        return question_before(self._pending[0], view)

    def dismiss(self) -> None:
        self._pending = None

    def enter(self, typed: str) -> Request | None:
        """Raises `Refused`, at no cost to the player, if the line can't be taken."""
        standing, pending, self._pending = self.question, self._pending, None
        # A yes that was meant for a question must never be taken for a move.
        if pending and (reply := harmless(typed).lower()) in _YES_OR_NO:
            if not standing or not _YES_OR_NO[reply]:
                raise Refused("Nothing was done." if standing else "The game moved on meanwhile.")
            self._chair.act(pending[0])
            return None
        view = self._chair.view
        match meaning := parse(typed, view):
            case Request.INVITE:
                self._chair.act(actions.Invite())
            case Request.REVIEW if view.phase is Phase.OVERTIME:
                self._chair.act(actions.Resign())  # The review gives the word away.
            case None | Request():
                pass
            case _ if self._attended and question_before(meaning, view):
                self._pending = meaning, view
            case _:
                self._chair.act(meaning)
        return meaning if isinstance(meaning, Request) else None


def _moment(view: View) -> object:
    return view.board and (view.board.id, view.seat, view.stage, view.board.if_closed)


def question_before(action: Action, view: View) -> str:
    """What a person is asked before this action is taken, if anything."""
    board = view.board
    if not board or not view.words or board.stage >= Stage.DECIDED:
        return ""
    match action:
        case actions.Resign() if board.solo:
            return "Give up, and see the word?"
        case actions.Resign() if not (view.mine.commitment and view.theirs.commitment):
            return "Really call the game off?"
        case actions.Resign() if board.stage is Stage.PLAYING:
            found = narration.has_found(view, view.seat)
            who = f"{view.me.name}: " * (view.company == "keyboard")
            return f"{who}{'You have found their word. ' * found}Really resign, and lose?"
        case actions.Close() if view.closable:
            return wording.closing(view.theirs.name, board.if_closed)
        # At a shared keyboard the question itself would give the word away.
        case actions.Guess(typed) if view.asked and view.company != "keyboard":
            own = legal_guess(typed, view.rules, view.words) == board.secret
            return "That is your own secret word. Really guess it?" * own
    return ""


def parse(typed: str, view: View) -> Action | Request | None:
    """What a line means. That depends on what is wanted, since YES is also a word."""
    if len(typed.strip()) > limits.LINE_CHARACTERS:
        raise Refused(TOO_LONG)
    text = harmless(typed)
    if text == "?":
        return Request.HELP
    if text.startswith("/"):
        name, _, argument = text[1:].partition(" ")
        return _command(name.lower(), argument.strip(), view)
    if "=" in text:
        return actions.Note(text)
    if text.startswith(tuple(_SIGNS)):
        return _marks(view.alphabet.spell(text))
    if not text:
        return _BARE_ENTER.get(view.phase)
    if view.phase is Phase.KNOCKING:
        if text.lower() not in _YES_OR_NO:
            raise Refused("Type yes to seat them, or no to decline.")
        return actions.Admit(_YES_OR_NO[text.lower()])
    if text.lower() in ("help", "quit") and len(text) != view.rules.length:
        raise Refused(f"Commands start with a slash: /{text.lower()}")
    if view.autoplay:
        raise Refused("The computer is playing this seat.")
    if view.phase is Phase.MY_ANSWER:
        return _answer(text, view)
    return actions.Choose(text) if view.secret_is_next else actions.Guess(text)


def offered(view: View) -> list[str]:
    """The commands that are of use now."""
    board, alone, ended = view.board, view.company == "nobody", view.stage >= Stage.STOPPED
    if not board:
        return [*["invite"] * (view.seat == "host"), "help", "quit"]
    useless = {
        "say": view.company != "network",
        "secret": not board.secret,
        "left": not board.assist or ended,
        "hint": not alone or ended,
        "invite": alone or view.seat != "host",
        "resign": ended and view.phase is not Phase.OVERTIME,
        "close": not view.closable,
        "rematch": alone or not ended,
        "review": not ended,
    }
    return [name for name in COMMANDS if not useless.get(name)]


def _command(name: str, argument: str, view: View) -> Action | Request:
    simple = {
        "resign": actions.Resign(),
        "close": actions.Close(),
        "rematch": actions.Rematch(),
        "hint": actions.Hint(),
    }
    match name:
        case "say":
            return actions.Say(argument)
        case "note" if argument:
            return actions.Note(argument)
        case "unnote" if re.fullmatch("[0-9]{1,4}", argument):
            return actions.Unnote(int(argument))
        case "note" | "unnote":
            raise Refused("/note TEXT adds a note, and /unnote N removes note number N.")
        case "sheet" | "words" | "secret" | "left" | "review" if not view.words:
            raise Refused("The game hasn't begun yet.")
        case "secret" if not (view.board and view.board.secret):
            raise Refused("You have no word to peek at.")
        case "left" if not view.rules.assist:
            raise Refused("The words that are left are listed only with assist.")
        case "review" if view.stage is Stage.PLAYING:
            raise Refused("The review comes once the game is over.")
        case _ if name in COMMANDS:
            return simple.get(name) or Request[name.upper()]  # type: ignore[return-value]
    near = "".join(f" Did you mean /{c}?" for c in get_close_matches(name, COMMANDS, 1))
    raise Refused(f"There is no such command.{near or ' /help lists them.'}")


def _marks(text: str) -> actions.MarkLetters:
    if not re.fullmatch(r"([-+?] *[^\W\d_]([^\W\d_]|[, ])*)+", text):
        raise Refused("To mark letters: -abc crosses out, +abc circles, ?abc unmarks.")
    groups = re.findall(r"([-+?])([^-+?]+)", text)
    return actions.MarkLetters(
        {c: _SIGNS[sign] for sign, run in groups for c in run if c.isalpha()}
    )


def _answer(typed: str, view: View) -> actions.Answer:
    """An answer by hand. One that no word could give is refused; the secret isn't consulted."""
    guess, placement = view.theirs.turns[-1].guess, view.rules.placement
    text, length = view.alphabet.spell(typed).replace(" ", "").replace("·", "."), len(guess)
    example, shown = guess[0] + "." * (length - 1), view.alphabet.upper(guess)
    in_place = f"type the letters in place with dots for the rest, like {example}"
    if typed.lower() in ("yes", "y"):
        return actions.Answer(length, solved=True)
    if re.fullmatch("[0-9]{1,3}", text):
        if int(text) > length:
            raise Refused(f"The count can't be more than {length}.")
        if int(text) == length and placement:
            raise Refused(f"All {length}? Type yes if it is your word. If not, {in_place}")
        return actions.Answer(int(text))
    if "." not in text or not placement:
        raise Refused(f"Answer with a count from 0 to {length}, or yes if that is your word.")
    if len(text) != length or any(c not in (".", g) for c, g in zip(text, guess, strict=True)):
        raise Refused(f"That doesn't line up with {shown}: {in_place}")
    placed = tuple(place for place, c in enumerate(text, 1) if c != ".")
    if not can_rearrange(guess, placed):
        raise Refused(f"No other order of {shown} has just those letters in place.")
    return actions.Answer(length, placed)
