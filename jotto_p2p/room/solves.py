"""The room's words: each member's puzzles, and how they rank by those."""

import asyncio
import hashlib
from collections.abc import Iterable
from functools import partial

from jotto_p2p.app.puzzle import after, puzzle_view
from jotto_p2p.coach.par import par
from jotto_p2p.control import actions
from jotto_p2p.control.views import PuzzleView
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.word_ranks import Solver, WordStanding, tally_of, word_standings
from jotto_p2p.room.words import Words
from jotto_p2p.room.workers import Workers
from jotto_p2p.storage.files import SaveError
from jotto_p2p.storage.room import RoomFolder
from jotto_p2p.storage.room_puzzles import RoomPuzzles, puzzle_id
from jotto_p2p.storage.room_record import Member, RoomRecord


class _Progress:
    """One member's puzzles, by the number of the word. Those not yet begun aren't here."""

    def __init__(self, store: RoomPuzzles, record: RoomRecord) -> None:
        self.store = store
        self.puzzles = store.read(record.words)
        self.count()
        self.view: PuzzleView | None = None  # The latest that was built.
        self.turn = asyncio.Lock()

    def count(self) -> None:
        self.tally = tally_of(self.puzzles.values())
        self.done = sum(puzzle.ended is not None for puzzle in self.puzzles.values())


class Solves:
    """Everyone works through the words at their own pace."""

    def __init__(
        self, folder: RoomFolder, record: RoomRecord, words: Words, workers: Workers
    ) -> None:
        self._folder = folder
        self._record = record
        self._words = words
        self._workers = workers
        self._ready: set[str] = set()
        self._progress = {member.key: self._load(member) for member in record.members}

    def puzzles_of(self, member: Member) -> dict[int, Puzzle]:
        return self._of(member).puzzles

    def words_done(self, member: Member) -> int:
        return self._of(member).done

    def get_ready(self, number: int) -> None:
        """Work out a word's par now, so that the guess which finds it needn't wait for that."""
        word = self._record.words[number]
        terms = self._words.terms_of(word)
        if word not in self._ready:
            self._ready.add(word)
            self._workers.spawn(self._work_out_par(terms, word))

    async def _work_out_par(self, terms: Terms, word: str) -> None:
        await self._workers.think(partial(par, terms.rules, terms.words, word))

    def next_word(self, member: Member) -> int | None:
        """The latest that was added, then one that they have begun, then any in their own order."""
        words = self._record.words
        puzzles = self._of(member).puzzles

        def order(number: int) -> tuple[bool, bool, bytes]:
            own = hashlib.sha256(f"{member.key} {number}".encode()).digest()
            return number != self._record.latest_word, number not in puzzles, own

        unfinished = [n for n in words if n not in puzzles or not puzzles[n].ended]
        return min(unfinished, key=order, default=None)

    def view_of(self, member: Member, number: int) -> PuzzleView:
        progress = self._of(member)
        view = progress.view
        if not view or (view.id, view.mine.name) != (puzzle_id(number), member.name):
            view = progress.view = self._view(self._puzzle(member, number), member)
        return view

    async def act(self, member: Member, number: int, action: actions.Action) -> None:
        """Returns once it is saved."""
        progress = self._of(member)

        def work() -> tuple[Puzzle, PuzzleView]:
            puzzle = after(action, before, view)
            progress.store.save(puzzle)
            return puzzle, self._view(puzzle, member)

        async with progress.turn:
            before = self._puzzle(member, number)
            view = self.view_of(member, number)
            run = self._workers.think if isinstance(action, actions.Hint) else self._workers.on_disk
            try:
                progress.puzzles[number], progress.view = await run(work)
            except SaveError:  # It may have been saved after all.
                reread = partial(progress.store.read, self._record.words)
                progress.puzzles |= await self._workers.on_disk(reread)
                progress.view = None
                raise
            finally:
                progress.count()

    def standings(self, members: Iterable[Member]) -> tuple[WordStanding, ...]:
        solvers = (Solver(member.name, member.key, self._of(member).tally) for member in members)
        return tuple(word_standings(solvers))

    def _of(self, member: Member) -> _Progress:
        if member.key not in self._progress:
            self._progress[member.key] = self._load(member)
        return self._progress[member.key]

    def _load(self, member: Member) -> _Progress:
        return _Progress(self._folder.puzzles_of(member), self._record)

    def _puzzle(self, member: Member, number: int) -> Puzzle:
        word = self._record.words[number]
        rules = self._words.terms_of(word).rules
        new = Puzzle(1, None, rules, "", word, id=puzzle_id(number), chosen=True)
        return self._of(member).puzzles.get(number, new)

    def _view(self, puzzle: Puzzle, member: Member) -> PuzzleView:
        return puzzle_view(puzzle, self._words.terms_of(puzzle.secret), member.name, streak=None)
