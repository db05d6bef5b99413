"""Five minutes alone: the day's puzzle, or one with a random word."""

import secrets
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from random import SystemRandom

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.game.daily import daily_word
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.words import WordList
from jotto_p2p.match.desk import Desk, Result, sit
from jotto_p2p.match.wordlists import Loaded
from jotto_p2p.peer import actions
from jotto_p2p.peer.chair import Chair
from jotto_p2p.peer.pencil import assist_after, fresh_guess, pencilled
from jotto_p2p.peer.view import Board, Column, Person, Phase, Remark, Solo, Stage, Turn, Venue, View
from jotto_p2p.storage.puzzles import Puzzles, name_of
from jotto_p2p.ui.hints import hint


async def daily(desk: Desk, day: date) -> Result:
    return await play(desk, Puzzle(1, day, CLASSIC, "", daily_word(day)))


async def at_random(desk: Desk, terms: Loaded) -> Result:
    from jotto_p2p.bot.levels import Strategy  # Loads NumPy.

    secret = Strategy("medium", terms.rules, terms.words, SystemRandom()).secret()
    puzzle = Puzzle(1, None, terms.rules, name_of(terms.words), secret, id=secrets.token_hex(8))
    return await play(desk, puzzle, terms)


async def play(desk: Desk, puzzle: Puzzle, terms: Loaded | None = None) -> Result:
    """Play this puzzle, unless one for its day or its rules has been begun."""
    store = Puzzles(desk.home)
    words, notices = (terms.words, terms.notices) if terms else (store.words_of(puzzle), [])
    chair = Solving(store, store.latest(puzzle) or puzzle, words, desk.name, Venue(tuple(notices)))
    return await sit(desk, chair, chair.put_down)


class Solving(Chair):
    def __init__(
        self, store: Puzzles, puzzle: Puzzle, words: WordList, name: str, venue: Venue
    ) -> None:
        super().__init__()
        self._store, self._puzzle, self._words = store, puzzle, words
        self._name, self._venue = name, venue
        if not puzzle.ended:  # Worked out while the player thinks.
            from jotto_p2p.bot.solver import par

            self._par = ThreadPoolExecutor(1).submit(par, puzzle.rules, words, puzzle.secret)

    def put_down(self) -> View:
        """Make sure that it is saved, whatever happened to its file meanwhile."""
        if not self._store.latest(self._puzzle):
            self._store.save(self._puzzle, self._words)
        return self.view

    def act(self, action: actions.Action) -> None:
        # Another terminal may have this puzzle open too, and its guesses must not be lost.
        if (stored := self._store.latest(self._puzzle)) and stored.id == self._puzzle.id:
            self._puzzle = stored
            self.touch()
        puzzle = self._after(self._puzzle, action)
        out_of_guesses = len(puzzle.guesses) == limits.GUESSES
        if isinstance(action, actions.Resign) or puzzle.solved or out_of_guesses:
            puzzle = replace(puzzle, ended=datetime.now(), par=self._par.result())
        self._store.save(puzzle, self._words)
        self._puzzle = puzzle
        self.touch()

    def _after(self, puzzle: Puzzle, action: actions.Action) -> Puzzle:
        match action:
            case _ if puzzle.ended:
                raise Refused("The puzzle is over. You can /review or /quit.")
            case actions.Guess(typed):
                word = fresh_guess(typed, puzzle.guesses, puzzle.rules, self._words)
                return replace(puzzle, guesses=(*puzzle.guesses, word))
            case actions.Hint():
                made = len(puzzle.guesses)
                step = sum(at == made for at, _ in puzzle.hints)
                text = hint(puzzle.rules, self._words, puzzle.answers, puzzle.sheet, step)
                return replace(puzzle, hints=(*puzzle.hints, (made, text)))
            case actions.MarkLetters() | actions.Note() | actions.Unnote():
                return replace(puzzle, sheet=pencilled(puzzle.sheet, action, self._words))
            case actions.Resign():
                return puzzle
        raise Refused("That needs an opponent, and a puzzle has none.")

    def _look(self) -> View:
        puzzle, words = self._puzzle, self._words
        streak = self._store.streak(date.today()) if puzzle.day and puzzle.ended else None
        title = f"Jotto daily {puzzle.day}" if puzzle.day else "Jotto puzzle"
        board = Board(
            id=puzzle.id or title,
            stage=Stage.SHARED if puzzle.ended else Stage.PLAYING,
            columns={
                "host": Column(self._name, turns_of(puzzle)),
                "guest": Column("", word=puzzle.secret if puzzle.ended else None),
            },
            sheet=puzzle.sheet,
            assist=assist_after(puzzle.answers, puzzle.rules, words),
            solo=Solo(title, len(puzzle.hints), puzzle.par, streak),
        )
        hints = tuple(Remark(n, "guest", text) for n, (_, text) in enumerate(puzzle.hints, 1))
        phase, me = Phase.OVER if puzzle.ended else Phase.MY_GUESS, Person(self._name)
        return View(
            phase, "host", "nobody", me, puzzle.rules, words, board, chat=hints, venue=self._venue
        )


def turns_of(puzzle: Puzzle) -> tuple[Turn, ...]:
    answers = enumerate(puzzle.answers, 1)
    return tuple(Turn("host", number, guess, said, None, "") for number, (guess, said) in answers)
