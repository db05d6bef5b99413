"""The room's words: each member's puzzles, and how they rank by those."""

import asyncio
import hashlib
from collections.abc import Iterable
from functools import partial

from msgspec.structs import replace

from jotto_p2p.coach.par import par
from jotto_p2p.core.control import actions
from jotto_p2p.core.storage.files import SaveError
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.solving import DictionaryWord, PuzzleKind, after
from jotto_p2p.puzzles.view import PuzzleView, puzzle_view
from jotto_p2p.room.scoring.word_ranks import Solver, WordStanding, word_standings
from jotto_p2p.room.storage.folder import RoomFolder
from jotto_p2p.room.storage.puzzles import RoomPuzzles, puzzle_id
from jotto_p2p.room.storage.record import HeldGuess, Member, RoomRecord, Solving
from jotto_p2p.room.words.progress import Progress
from jotto_p2p.room.words.spelling import SpellingWord
from jotto_p2p.room.words.spelling_view import SpellingView, spelling_view
from jotto_p2p.room.words.to_solve import Words
from jotto_p2p.room.workers import Workers

WordView = PuzzleView | SpellingView


class _AtWork(Progress):
    """A member's progress, with what their page is showing."""

    def __init__(self, store: RoomPuzzles, record: RoomRecord) -> None:
        super().__init__(store, record.words)
        self.view: WordView | None = None  # The latest that was built.
        self.built_for: object = None
        self.turn = asyncio.Lock()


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

    def has_begun(self, member: Member) -> bool:
        return bool(self._of(member).finished or self._of(member).unfinished)

    def words_done(self, member: Member) -> int:
        return len(self._of(member).finished)

    def place_for(self, member: Member) -> Solving:
        """The member's next word, or the room's last if they have done them all."""
        number = self._next_word(member) or max(self._record.words)
        if number in self._record.drawn:
            # Par is worked out now, so that the guess which finds the word needn't wait for it.
            self._workers.spawn(self._work_out_par(self._record.words[number]))
        return Solving(number, _own_name_for(number, member))

    async def _work_out_par(self, word: str) -> None:
        terms = self._words.puzzle_terms
        if word not in self._ready:
            self._ready.add(word)
            await self._workers.think(partial(par, terms.rules, terms.words, word))

    def _next_word(self, member: Member) -> int | None:
        """Those added, the latest first; then one that they have begun; then their own order."""
        progress = self._of(member)
        to_do = self._record.words.keys() - progress.finished

        def order(number: int) -> tuple[bool, str]:
            return number not in progress.unfinished, _own_name_for(number, member)

        added = [number for number in self._record.added if number in to_do]
        return added[0] if added else min(to_do, key=order, default=None)

    def hold_a_guess(self, member: Member) -> None:
        """Note the word that a member is at, as the room is paused."""
        if isinstance(member.place, Solving):
            made = len(self._puzzle(member, member.place.number).guesses)
            member.held_guess = HeldGuess(member.place, made)

    def word_of_held_guess(self, member: Member) -> WordView | None:
        """The word that a member was at in a pause, until they next guess at it or give it up."""
        held = member.held_guess
        if not held or held.at.number in self._of(member).finished:
            return None
        made = len(self._puzzle(member, held.at.number).guesses)
        return self.view_of(member, held.at) if made == held.guesses_made else None

    def view_of(self, member: Member, place: Solving) -> WordView:
        progress = self._of(member)
        built_for = place, member.name, self._words.alphabet
        if not progress.view or progress.built_for != built_for:
            progress.view = self._view(self._puzzle(member, place.number), member, place)
            progress.built_for = built_for
        return progress.view

    async def act(self, member: Member, place: Solving, action: actions.Action) -> None:
        """Returns once the action is saved."""
        progress = self._of(member)

        def work() -> Puzzle:
            kind: PuzzleKind = DictionaryWord(view.terms)
            if isinstance(view, SpellingView):
                kind = SpellingWord(view.alphabet)
            puzzle = after(action, before, kind)
            if isinstance(action, actions.SheetChange):
                progress.store.save_sheet(puzzle)
            else:
                progress.store.save(puzzle)
            return puzzle

        async with progress.turn:
            before = self._puzzle(member, place.number)
            view = self.view_of(member, place)
            needs_the_coach = isinstance(action, actions.Hint) and isinstance(view, PuzzleView)
            run = self._workers.think if needs_the_coach else self._workers.on_disk
            try:
                progress.update(place.number, await run(work))
            except SaveError:  # It may have been saved after all.
                reread = partial(progress.store.read, self._record.words)
                if saved := (await self._workers.on_disk(reread)).get(place.number):
                    progress.update(place.number, saved)
                raise
            finally:
                progress.view = None

    def standings(self, members: Iterable[Member]) -> tuple[WordStanding, ...]:
        solvers = (Solver(member.name, member.key, self._of(member).tally) for member in members)
        return tuple(word_standings(solvers))

    def _of(self, member: Member) -> _AtWork:
        if member.key not in self._progress:
            self._progress[member.key] = self._load(member)
        return self._progress[member.key]

    def _load(self, member: Member) -> _AtWork:
        return _AtWork(self._folder.puzzles_of(member), self._record)

    def _puzzle(self, member: Member, number: int) -> Puzzle:
        word = self._record.words[number]
        rules = replace(self._words.puzzle_terms.rules, length=len(word))
        was_given = number not in self._record.drawn
        new = Puzzle(1, None, rules, "", word, id=puzzle_id(number), chosen=was_given)
        return self._of(member).puzzle(number) or new

    def _view(self, puzzle: Puzzle, member: Member, place: Solving) -> WordView:
        puzzle = replace(puzzle, id=place.id or puzzle.id)
        if place.number in self._record.drawn:
            return puzzle_view(puzzle, self._words.puzzle_terms, member.name, streak=None)
        return spelling_view(puzzle, self._words, member.name)


def _own_name_for(number: int, member: Member) -> str:
    """Neither this nor the order that it gives lets a page tell which word of the list it has."""
    return hashlib.sha256(f"{member.folder} {number}".encode()).hexdigest()[:16]
