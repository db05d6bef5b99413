"""The terminal's slash commands, and its keys."""

from collections.abc import Collection, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from jotto_p2p.computer.levels import number_of
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import Action, ActionKind
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.grammar import listed
from jotto_p2p.display.news import on_offer
from jotto_p2p.display.views import PlayerView
from jotto_p2p.history.on_the_ladder import AfterComputer
from jotto_p2p.puzzles.view import PuzzleView

AnyAction = TypeVar("AnyAction", covariant=True)


class Command(NamedTuple, Generic[AnyAction]):
    """Parsing, completion, the function keys, the key hints and /help all come from these."""

    name: str
    kind: type[AnyAction]
    purpose: str  # Completes "type /name to".
    argument: str = ""  # What follows the name: TEXT, LETTERS, NAME, or N for a number.
    key: str = ""  # A function key that does the same.
    hint: str = ""  # For the bottom row of the full screen, if it is worth the space.
    if_more_is_typed: str = ""  # Why it takes no argument, where someone might expect one.


IN_PLAY: list[Command[Action]] = [
    Command("check", actions.Check, "count letters against your answers", "LETTERS"),
    Command("undo", actions.Undo, "take back your latest marks"),
    Command("say", actions.Say, "chat", "TEXT"),
    Command("note", actions.Note, "add a note", "TEXT"),
    Command("unnote", actions.Unnote, "remove a note by its number", "N"),
    Command("secret", actions.ShowSecret, "peek at your word", key="F2"),
    Command("sheet", actions.ShowSheet, "see the whole sheet as text"),
    Command("words", actions.ShowWords, "see the legal words"),
    Command("left", actions.ShowWordsLeft, "see the words that still fit"),
    Command("hint", actions.Hint, "get a nudge, then more", hint="a nudge"),
    Command("assist", actions.TurnOnAssist, "show what the answers imply"),
    Command("invite", actions.Invite, "get a link for a phone"),
    Command("resign", actions.Resign, "give up"),
    Command("close", actions.Close, "end the game for good"),
    Command(
        "rematch",
        actions.Rematch,
        "play again",
        key="F4",
        hint="rematch",
        if_more_is_typed="A rematch keeps these rules. To change them, /quit and start a new game.",
    ),
    Command("another", actions.Another, "play another", hint="one more"),
    Command(
        "review",
        actions.Review,
        "see what each guess showed",
        key="F3",
        hint="review, share",
    ),
    Command("audit", actions.ShowAudit, "check the seals and answers", hint="check"),
    Command("help", actions.Help, "see the rules and commands", key="F1", hint="help"),
    Command("quit", actions.Quit, "save and leave", hint="leave"),
]

TYPING_HELP = [
    "  -abc  +abc  ?abc  cross out, circle, unmark letters",
    "  IE=1              a line with = is a note: here, that one of I and E is in",
]
ANSWERING_HELP = '  3  yes  t....     answer by hand: a count, "that\'s it", letters in place'
KEYS_HELP = [
    "",
    "  Tab notes   PgUp PgDn scroll",
    "  Click a letter to mark it: green is circled, small is crossed out, O· used.",
    "  -e is certainly out. With assist, +E is certainly in, and !E! marked wrongly.",
]
COUNTING_HELP = (
    "The sheet counts for you. Type letters, without Enter, and each guess shows those that it "
    "shares: [E], or E* where it is narrow. A guess that would then have got another answer gets "
    "≠. One whose answer doesn't fit your marks gets !."
)

KeyHint = tuple[str, str]  # A key and what it does.
_MARKING_KEYS = [("-abc", "cross out"), ("+abc", "circle"), ("Tab", "notes")]
NOTE_KEYS = [("Enter", "add the note"), ("Tab", "back to the game"), ("/unnote N", "remove one")]
BACK_KEY = "Esc", "back"
SCROLL_KEYS = "PgUp PgDn", "scroll"
TEXT_KEYS = [BACK_KEY, ("↑↓", "scroll")]
REVIEW_KEYS = [BACK_KEY, ("↑↓", "choose a guess"), SCROLL_KEYS]
DONE_KEY = "Enter", "done"
COMPLETE_KEY = "Tab", "complete"


def in_play(view: PlayerView) -> list[Command[Action]]:
    """The commands, with /another saying what it leads to.

    After a game against the computer it is the one next game on offer, and so has /rematch's key.
    """
    by_name = {command.name: command for command in IN_PLAY}
    another = by_name["another"]
    if isinstance(view, AfterComputer):
        play = f"play level {number_of(view.your_level)}"
        by_name["another"] = another._replace(purpose=play, key="F4", hint=play)
        by_name["rematch"] = Command("rematch", actions.Rematch, "play the same level again")
    elif isinstance(view, PuzzleView) and view.earlier_day:
        play = f"play the daily of {view.earlier_day}"
        by_name["another"] = another._replace(purpose=play, hint="an earlier daily")
    return list(by_name.values())


def among(kinds: Collection[ActionKind], view: PlayerView) -> list[Command[Action]]:
    return [command for command in in_play(view) if command.kind in kinds]


def help_lines(commands: Iterable[Command[Any]]) -> list[str]:
    lines = []
    for command in commands:
        typed = f"/{command.name} {command.argument}"
        key = f" ({command.key})" if command.key else ""
        lines.append(f"  {typed:<18}{command.purpose}{key}")
    return lines


def key_hints(commands: Iterable[Command[Any]], marking: bool = False) -> list[KeyHint]:
    """The most useful first, since a narrow screen drops the last."""
    hinted = [command for command in commands if command.hint]
    hints = [(command.key, command.hint) for command in hinted if command.key]
    hints.append(("/", "commands"))
    if marking:
        hints += _MARKING_KEYS
    return hints + [(f"/{command.name}", command.hint) for command in hinted if not command.key]


def suggestion(kinds: Iterable[type], commands: Iterable[Command[Any]] = IN_PLAY) -> str:
    by_kind = {each.kind: f"/{each.name} to {each.purpose}" for each in commands}
    suggested = [by_kind[kind] for kind in kinds]
    return f"Type {listed(suggested, 'or')}." if suggested else ""


def with_commands(message: Message, view: PlayerView) -> str:
    """A message as a terminal shows it."""
    kinds = on_offer(message.suggests, view.allowed)
    return f"{message.text} {suggestion(kinds, in_play(view))}".strip()
