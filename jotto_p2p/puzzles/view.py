"""What a player sees of a puzzle."""

from datetime import date
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.coach.hint_text import say_hints
from jotto_p2p.coach.suspects import WordSource
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Assist, Column
from jotto_p2p.core.control.views import (
    AT_ANY_SHEET,
    CHANGING_THE_SHEET,
    SheetView,
)
from jotto_p2p.core.game.deduction import Answers
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.puzzles.codes import code_of
from jotto_p2p.puzzles.puzzle import Puzzle


class PuzzleResult(Struct, frozen=True):
    word: str
    par: int
    streak: int | None  # Only of a daily puzzle.
    code: str | None  # Only of a word in the standard list.


class AloneView(SheetView, frozen=True, kw_only=True):
    """Looking for a word with no opponent."""

    mine: Column
    their_word: str | None  # Once it is found or given up.

    @property
    def has_ended(self) -> bool:
        return self.their_word is not None

    @cached_property
    def allowed(self) -> set[ActionKind]:
        if self.has_ended:
            return set(AT_ANY_SHEET)
        return AT_ANY_SHEET | CHANGING_THE_SHEET | {actions.Guess, actions.Resign, actions.Hint}


class PuzzleView(AloneView, frozen=True, kw_only=True):
    """Solving a puzzle."""

    day: date | None  # Of a daily puzzle.
    source: WordSource
    result: PuzzleResult | None  # Once it is solved or given up.
    lesson: str | None = None  # What to do next, if this is the lesson.
    offers_another: bool = False  # Once it has ended.
    earlier_day: date | None = None  # If the puzzle on offer is that day's.

    @property
    def columns(self) -> list[Column]:
        return [self.mine]

    @property
    def counted_answers(self) -> Answers:
        return () if self.has_ended else self.mine.answers

    @property
    def is_guessing(self) -> bool:
        return not self.has_ended

    @property
    def wants_input(self) -> bool:
        return not self.has_ended

    @property
    def secret_is_next(self) -> bool:
        return False

    @cached_property
    def allowed(self) -> set[ActionKind]:
        allowed = super().allowed | {actions.Review if self.has_ended else actions.Check}
        if self.lesson:
            return allowed - {actions.Hint, actions.Resign, actions.Review}
        if self.offers_another:
            allowed.add(actions.Another)
        if self.assist:
            allowed.add(actions.ShowWordsLeft)
        elif not self.has_ended:
            allowed.add(actions.TurnOnAssist)
        return allowed


def puzzle_view(
    puzzle: Puzzle, terms: Terms, name: str, streak: int | None, notices: tuple[str, ...] = ()
) -> PuzzleView:
    # Nobody answers by hand in a puzzle, whatever its rules say.
    rules = replace(terms.rules, answers="auto", assist=terms.rules.assist or puzzle.assisted)
    terms = Terms(rules, terms.words)
    result = None
    if puzzle.ended:
        result = PuzzleResult(puzzle.secret, puzzle.par or 0, streak, code_of(puzzle.secret))
    return PuzzleView(
        id=puzzle.name,
        terms=terms,
        sheet=puzzle.sheet,
        assist=Assist.after(puzzle.answers, terms) if rules.assist else None,
        notices=notices,
        day=puzzle.day,
        source=puzzle.source,
        mine=Column(name, is_you=True, turns=puzzle.turns),
        their_word=puzzle.secret if puzzle.ended else None,
        hints=say_hints(puzzle.hints, terms.alphabet),
        result=result,
    )
