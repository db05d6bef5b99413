"""The rankings as tables, for the terminal and the workbook."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from jotto_p2p.core.grammar import listed
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.scoring.points import Standing
from jotto_p2p.room.scoring.rankings import Rankings, phones_wake

TITLE = "Standings"
NONE_YET = "No game has a result yet."
COLUMNS = ["Points", "Played", "Won", "Tied", "Lost"]
RANK = "Rank"
NAME = "Name"
WORDS_TITLE = "Words found"
WORD_COLUMNS = ["Found", "Guesses", "Hints", "Other hints"]
EACH_WORD_TITLE = "Words"
TRIES = "What they guessed"
EACH_WORD_COLUMNS = [NAME, "Word", "Result", "Guesses", "Hints", TRIES]
_NAMES_SHOWN = 3

Row = Sequence[str | int | None]


class Table(NamedTuple):
    title: str
    headings: list[str]
    rows: Iterable[Row]
    note: str = ""  # It goes below the rows.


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
    if not puzzle:
        return "not started"
    if not puzzle.ended:
        return "unfinished"
    return "found" if puzzle.solved else "given up"


def tables(rankings: Rankings) -> list[Table]:
    """Each ranking that the wall shows. With neither, everyone is listed without a rank."""
    found = []
    if rankings.players or rankings.awaited or not rankings.finders:
        found.append(_of_games(rankings))
    if rankings.finders:
        rows: list[Row] = [[row.rank, row.name, *row.tally] for row in rankings.words]
        found.append(Table(WORDS_TITLE, [RANK, NAME, *WORD_COLUMNS], rows))
    return found


def _of_games(rankings: Rankings) -> Table:
    names = [row.name for row in rankings.games]
    rows: list[Row] = []
    for row in rankings.games:
        name = f"{row.name} (key {row.key[:4]})" if names.count(row.name) > 1 else row.name
        rows.append([row.rank, name, *figures(row)])
    return Table(TITLE, [RANK, NAME, *COLUMNS], rows, awaited(rankings))


def awaited(rankings: Rankings) -> str:
    """Whose phones the games with no result wait for. It is empty if there are none."""
    names = rankings.awaited
    return f"A result is missing until {phones_wake(names)}." if names else ""


def as_text(rankings: Rankings) -> list[str]:
    """The tables, with a blank line between. Names come last, as some are wider than others."""
    if not rankings.games:
        return [NONE_YET]
    lines = []
    for _, headings, rows, note in tables(rankings):
        widths = [len(heading) for heading in headings if heading != NAME]
        lines.append("")
        for rank, name, *rest in (headings, *rows):
            numbers = zip([rank or "", *rest], widths, strict=True)
            lines.append("  ".join([*(f"{cell:>{width}}" for cell, width in numbers), f"{name}"]))
        if note:
            lines.append(note)
    return lines[1:]
