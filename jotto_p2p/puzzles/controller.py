"""Puzzles: the day's, one with a random word, and one from a friend's code."""

from datetime import date

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import Controller
from jotto_p2p.core.control.refusals import why_not_at_a_sheet
from jotto_p2p.core.control.views import AFTER_THE_END
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.puzzles.daily import daily_puzzle
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.random_puzzle import random_puzzle, terms_after
from jotto_p2p.puzzles.solving import DictionaryWord, after
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.puzzles.view import PuzzleView, puzzle_view


class PuzzleController(Controller[PuzzleView]):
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

    def save(self) -> PuzzleView:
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

    def _why_not(self, action: actions.Action) -> Refused:
        if refusal := why_not_at_a_sheet(action, self.view):
            return refusal
        if self.view.has_ended:
            return Refused("The puzzle is over.", *AFTER_THE_END)
        return Refused("That needs an opponent, and a puzzle has none.")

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
            marked = after(action, self._puzzle, DictionaryWord(self._terms))
            self._store.save_sheet(marked, self._terms.words)
            self._puzzle = marked
        else:
            self._go_on_with(after(action, self._puzzle, DictionaryWord(self._terms)), self._terms)

    def _go_on_with(self, puzzle: Puzzle, terms: Terms) -> None:
        self._store.save(puzzle, terms.words)
        self._puzzle = puzzle
        self._terms = terms

    def _next_puzzle(self) -> tuple[Puzzle, Terms]:
        if day := self._earlier_day():
            new = daily_puzzle(day)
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
