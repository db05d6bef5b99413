"""The standings as a table of text."""

from collections.abc import Sequence
from itertools import zip_longest

from jotto_p2p.control.room import Standing
from jotto_p2p.game.puzzle import Puzzle, Tally
from jotto_p2p.sentences.grammar import counted, listed

TITLE = "Standings"
NONE_YET = "No game has a result yet."
COLUMNS = ["Points", "Played", "Won", "Tied", "Lost"]
RANK = "Rank"
NAME = "Name"
WORDS_TITLE = "Words"
WORD_COLUMNS = ["Found", "Guesses", "Hints"]
EACH_WORD_COLUMNS = [NAME, "Word", "Result", "Guesses", "Hints"]
_NAMES_SHOWN = 3


def which_room(room: str, names: Sequence[str]) -> str:
    """A few of its names are what tells one class from another."""
    shown = list(names[:_NAMES_SHOWN])
    if len(names) > _NAMES_SHOWN:
        shown.append(f"{len(names) - _NAMES_SHOWN} more")
    return f"the room {room}, with {listed(shown or ['nobody'])}"


def of_room(room: str, names: Sequence[str]) -> str:
    return f"This is {which_room(room, names)}."


def figures(row: Standing) -> list[int]:
    return [row.points, row.played, row.won, row.tied, row.lost]


def how_it_went(puzzle: Puzzle | None) -> str:
    if not puzzle or not puzzle.ended:
        return "unfinished"
    return "found" if puzzle.solved else "given up"


def table(rows: Sequence[Standing], tallies: Sequence[Tally] = ()) -> list[str]:
    """A room has a tally of words for each row. Names come last, as some are wider than others."""
    if not rows:
        return [NONE_YET]
    names = [row.name for row in rows]
    headings = [RANK, *COLUMNS, *(WORD_COLUMNS if tallies else ())]
    lines = ["  ".join([*headings, NAME])]
    for row, tally in zip_longest(rows, tallies):
        numbers = [row.rank, *figures(row), *(tally or ())]
        cells = [f"{n:>{len(heading)}}" for n, heading in zip(numbers, headings, strict=True)]
        name = f"{row.name} (key {row.key[:4]})" if names.count(row.name) > 1 else row.name
        lines.append("  ".join([*cells, name]))
    return lines


def in_words(row: Standing) -> str:
    return f"{row.name} has {counted(row.points, 'point')} from {counted(row.played, 'game')}."
