"""What each action does to a puzzle. The lesson and a room's words are solved by this too."""

from datetime import datetime
from typing import NamedTuple, Protocol

from msgspec.structs import replace

from jotto_p2p.coach.hints import hint
from jotto_p2p.coach.kinds import Hint, with_hint
from jotto_p2p.coach.par import par
from jotto_p2p.core.control import actions
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.peer.marks import changed_sheet
from jotto_p2p.puzzles.puzzle import Puzzle


class PuzzleKind(Protocol):
    """Which guesses are legal, which hints are given, and whether there is a par."""

    @property
    def alphabet(self) -> Alphabet: ...

    def new_guess(self, typed: str, puzzle: Puzzle) -> str:
        """The guess as it is kept. Raises `Refused` if it isn't legal."""

    def next_hint(self, puzzle: Puzzle) -> Hint | None: ...

    def par(self, puzzle: Puzzle) -> int | None: ...


class DictionaryWord(NamedTuple):
    """The usual kind: each guess is a word of the list, and hints reason from the answers."""

    terms: Terms

    @property
    def alphabet(self) -> Alphabet:
        return self.terms.alphabet

    def new_guess(self, typed: str, puzzle: Puzzle) -> str:
        return self.terms.new_guess(typed, list(puzzle.guesses))

    def next_hint(self, puzzle: Puzzle) -> Hint:
        return hint(self.terms, puzzle.source, puzzle.answers, puzzle.sheet, puzzle.hints)

    def par(self, puzzle: Puzzle) -> int:
        return par(self.terms.rules, self.terms.words, puzzle.secret)


def after(action: actions.Action, puzzle: Puzzle, kind: PuzzleKind) -> Puzzle:
    """The puzzle as an action that its view allows leaves it. Raises `Refused` for a bad guess."""
    match action:
        case actions.Guess(typed):
            puzzle = replace(puzzle, guesses=(*puzzle.guesses, kind.new_guess(typed, puzzle)))
        case actions.Hint() if given := kind.next_hint(puzzle):
            return replace(puzzle, hints=with_hint(puzzle.hints, len(puzzle.guesses), given))
        case actions.TurnOnAssist():
            return replace(puzzle, assisted=True)
        case actions.MarkLetters() | actions.Note() | actions.Unnote():
            return replace(puzzle, sheet=changed_sheet(puzzle.sheet, action, kind.alphabet))
    if isinstance(action, actions.Resign) or puzzle.has_no_guess_left:
        return replace(puzzle, ended=datetime.now(), par=kind.par(puzzle))
    return puzzle
