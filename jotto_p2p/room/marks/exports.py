"""The standings as JSON and as CSV. Scripts and spreadsheets rely on these keys."""

import csv
import io
from typing import Any

import msgspec

from jotto_p2p.room.marks.workbook import Grades
from jotto_p2p.room.scoring.rankings import Rankings

_COLUMNS = "name", "key", "points", "played", "won", "tied", "lost", "rank"
_WORD_COLUMNS = "found", "guesses", "hints", "word_rank"


def standings_csv(grades: Grades) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS + _WORD_COLUMNS if grades.words else _COLUMNS)
    writer.writeheader()
    for row in standings_json(grades.rankings):
        writer.writerow(row | {"name": _as_text(row["name"])})
    return text.getvalue().encode()


def _as_text(name: str) -> str:
    """A spreadsheet would take =1+1 for a formula, and 007 or 3/4 for a number or a date.

    Some end a cell at a semicolon, so what follows one is guarded too.
    """
    return ";".join(part if part[:1].isalpha() else f"'{part}" for part in name.split(";"))


def standings_json(rankings: Rankings) -> list[dict[str, Any]]:
    """A room's rows end with their words. With no game's result, those give the order."""
    rows = {row.key: msgspec.structs.asdict(row) for row in rankings.games}
    for row in rankings.words:
        tally = row.tally
        rows[row.key] |= {
            "found": tally.found,
            "guesses": tally.guesses,
            "hints": tally.hints + tally.other_hints,
            "word_rank": row.rank,
        }
    if rankings.players:
        return list(rows.values())
    return [rows[row.key] for row in rankings.words]
