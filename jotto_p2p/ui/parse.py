"""What a typed line means. That depends on what is wanted, since YES is also a word."""

import re
from collections.abc import Callable

from jotto_p2p import limits
from jotto_p2p.control import actions
from jotto_p2p.control.actions import Action
from jotto_p2p.control.counting import checked_letters
from jotto_p2p.control.views import GameView, LobbyView, Phase, PlayerView, PuzzleView, SolvingView
from jotto_p2p.errors import Refused
from jotto_p2p.game.letters import A_TO_Z
from jotto_p2p.game.scoring import can_rearrange
from jotto_p2p.game.sheet import Mark
from jotto_p2p.messages import Ask, Reason
from jotto_p2p.sentences.commands import IN_A_ROOM, IN_PLAY, AnyAction, Command
from jotto_p2p.text import sanitized

YES_OR_NO = {"yes": True, "y": True, "no": False, "n": False}
_SIGNS: dict[str, Mark | None] = {"-": "crossed", "+": "circled", "?": None}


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
    action = parse_command(text, IN_PLAY, if_elsewhere=Reason.ONLY_IN_A_ROOM)
    if isinstance(action, actions.Check) and actions.Check in view.allowed:
        assert isinstance(view, SolvingView)
        return actions.Check(checked_letters(action.letters, view))
    return action


def text_of(typed: str) -> str:
    if len(typed.strip()) > limits.LINE_CHARACTERS:
        raise Refused(Reason.LINE_TOO_LONG)
    return sanitized(typed)


def parse_command(text: str, commands: list[Command[AnyAction]], if_elsewhere: Reason) -> AnyAction:
    """`if_elsewhere` is the refusal for a command that exists, but isn't one of these."""
    typed_name, _, argument = text.removeprefix("/").partition(" ")
    name = typed_name.lower()
    by_name = {command.name: command for command in commands}
    if name in by_name:
        return _action_of(by_name[name], argument.strip())
    if any(command.name == name for command in (*IN_PLAY, *IN_A_ROOM)):
        raise Refused(if_elsewhere)
    from difflib import get_close_matches  # Slow to import, and only a slip needs it.

    if near := get_close_matches(name, by_name, 1):
        raise Refused(Reason.MISSPELT_COMMAND, command=near[0])
    raise Refused(Reason.UNKNOWN_COMMAND)


def _action_of(command: Command[AnyAction], argument: str) -> AnyAction:
    make: Callable[..., AnyAction] = command.kind
    if command.name == "word" and argument:
        raise Refused(Reason.WORD_IS_TYPED_UNSEEN)
    if command.name == "rematch" and argument:
        raise Refused(Reason.REMATCH_KEEPS_RULES)
    if argument and not command.argument:
        raise Refused(Reason.NOTHING_MAY_FOLLOW, command=command.name)
    if not command.argument:
        return make()
    if command.argument == "N" and re.fullmatch("[0-9]{1,4}", argument):
        return make(int(argument))
    if command.argument == "N" or (command.name == "note" and not argument):
        raise Refused(Reason.NOTE_USAGE)
    return make(argument)


def _bare_enter(view: PlayerView) -> Action | None:
    if isinstance(view, GameView) and view.phase is Phase.KEEP_SOLVING:
        return actions.Resign()
    if isinstance(view, PuzzleView) and view.lesson and view.has_ended:
        return actions.Quit()
    return actions.Pass() if actions.Pass in view.allowed else None


def _word_or_answer(text: str, view: PlayerView) -> Action:
    if actions.Admit in view.allowed:
        raise Refused(Reason.YES_OR_NO_NEEDED, question=Ask.SEAT_GUEST)
    could_be_a_word = view.terms and len(text) == view.terms.rules.length
    if text.lower() in ("help", "quit") and not could_be_a_word:
        raise Refused(Reason.SLASH_NEEDED, command=text.lower())
    if isinstance(view, LobbyView | GameView) and view.autoplay:
        raise Refused(Reason.COMPUTER_IS_PLAYING)
    if isinstance(view, GameView) and view.phase is Phase.MY_ANSWER:
        return _answer(text, view)
    return actions.Choose(text) if view.secret_is_next else actions.Guess(text)


def _marks(text: str) -> actions.MarkLetters:
    if not re.fullmatch(r"([-+?] *[^\W\d_]([^\W\d_]|[, ])*)+", text):
        raise Refused(Reason.MARK_USAGE)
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
            raise Refused(Reason.COUNT_TOO_HIGH, length=length)
        if int(text) == length and placement:
            raise Refused(Reason.PLACES_NEEDED, length=length, example=example)
        return actions.Answer(int(text))
    if "." not in text or not placement:
        raise Refused(Reason.NOT_AN_ANSWER, length=length)
    if len(text) != length or any(c not in (".", g) for c, g in zip(text, guess, strict=True)):
        raise Refused(Reason.PLACES_MISALIGNED, guess=alphabet.upper(guess), example=example)
    placed = tuple(place for place, c in enumerate(text, 1) if c != ".")
    if not can_rearrange(guess, placed):
        raise Refused(Reason.PLACES_IMPOSSIBLE, guess=alphabet.upper(guess))
    return actions.Answer(length, placed)
