"""The lines to paste to a friend that say what was played, and codes for sending a word."""

from collections.abc import Iterable

from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.control.views import GameView
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.grammar import against
from jotto_p2p.display import results
from jotto_p2p.display.status import puzzle_name
from jotto_p2p.display.views import SolvingView
from jotto_p2p.puzzles.view import PuzzleView

ASK_WORD = "Which word is your friend to find? It stays hidden."
_IN_A_ROW = 10  # Answers, so that a line fits a phone.


def of_game(rules: Rules, names: Iterable[str], headline: str, hints: int, coached: str) -> str:
    help_used = results.help_used(hints, rules.assist, coached)
    return f"Jotto, {rules.length} letters, {against(names)}{help_used}: {headline}"


def of_board(view: GameView) -> str:
    """The first line to share of a game that has a verdict."""
    board = view.board.by_name()
    told = board.outcome(view.terms.alphabet)
    assert told
    names = [column.name for column in board.columns.values()]
    return of_game(view.terms.rules, names, told.headline, len(view.hints), board.coached_name)


def of_puzzle(view: PuzzleView) -> list[str]:
    assert view.result
    lines = [f"Jotto {puzzle_name(view)}: {results.puzzle_to_share(view, view.result)}"]
    if view.day:  # Its code would let a friend see the word before they play that daily.
        lines.append(f"Try it: jotto daily {view.day}")
    elif view.result.code:
        lines.append(f"Try it: {command(view.result.code)}")
    return lines


def from_a_phone(view: SolvingView) -> list[str]:
    """Short lines that show no word, and that need no review. Empty until the game is over."""
    rules = view.terms.rules
    if isinstance(view, PuzzleView):
        title = f"Jotto, {rules.length} letters{results.help_used(len(view.hints), rules.assist)}"
        return [title, results.guesses_taken(view), *_counts(view.mine)] if view.has_ended else []
    board = view.board.by_name()
    if not board.verdict or not board.verdict.turns:
        return []
    lines = [of_board(view)]
    for column in board.columns.values():
        found = "found it in" if column.has_found_word else "not found in"
        if column.answers:
            lines += [f"{column.name}: {found} {len(column.answers)}", *_counts(column)]
    return lines


def _counts(column: Column) -> list[str]:
    counts = ["★" if said.solved else str(said.count) for _, said in column.answers]
    return [" ".join(counts[at : at + _IN_A_ROW]) for at in range(0, len(counts), _IN_A_ROW)]


def command(code: str) -> str:
    return f"jotto puzzle {code}"


def how_to_use(code: str) -> str:
    return f"Your friend types: {command(code)}"


def invitation(code: str, length: int) -> list[str]:
    return [
        f"Can you find my word of {length} letters?",
        command(code),
        "",
        'The code can also be typed on the start screen, under "More puzzles".',
    ]
