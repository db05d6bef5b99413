"""One member's go at a spelling word: what each action does, and what they see."""

from datetime import datetime

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.peer.marks import changed_sheet
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.words import spelling
from jotto_p2p.room.words.to_solve import Words
from jotto_p2p.web.views import SpellingView


def spelling_after(action: actions.Action, puzzle: Puzzle, alphabet: Alphabet) -> Puzzle:
    """The puzzle as an action that its view allows leaves it. Raises `Refused` for a bad guess."""
    match action:
        case actions.Guess(typed):
            guess = spelling.new_try(typed, puzzle, alphabet)
            puzzle = replace(puzzle, guesses=(*puzzle.guesses, guess))
        case actions.Hint() if hint := spelling.next_hint(puzzle):
            return replace(puzzle, hints=(*puzzle.hints, (len(puzzle.guesses), hint)))
        case actions.MarkLetters() | actions.Note() | actions.Unnote():
            return replace(puzzle, sheet=changed_sheet(puzzle.sheet, action, alphabet))
    if isinstance(action, actions.Resign) or puzzle.has_no_guess_left:
        return replace(puzzle, ended=datetime.now())
    return puzzle


def spelling_view(puzzle: Puzzle, words: Words, name: str) -> SpellingView:
    latest = puzzle.guesses[-1] if puzzle.guesses else ""
    return SpellingView(
        id=puzzle.id,
        alphabet=words.alphabet,
        language=words.puzzle_terms.words,
        placement=puzzle.rules.placement,
        mine=Column(name, is_you=True, turns=puzzle.turns),
        sheet=puzzle.sheet,
        hints=puzzle.hints,
        has_a_hint_left=spelling.next_hint(puzzle) is not None,
        shown=spelling.shown(puzzle),
        is_near=bool(spelling.near_miss(latest, puzzle.secret)),
        too_many=[spelling.too_many(guess, puzzle.secret) for guess in puzzle.guesses],
        word=puzzle.secret if puzzle.ended else None,
    )
