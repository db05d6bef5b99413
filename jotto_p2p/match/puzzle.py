"""The day's puzzle, or one with a random word. This loads NumPy, so import it only when needed."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from random import SystemRandom

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.bot.hints import hint
from jotto_p2p.bot.levels import Strategy
from jotto_p2p.bot.solver import par
from jotto_p2p.control import actions
from jotto_p2p.control.controller import Controller
from jotto_p2p.control.parts import Assist, Column
from jotto_p2p.control.views import PlayerView, PuzzleResult, PuzzleView
from jotto_p2p.game.daily import daily_word
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.terms import Terms
from jotto_p2p.match.context import Context, Result
from jotto_p2p.match.run import run
from jotto_p2p.match.wordlists import Loaded
from jotto_p2p.messages import Message
from jotto_p2p.peer.marks import changed_sheet
from jotto_p2p.sentences.hints import say_hint
from jotto_p2p.storage.puzzles import Puzzles, name_of

_PAR_THREAD = ThreadPoolExecutor(1)


async def daily(context: Context, day: date) -> Result:
    return await play(context, Puzzle(1, day, CLASSIC, "", daily_word(day)))


async def at_random(context: Context, loaded: Loaded) -> Result:
    """A puzzle on the same terms that is unfinished comes first."""
    terms = loaded.terms
    new = Puzzle(
        1, None, terms.rules, name_of(terms.words), random_word(terms), id=secrets.token_hex(8)
    )
    return await play(
        context, Puzzles(context.home).unfinished_like(new, terms.words) or new, loaded
    )


def random_word(terms: Terms) -> str:
    return Strategy("medium", terms.rules, terms.words, SystemRandom()).secret()


async def play(context: Context, puzzle: Puzzle, loaded: Loaded | None = None) -> Result:
    """Play this puzzle, or go on with it."""
    store = Puzzles(context.home)
    terms, notices = loaded or Loaded(store.terms_of(puzzle), ())
    puzzle = store.begin(puzzle, terms.words)
    controller = PuzzleController(store, puzzle, terms, context.name, notices)
    return await run(context, controller, controller.save)


class PuzzleController(Controller):
    def __init__(
        self,
        store: Puzzles,
        puzzle: Puzzle,
        terms: Terms,
        name: str,
        notices: tuple[Message, ...] = (),
    ) -> None:
        super().__init__()
        self._store = store
        self._puzzle = puzzle
        self._terms = terms
        self._name = name
        self._notices = notices
        if not puzzle.ended:  # Worked out while the player thinks.
            self._par = _PAR_THREAD.submit(par, terms.rules, terms.words, puzzle.secret)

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
        puzzle = self._after(action)
        out_of_guesses = len(puzzle.guesses) == limits.GUESSES
        if isinstance(action, actions.Resign) or puzzle.solved or out_of_guesses:
            puzzle = replace(puzzle, ended=datetime.now(), par=self._par.result())
        self._store.save(puzzle, self._terms.words)
        self._puzzle = puzzle

    def _after(self, action: actions.Action) -> Puzzle:
        puzzle = self._puzzle
        terms = self._terms
        if isinstance(action, actions.Guess):
            word = terms.new_guess(action.word, list(puzzle.guesses))
            return replace(puzzle, guesses=(*puzzle.guesses, word))
        if isinstance(action, actions.Hint):
            made = len(puzzle.guesses)
            step = sum(given_at == made for given_at, _ in puzzle.hints)
            text = say_hint(hint(terms, puzzle.answers, puzzle.sheet, step), terms.alphabet)
            return replace(puzzle, hints=(*puzzle.hints, (made, text)))
        if isinstance(action, actions.SheetChange):
            return replace(puzzle, sheet=changed_sheet(puzzle.sheet, action, terms.alphabet))
        return puzzle

    def _build_view(self) -> PlayerView:
        puzzle = self._puzzle
        result = None
        if puzzle.ended:
            streak = self._store.streak(date.today()) if puzzle.day else None
            result = PuzzleResult(puzzle.secret, puzzle.par or 0, streak)
        return PuzzleView(
            id=puzzle.id or str(puzzle.day),
            terms=self._terms,
            sheet=puzzle.sheet,
            assist=Assist.after(puzzle.answers, self._terms) if puzzle.rules.assist else None,
            notices=self._notices,
            day=puzzle.day,
            mine=Column(self._name, is_you=True, turns=puzzle.turns),
            hints=tuple(text for _, text in puzzle.hints),
            latest_hint=next(
                (text for at, text in puzzle.hints[::-1] if at == len(puzzle.guesses)), ""
            ),
            result=result,
        )
