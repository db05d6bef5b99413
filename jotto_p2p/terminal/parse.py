"""What a typed line means. That depends on what is wanted, since YES is also a word."""

import re
from collections.abc import Callable, Collection
from difflib import get_close_matches

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action
from jotto_p2p.core.control.views import GameView, LobbyView, Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import A_TO_Z
from jotto_p2p.core.game.scoring import can_rearrange
from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.core.text import sanitized
from jotto_p2p.display.counting import checked_letters
from jotto_p2p.display.views import PlayerView, SolvingView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal.commands import IN_PLAY, AnyAction, Command

YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}
_ONLY_IN_A_ROOM = "wall", "pause", "end", "start", "marks", "word", "remove", "lock"
_SIGNS: dict[str, Mark | None] = {"-": "crossed", "+": "circled", "?": None}
LINE_CHARACTERS = 600
LINE_TOO_LONG = f"A line has at most {LINE_CHARACTERS} characters."


def parse(typed: str, view: PlayerView) -> Action | None:
    """A line's action, or None if it means nothing. Raises `Refused` if it can't be understood."""
    text = text_of(typed)
    if not text:
        return _bare_enter(view)
    if text == "?":
        return actions.Help()
    if text.startswith("/"):
        return _command(text, view)
    if "=" in text:
        return actions.Note(text)
    if text.startswith(tuple(_SIGNS)):
        alphabet = view.terms.alphabet if view.terms else A_TO_Z
        return _marks(alphabet.spell(text))
    return _word_or_answer(text, view)


def _command(text: str, view: PlayerView) -> Action:
    action = parse_command(text, IN_PLAY, _ONLY_IN_A_ROOM, "That is for running a room.")
    if isinstance(action, actions.Check) and actions.Check in view.allowed:
        assert isinstance(view, SolvingView)
        return actions.Check(checked_letters(action.letters, view))
    return action


def text_of(typed: str) -> str:
    if len(typed.strip()) > LINE_CHARACTERS:
        raise Refused(LINE_TOO_LONG)
    return sanitized(typed)


def parse_command(
    text: str, commands: list[Command[AnyAction]], elsewhere: Collection[str], if_elsewhere: str
) -> AnyAction:
    """The action of one of these commands. Those named in `elsewhere` get their own refusal."""
    typed_name, _, argument = text.removeprefix("/").partition(" ")
    name = typed_name.lower()
    by_name = {command.name: command for command in commands}
    if name in by_name:
        return _action_of(by_name[name], argument.strip())
    if name in elsewhere:
        raise Refused(if_elsewhere)

    if near := get_close_matches(name, by_name, 1):
        raise Refused(f"There is no such command. Did you mean /{near[0]}?")
    raise Refused("There is no such command.", actions.Help)


def _action_of(command: Command[AnyAction], argument: str) -> AnyAction:
    make: Callable[..., AnyAction] = command.kind
    if argument and not command.argument:
        raise Refused(command.if_more_is_typed or f"Type /{command.name} with nothing after it.")
    if not command.argument:
        return make()
    if command.argument == "N" and re.fullmatch("[0-9]{1,4}", argument):
        return make(int(argument))
    if command.argument == "N" or (command.name == "note" and not argument):
        raise Refused("/note TEXT adds a note, and /unnote N removes note number N.")
    return make(argument)


def _bare_enter(view: PlayerView) -> Action | None:
    if isinstance(view, GameView) and view.phase is Phase.KEEP_SOLVING:
        return actions.Resign()
    if isinstance(view, PuzzleView) and view.lesson and view.has_ended:
        return actions.Quit()
    return actions.Pass() if actions.Pass in view.allowed else None


def _word_or_answer(text: str, view: PlayerView) -> Action:
    if actions.Admit in view.allowed:
        raise Refused("Type yes to seat them, or no to decline.")
    could_be_a_word = view.terms and len(text) == view.terms.rules.length
    if text.lower() in ("help", "quit") and not could_be_a_word:
        raise Refused(f"Commands start with a slash: /{text.lower()}")
    if isinstance(view, LobbyView | GameView) and view.autoplay:
        raise Refused("The computer is playing this seat.")
    if isinstance(view, GameView) and view.phase is Phase.MY_ANSWER:
        return _answer(text, view)
    return actions.Choose(text) if view.secret_is_next else actions.Guess(text)


def _marks(text: str) -> actions.MarkLetters:
    if not re.fullmatch(r"([-+?] *[^\W\d_]([^\W\d_]|[, ])*)+", text):
        raise Refused("To mark letters: -abc crosses out, +abc circles, ?abc unmarks.")
    changes = {}
    for sign, letters in re.findall(r"([-+?])([^-+?]+)", text):
        changes.update({letter: _SIGNS[sign] for letter in letters if letter.isalpha()})
    return actions.MarkLetters(changes)


def _answer(typed: str, view: GameView) -> actions.Answer:
    """An answer by hand. One that no word could give is refused; the secret isn't consulted."""
    alphabet = view.terms.alphabet
    placement = view.terms.rules.placement
    guess = view.theirs.turns[-1].guess
    length = len(guess)
    text = alphabet.spell(typed).replace(" ", "").replace("·", ".")
    example = guess[0] + "." * (length - 1)

    if typed.lower() in ("yes", "y"):
        return actions.Answer(length, solved=True)
    if re.fullmatch("[0-9]{1,3}", text):
        if int(text) > length:
            raise Refused(f"The count can't be more than {length}.")
        if int(text) == length and placement:
            raise Refused(
                f"All {length}? Type yes if it is your word. If not, type the letters that are in "
                f"place, with dots for the rest, like {example}"
            )
        return actions.Answer(int(text))
    if "." not in text or not placement:
        raise Refused(f"Answer with a count from 0 to {length}, or yes if that is your word.")
    if len(text) != length or any(c not in (".", g) for c, g in zip(text, guess, strict=True)):
        raise Refused(
            f"That doesn't line up with {alphabet.upper(guess)}. Please type the letters that are "
            f"in place, with dots for the rest, like {example}"
        )
    placed = tuple(place for place, c in enumerate(text, 1) if c != ".")
    if not can_rearrange(guess, placed):
        raise Refused(f"No other order of {alphabet.upper(guess)} has just those letters in place.")
    return actions.Answer(length, placed)
