"""Learning to play: a puzzle that says what to do next. Nothing of it is saved."""

from typing import NamedTuple

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.solving import DictionaryWord, after
from jotto_p2p.puzzles.view import PuzzleView, puzzle_view

_WORD = "lemon"
_LAST_WORDS = "That is Jotto. In a game, you race to do it first. Press Enter."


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
            "0 means that none of them is in the word, so they go grey. Now guess MONKS.",
            guess="monks",
        ),
        _Step(
            "3 are in the word. K and S aren't, so M, O and N are. Circle them: type +mon",
            marks=dict.fromkeys("mon", "circled"),
        ),
        _Step("Now guess MOUND. It keeps those three, and tests U and D.", guess="mound"),
        _Step(
            "Still 3, so U and D are out. Cross them out: type -ud",
            marks=dict.fromkeys("ud", "crossed"),
        ),
        _Step(f"Could it be MONTH? {how_to_count}", check="month"),
        _Step("STICK has a T, so it isn't MONTH. Guess MELON in its place.", guess="melon"),
        _Step(
            "All 5 are in, and _E_ON shows which are in place. Swap the other two, and guess.",
            guess=_WORD,
        ),
    ]


class Lesson(Controller[PuzzleView]):
    def __init__(self, name: str, sees_each_key: bool) -> None:
        super().__init__()
        self._name = name
        self._terms = Terms(CLASSIC, standard_list(len(_WORD)))
        self._puzzle = Puzzle(1, None, CLASSIC, "", _WORD, id="lesson", chosen=True)
        self._steps = _steps(sees_each_key)  # Those still to do.

    def _build_view(self) -> PuzzleView:
        view = puzzle_view(self._puzzle, self._terms, self._name, streak=None)
        return replace(view, lesson=self._steps[0].says if self._steps else _LAST_WORDS)

    def _why_not(self, action: actions.Action) -> Refused:
        return Refused("That isn't what the lesson asks for.")

    def _perform(self, action: actions.Action) -> None:
        if not self._steps:
            return
        step = self._steps[0]
        if isinstance(action, actions.Guess) and self._terms.legal_guess(action.word) != step.guess:
            raise self._why_not(action)
        self._puzzle = after(action, self._puzzle, DictionaryWord(self._terms))
        is_the_check = isinstance(action, actions.Check) and action.letters == step.check
        if isinstance(action, actions.Guess) or is_the_check:
            del self._steps[0]
        marks = self._steps[0].marks if self._steps else {}
        if marks and marks.items() <= self._puzzle.sheet.marks.items():
            del self._steps[0]
