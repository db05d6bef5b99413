"""The standings as a table of text."""

from collections.abc import Sequence

from jotto_p2p.control.room import Standing
from jotto_p2p.sentences.grammar import counted, listed

TITLE = "Standings"
NONE_YET = "No game has a result yet."
COLUMNS = ["Points", "Played", "Won", "Tied", "Lost"]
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


def table(rows: Sequence[Standing]) -> list[str]:
    """Names come last, since terminals disagree on how wide some are."""
    if not rows:
        return [NONE_YET]
    names = [row.name for row in rows]
    lines = [f"Rank  {'  '.join(COLUMNS)}  Name"]
    for row in rows:
        cells = (f"{n:>{len(heading)}}" for n, heading in zip(figures(row), COLUMNS, strict=True))
        name = f"{row.name} (key {row.key[:4]})" if names.count(row.name) > 1 else row.name
        lines.append(f"{row.rank:>4}  {'  '.join(cells)}  {name}")
    return lines


def in_words(row: Standing) -> str:
    return f"{row.name} has {counted(row.points, 'point')} from {counted(row.played, 'game')}."
