"""The room's words: each member's puzzles, and the board of those who have found any."""

import asyncio
import hashlib
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from jotto_p2p.app.puzzle import after, puzzle_view
from jotto_p2p.control import actions
from jotto_p2p.control.room import Solve
from jotto_p2p.control.views import PuzzleView
from jotto_p2p.game.puzzle import Puzzle, Tally, tally_of
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList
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
        self.tally = tally_of(self.puzzles.values())
        self.view: PuzzleView | None = None  # The latest that was built.
        self.turn = asyncio.Lock()


class Solves:
    """A word is an ordinary puzzle. Its guesses are the dictionary's words, and itself."""

    def __init__(
        self, folder: RoomFolder, record: RoomRecord, terms: Terms, workers: Workers
    ) -> None:
        self._folder = folder
        self._record = record
        self._rules = replace(terms.rules, distinct=False)
        self._dictionary = WordList(terms.words.name, terms.words.words, terms.words.custom)
        self._workers = workers
        self._progress = {member.key: self._load(member) for member in record.members}

    def has_begun(self, member: Member) -> bool:
        return bool(self._of(member).puzzles)

    def next_word(self, member: Member) -> int | None:
        """The latest that was added, then one that they have begun, then any in their own order."""
        words = self._record.words
        puzzles = self._of(member).puzzles
        latest = max((number for number, word in words.items() if word.added), default=None)

        def order(number: int) -> tuple[bool, bool, bytes]:
            own = hashlib.sha256(f"{member.key} {number}".encode()).digest()
            return number != latest, number not in puzzles, own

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
                progress.tally = tally_of(progress.puzzles.values())

    def board(self, members: Iterable[Member]) -> tuple[Solve, ...]:
        """By the words found, then by fewer hints, then by fewer guesses."""
        tallies = [(self._of(member).tally, member.name) for member in members]
        rows: list[Solve] = []
        previous: Tally | None = None
        for tally, name in sorted(tallies, key=lambda each: (each[0].merit, each[1].casefold())):
            if tally.found:
                rank = rows[-1].rank if tally == previous else len(rows) + 1
                rows.append(Solve(rank, name, tally.found, tally.guesses, tally.hints))
                previous = tally
        return tuple(rows)

    def _of(self, member: Member) -> _Progress:
        if member.key not in self._progress:
            self._progress[member.key] = self._load(member)
        return self._progress[member.key]

    def _load(self, member: Member) -> _Progress:
        return _Progress(self._folder.puzzles_of(member), self._record)

    def _puzzle(self, member: Member, number: int) -> Puzzle:
        word = self._record.words[number].word
        new = Puzzle(1, None, self._rules, "", word, id=puzzle_id(number), chosen=True)
        return self._of(member).puzzles.get(number, new)

    def _view(self, puzzle: Puzzle, member: Member) -> PuzzleView:
        return puzzle_view(puzzle, Terms(self._rules, self._dictionary), member.name, streak=None)
