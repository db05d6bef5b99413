"""What a member sees of a spelling word."""

from functools import cached_property

from jotto_p2p.coach.hint_text import say_hints
from jotto_p2p.coach.kinds import LetterShown
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.view import AloneView
from jotto_p2p.room.words import spelling
from jotto_p2p.room.words.to_solve import Words


class SpellingView(AloneView, frozen=True, kw_only=True):
    """Until the end, it has only what the player has been shown."""

    alphabet: Alphabet  # It is the same for every spelling word of the room.
    has_a_hint_left: bool
    hinted_place: int | None  # Of the letter that a hint has shown since the latest guess.
    shown: str  # The word, with a gap for each letter that hasn't been shown.
    is_near: bool  # The latest guess was a near miss.
    too_many: list[list[int]]  # For each guess that has the whole word, its other letters' places.

    @cached_property
    def allowed(self) -> set[ActionKind]:
        return super().allowed if self.has_a_hint_left else super().allowed - {actions.Hint}


def spelling_view(puzzle: Puzzle, words: Words, name: str) -> SpellingView:
    latest = puzzle.guesses[-1] if puzzle.guesses else ""
    return SpellingView(
        id=puzzle.id,
        terms=words.puzzle_terms,
        sheet=puzzle.sheet,
        assist=None,
        notices=(),
        hints=say_hints(puzzle.hints, words.alphabet),
        mine=Column(name, is_you=True, turns=puzzle.turns),
        their_word=puzzle.secret if puzzle.ended else None,
        alphabet=words.alphabet,
        has_a_hint_left=spelling.next_hint(puzzle) is not None,
        hinted_place=_hinted_place(puzzle),
        shown=spelling.shown(puzzle),
        is_near=bool(spelling.near_miss(latest, puzzle.secret)),
        too_many=[spelling.too_many(guess, puzzle.secret) for guess in puzzle.guesses],
    )


def _hinted_place(puzzle: Puzzle) -> int | None:
    match puzzle.hints[-1:]:
        case [(made, LetterShown(place))] if made == len(puzzle.guesses):
            return place
    return None
