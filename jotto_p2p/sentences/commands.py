"""The terminal's slash commands, and its keys."""

from collections.abc import Iterable
from typing import NamedTuple

from jotto_p2p.control import actions
from jotto_p2p.control.actions import ActionKind
from jotto_p2p.control.news import suggested_actions
from jotto_p2p.control.views import PlayerView
from jotto_p2p.messages import Message
from jotto_p2p.sentences.grammar import listed
from jotto_p2p.sentences.messages import say


class Command(NamedTuple):
    name: str
    purpose: str  # Completes "type /name to".


COMMANDS: dict[ActionKind, Command] = {
    actions.Say: Command("say", "chat"),
    actions.Note: Command("note", "add a note"),
    actions.Unnote: Command("unnote", "remove a note by its number"),
    actions.ShowSecret: Command("secret", "peek at your word"),
    actions.ShowSheet: Command("sheet", "see the whole sheet as text"),
    actions.ShowWords: Command("words", "see the legal words"),
    actions.ShowWordsLeft: Command("left", "see the words that still fit"),
    actions.Hint: Command("hint", "get a nudge, then more"),
    actions.TurnOnAssist: Command("assist", "show what the answers imply"),
    actions.Invite: Command("invite", "get a link for a phone"),
    actions.Resign: Command("resign", "give up"),
    actions.Close: Command("close", "end the game for good"),
    actions.Rematch: Command("rematch", "play again"),
    actions.Review: Command("review", "rate each guess"),
    actions.NewWord: Command("word", "set a new word for everyone"),
    actions.Remove: Command("remove", "remove a person by name"),
    actions.Lock: Command("lock", "lock or unlock the room"),
    actions.Help: Command("help", "see the rules and commands"),
    actions.Quit: Command("quit", "save and leave"),
}

TYPING_HELP = """
  -abc  +abc  ?abc  cross out, circle, unmark letters
  IE=1  /note TEXT  add a note; /unnote N removes one
  3  yes  t....     answer by hand: a count, "that's it", letters in place
  /say TEXT  chat        /secret  peek at your word  /invite  link for a phone
  /sheet     it all      /words   the legal words    /left    words that fit
  /resign    give up     /close   end it for good    /quit    save and leave
  /rematch   play again  /review  rate each guess    /hint    a nudge""".splitlines()
KEYS_HELP = [
    "",
    "  F2 peek   F3 review   F4 rematch   Tab notes   PgUp PgDn scroll",
    "  Click a letter to mark it: green is circled, small is crossed out, O· used.",
    "  With assist: ║E║ is certainly in, ░e░ certainly out, !E! marked wrongly.",
]

# For the bottom row of the full screen: a key and what it does, the most useful first.
KeyHint = tuple[str, str]
_KEY_HINTS: list[tuple[ActionKind, KeyHint]] = [
    (actions.Rematch, ("F4", "rematch")),
    (actions.Review, ("F3", "review, and lines to share")),
    (actions.Help, ("F1", "help")),
    (actions.Help, ("/", "commands")),
    (actions.MarkLetters, ("-abc", "cross out")),
    (actions.MarkLetters, ("+abc", "circle")),
    (actions.Hint, ("/hint", "a nudge")),
    (actions.NewWord, ("/word", "new word")),
    (actions.Lock, ("/sheet", "all the lists")),
    (actions.Note, ("Tab", "notes")),
    (actions.Quit, ("/quit", "leave")),
]
NOTE_KEYS = [("Enter", "add the note"), ("Tab", "back to the game"), ("/unnote N", "remove one")]
BACK_KEY = "Esc", "back"
SCROLL_KEYS = "PgUp PgDn", "scroll"
TEXT_KEYS = [BACK_KEY, ("↑↓", "scroll")]
DONE_KEY = "Enter", "done"
COMPLETE_KEY = "Tab", "complete"


def menu_keys(back: str) -> list[KeyHint]:
    return [("↑↓", "move"), ("Enter", "choose"), ("Esc", back)]


def key_hints(kinds: set[ActionKind]) -> list[KeyHint]:
    return [key_hint for kind, key_hint in _KEY_HINTS if kind in kinds]


def suggestion(kinds: Iterable[ActionKind]) -> str:
    commands = [f"/{COMMANDS[kind].name} to {COMMANDS[kind].purpose}" for kind in kinds]
    return f"Type {listed(commands, 'or')}." if commands else ""


def with_commands(message: Message, view: PlayerView) -> str:
    """A message as a terminal shows it."""
    return f"{say(message)} {suggestion(suggested_actions(message, view))}".strip()
