"""One person at the room's word, and the board of those who have found it."""

import asyncio

from jotto_p2p.app.puzzle import PuzzleController
from jotto_p2p.control.actions import Action, Hint
from jotto_p2p.control.room import Solve
from jotto_p2p.control.views import PuzzleView
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.terms import Terms
from jotto_p2p.room.workers import Workers
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.puzzles import Puzzles, name_of
from jotto_p2p.storage.room import RoomRecord


def rooms_puzzle(record: RoomRecord, terms: Terms) -> Puzzle:
    words = name_of(terms.words)
    return Puzzle(1, None, terms.rules, words, record.word, id=record.puzzle_id, chosen=True)


class Solving:
    def __init__(self, store: Puzzles, puzzle: Puzzle, terms: Terms, name: str) -> None:
        """This waits for the disk."""
        self._controller = PuzzleController(store, store.begin(puzzle, terms.words), terms, name)
        self._turn = asyncio.Lock()
        self.view = self._look()

    async def act(self, action: Action, workers: Workers) -> None:
        def work() -> None:
            try:
                self._controller.act(action)
            except SaveError:
                self._controller.reload()  # It may have been saved after all.
                raise
            finally:
                self.view = self._look()

        async with self._turn:
            await (workers.think if isinstance(action, Hint) else workers.on_disk)(work)

    def _look(self) -> PuzzleView:
        view = self._controller.view
        assert isinstance(view, PuzzleView)
        return view


def board(views: list[PuzzleView]) -> tuple[Solve, ...]:
    """The fewest guesses first, and solves with hints after all those without."""

    def merit(view: PuzzleView) -> tuple[bool, int]:
        return bool(view.hints), len(view.mine.turns)

    solved = sorted((view for view in views if view.mine.has_found_word), key=merit)
    merits = [merit(view) for view in solved]
    return tuple(
        Solve(merits.index(merit(view)) + 1, view.mine.name, len(view.mine.turns), len(view.hints))
        for view in solved
    )
