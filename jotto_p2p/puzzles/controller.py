"""Puzzles: the day's, one with a random word, and one from a friend's code."""

from datetime import date, datetime

from msgspec.structs import replace

from jotto_p2p.cli.run import run
from jotto_p2p.coach.giving import with_next_hint
from jotto_p2p.coach.par import par
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.control.parts import Assist, Column
from jotto_p2p.core.control.views import PlayerView, PuzzleResult, PuzzleView
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.peer.marks import changed_sheet
from jotto_p2p.puzzles.codes import code_of, word_of
from jotto_p2p.puzzles.daily import daily_word
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.random_puzzle import random_puzzle, terms_after
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.wordfiles.loading import Loaded


async def daily(context: Context, day: date, assist: bool = False) -> Result:
    return await play(context, _daily(day), assist=assist)


def _daily(day: date) -> Puzzle:
    return Puzzle(1, day, CLASSIC, "", daily_word(day), begun=date.today())


async def from_code(context: Context, code: str, assist: bool = False) -> Result:
    word = word_of(code)
    rules = replace(CLASSIC, length=len(word))
    puzzle = Puzzle(1, None, rules, "", word, id=code_of(word) or "", chosen=True)
    return await play(context, puzzle, assist=assist)


async def at_random(context: Context, loaded: Loaded) -> Result:
    store = Puzzles(context.home)
    with store.locked():  # Two terminals that start together get the same puzzle.
        puzzle = random_puzzle(store, loaded)
        store.save(puzzle, loaded.terms.words)
    return await play(context, puzzle, loaded)


async def play(
    context: Context, puzzle: Puzzle, loaded: Loaded | None = None, assist: bool = False
) -> Result:
    """Play this puzzle, or go on with it."""
    store = Puzzles(context.home)
    terms, notices, *_ = loaded or Loaded(store.terms_of(puzzle), ())
    puzzle = store.begin(puzzle, terms.words)
    controller = PuzzleController(store, puzzle, terms, context.name, notices)
    if assist and actions.TurnOnAssist in controller.view.allowed:
        controller.act(actions.TurnOnAssist())
    return await run(context, controller, controller.save)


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
        hints=puzzle.hints,
        result=result,
    )


def after(action: actions.Action, puzzle: Puzzle, view: PuzzleView) -> Puzzle:
    """The puzzle as an action that its view allows leaves it. Raises `Refused` for a bad guess."""
    terms = view.terms
    match action:
        case actions.Guess(typed):
            word = terms.new_guess(typed, list(puzzle.guesses))
            puzzle = replace(puzzle, guesses=(*puzzle.guesses, word))
        case actions.Hint():
            return replace(puzzle, hints=with_next_hint(view, puzzle.source))
        case actions.TurnOnAssist():
            return replace(puzzle, assisted=True)
        case actions.MarkLetters() | actions.Note() | actions.Unnote():
            return replace(puzzle, sheet=changed_sheet(puzzle.sheet, action, terms.alphabet))
    if isinstance(action, actions.Resign) or puzzle.has_no_guess_left:
        its_par = par(terms.rules, terms.words, puzzle.secret)
        return replace(puzzle, ended=datetime.now(), par=its_par)
    return puzzle


class PuzzleController(Controller):
    def __init__(
        self,
        store: Puzzles,
        puzzle: Puzzle,
        terms: Terms,
        name: str,
        notices: tuple[str, ...] = (),
    ) -> None:
        super().__init__()
        self._store = store
        self._puzzle = puzzle
        self._terms = terms
        self._name = name
        self._notices = notices

    def save(self) -> PlayerView:
        """Make sure that it is saved, whatever happened to its files meanwhile."""
        with self._store.locked():
            self._reload()
            self._store.save(self._puzzle, self._terms.words)
        return self.view

    def act(self, action: actions.Action) -> None:
        """Another terminal may have this puzzle open too, and its guesses must not be lost."""
        with self._store.locked():
            self._reload()
            super().act(action)

    def _reload(self) -> None:
        self._puzzle = self._store.latest(self._puzzle) or self._puzzle
        self.invalidate()

    def _perform(self, action: actions.Action) -> None:
        if isinstance(action, actions.Display):
            return
        if isinstance(action, actions.Another):
            self._go_on_with(*self._next_puzzle())
            self._notices = ()
        elif isinstance(action, actions.SheetChange):
            marked = after(action, self._puzzle, self._build_view())
            self._store.save_sheet(marked, self._terms.words)
            self._puzzle = marked
        else:
            self._go_on_with(after(action, self._puzzle, self._build_view()), self._terms)

    def _go_on_with(self, puzzle: Puzzle, terms: Terms) -> None:
        self._store.save(puzzle, terms.words)
        self._puzzle = puzzle
        self._terms = terms

    def _next_puzzle(self) -> tuple[Puzzle, Terms]:
        if day := self._earlier_day():
            new = _daily(day)
            return self._store.latest(new) or new, self._terms
        loaded = terms_after(self._puzzle, self._terms, self._store)
        return random_puzzle(self._store, loaded, self._puzzle.secret), loaded.terms

    def _earlier_day(self) -> date | None:
        return self._store.unplayed_before(self._puzzle.day) if self._puzzle.day else None

    def _build_view(self) -> PuzzleView:
        streak = self._store.streak_beside(self._puzzle)
        view = puzzle_view(self._puzzle, self._terms, self._name, streak, self._notices)
        if not view.has_ended:
            return view
        return replace(view, offers_another=True, earlier_day=self._earlier_day())
