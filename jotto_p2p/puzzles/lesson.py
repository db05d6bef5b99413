"""Learning to play: a puzzle that says what to do next. Nothing of it is saved."""

from contextlib import suppress
from typing import NamedTuple

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.control.refusals import NOT_IN_THE_LESSON
from jotto_p2p.core.control.views import PlayerView, PuzzleResult, PuzzleView
from jotto_p2p.core.errors import Refused, Unfinished
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.sheet import Mark, Sheet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.peer.marks import changed_sheet
from jotto_p2p.terminal.context import Context

_WORD = "lemon"


class _Step(NamedTuple):
    says: str
    guess: str = ""
    check: str | None = None
    marks: dict[str, Mark] = {}  # noqa: RUF012


def _steps(sees_each_key: bool) -> list[_Step]:
    how_to_count = "Have the sheet count: type /check month"
    if sees_each_key:
        how_to_count = "Type that without Enter, and the sheet counts."
    return [
        _Step(
            "A word is hidden. Guess at it: type STICK and Enter. /quit skips this.", guess="stick"
        ),
        _Step(
            "0 means that none of them is in the word. Cross them out: type -stick",
            marks=dict.fromkeys("stick", "crossed"),
        ),
        _Step("Now guess MONKS. Its K and S are out, but it tests M, O and N.", guess="monks"),
        _Step(
            "3 are in the word, anywhere. So they are M, O and N. Circle them: type +mon",
            marks=dict.fromkeys("mon", "circled"),
        ),
        _Step(f"Could it be MONTH? {how_to_count}", check="month"),
        _Step("STICK has a T, so it isn't MONTH. Drop that, and guess MELON.", guess="melon"),
        _Step(
            "All 5 are in, and _E_ON shows which are in place. Swap the other two, and guess.",
            guess=_WORD,
        ),
    ]


async def teach(context: Context) -> None:
    with suppress(Unfinished):  # A script's input has ended, and nothing is lost.
        await context.terminal.play(Lesson(context.name, context.terminal.sees_each_key))


class Lesson(Controller):
    def __init__(self, name: str, sees_each_key: bool) -> None:
        super().__init__()
        self._name = name
        self._terms = Terms(CLASSIC, standard_list(len(_WORD)))
        self._steps = _steps(sees_each_key)  # Those still to do.
        self._turns: tuple[Turn, ...] = ()
        self._sheet = Sheet()

    def _build_view(self) -> PlayerView:
        return PuzzleView(
            id="lesson",
            terms=self._terms,
            sheet=self._sheet,
            assist=None,
            notices=(),
            day=None,
            source="person",
            mine=Column(self._name, is_you=True, turns=self._turns),
            result=None if self._steps else PuzzleResult(_WORD, 0, None, None),
            lesson=self._steps[0].says
            if self._steps
            else "That is Jotto. In a game, you race to do it first. Press Enter.",
        )

    def _perform(self, action: actions.Action) -> None:
        if isinstance(action, actions.SheetChange):
            self._sheet = changed_sheet(self._sheet, action, self._terms.alphabet)
        elif isinstance(action, actions.Check) and action.letters == self._steps[0].check:
            del self._steps[0]
        elif isinstance(action, actions.Guess):
            word = self._terms.legal_guess(action.word)
            if word != self._steps[0].guess:
                raise Refused(NOT_IN_THE_LESSON)
            said = score(word, _WORD, CLASSIC.placement)
            self._turns += (Turn(len(self._turns) + 1, word, said, None),)
            del self._steps[0]
        marks = self._steps[0].marks if self._steps else {}
        if marks and marks.items() <= self._sheet.marks.items():
            del self._steps[0]
