"""The line at a room's terminal, which the full screen and plain mode share."""

from collections.abc import Sequence
from typing import NamedTuple

from jotto_p2p.core.errors import Refused
from jotto_p2p.display import rules
from jotto_p2p.room import orders, wording
from jotto_p2p.room.orders import RoomAction, RoomController
from jotto_p2p.room.overview import Question, RoomView
from jotto_p2p.room.terminal.commands import IN_A_ROOM
from jotto_p2p.room.terminal.questions import question_in_a_room
from jotto_p2p.terminal import commands
from jotto_p2p.terminal.parse import YES_OR_NO, parse_command, text_of

_ONLY_RUNS_THE_ROOM = (
    "This terminal only runs the room. To play, open the link in a browser. "
    "Type /help to see the commands."
)
_TITLE = "The room"
_ABOUT = [
    "Everyone opens the link on a phone or a laptop, gives a name, and plays.",
    "To play yourself, open it too. A win is 2 points, and a tie 1.",
]


class _Held(NamedTuple):
    """An action that waits for a yes."""

    question: Question
    action: RoomAction


class _NewWord(NamedTuple):
    """How far the typing of a word for everyone has come."""

    may_draw: bool = False  # Nothing has been typed since /word.
    typed_once: str = ""  # It has yet to be typed again.


class RoomLine:
    """A yes or a no goes only to the question that was showing when it was typed."""

    def __init__(self, controller: RoomController, interactive: bool) -> None:
        self._word: _NewWord | None = None
        self._controller = controller
        self._interactive = interactive
        self._held: _Held | None = None
        self._asked: Question | None = None

    @property
    def wants_word(self) -> bool:
        """Whether what is typed must be hidden."""
        return self._word is not None

    @property
    def question(self) -> Question | None:
        """The question that stands now. It waits while a word is wanted, since NO is a word."""
        if self._held:
            return self._held.question
        return None if self.wants_word else self._controller.view.question

    @property
    def word_prompt(self) -> str:
        """What to say while a word is wanted. At other times it is empty."""
        if not self._word:
            return ""
        if self._word.typed_once:
            return "Type it again, to be sure of its spelling. A blank line adds no word."
        return (
            "Type a word for everyone to solve. It stays hidden. A blank line picks one at random."
            if self._word.may_draw
            else "Type the word from the start. A blank line adds no word."
        )

    def question_shown(self, may_be_typing: bool) -> None:
        """Whatever is being typed already is for the earlier question, if there was one."""
        if self.question and not (self._asked and may_be_typing):
            self._asked = self.question

    def enter(self, typed: str) -> RoomAction | None:
        """Returns the action that was taken. Raises `Refused` if the line can't be taken."""
        asked = self._asked or self.question
        self._asked = None
        action = self._parse(text_of(typed), asked)
        return self.take(action) if action else None

    def dismiss(self) -> None:
        self._word = None
        self._held = None
        self._asked = None

    def take(self, action: RoomAction) -> RoomAction | None:
        """Returns the action that was taken, or None if it needs a yes first or got a no."""
        held = self._held
        self._held = None
        if held and isinstance(action, orders.Reply) and action.question == held.question:
            return self._carry_out(held.action) if action.yes else None
        view = self._controller.view
        if isinstance(action, orders.Remove):
            action = orders.Remove(view.overview.name_meant_by(action.name))
        if self._interactive and (question := question_in_a_room(action, view)):
            self._held = _Held(question, action)
            return None
        return self._carry_out(action)

    def _carry_out(self, action: RoomAction) -> RoomAction:
        if isinstance(action, orders.Order):
            self._controller.act(action)
        if isinstance(action, orders.AskForWord):
            self._word = _NewWord(may_draw=True)
        elif isinstance(action, orders.SetWord):
            self._word = None
        return action

    def _parse(self, text: str, asked: Question | None) -> RoomAction | None:
        if text == "?":
            return orders.Help()
        if text.startswith("/"):
            in_play = [command.name for command in commands.IN_PLAY]
            return parse_command(text, IN_A_ROOM, in_play, _ONLY_RUNS_THE_ROOM)
        if self._word and not self._held:
            return self._take_word(text, self._word)
        if not text:
            return None
        if asked and text.lower() in YES_OR_NO:
            return orders.Reply(asked, YES_OR_NO[text.lower()])
        if self.question:
            raise Refused(self.question.how_to_reply)
        if any(text.lower() == command.name for command in IN_A_ROOM):
            raise Refused(f"Commands start with a slash: /{text.lower()}")
        raise Refused(_ONLY_RUNS_THE_ROOM)

    def _take_word(self, text: str, so_far: _NewWord) -> RoomAction | None:
        """A person types it unseen, and no dictionary checks it. So they type it twice."""
        if not text and not so_far.may_draw:
            self.dismiss()
            return None
        self._word = _NewWord()
        if so_far.typed_once and so_far.typed_once.casefold() != text.casefold():
            raise Refused("Those two differ. Type the word again, or a blank line to add none.")
        if text and self._interactive and not so_far.typed_once:
            self._word = _NewWord(typed_once=text)
            return None
        return orders.SetWord(text)


def reports_in(view: RoomView, skipping: int = 0) -> list[str]:
    """The room's reports, without any that names someone who has since been removed."""
    here = {wording.NAMELESS, *(member.name for member in view.overview.members)}
    return [each.text for each in view.reports[skipping:] if here.issuperset(each.names)]


def page_for(action: RoomAction, view: RoomView) -> tuple[str, Sequence[str]] | None:
    """A title and lines. None if the action asks for no such page."""
    match action:
        case orders.Help():
            return _TITLE, [*_ABOUT, "", *commands.help_lines(IN_A_ROOM)]
        case orders.ShowLists():
            told = [*view.notices, *view.on_the_sheet, *reports_in(view)]
            return _TITLE, [*wording.everything(view), *told]
        case orders.ShowWords():
            return rules.WORDS_TITLE, rules.legal_words(view.terms)
    return None
