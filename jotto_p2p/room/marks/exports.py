"""The standings for a spreadsheet."""

import csv
import io

from jotto_p2p.cli import as_json
from jotto_p2p.room.marks.workbook import Grades

_COLUMNS = "name", "key", "points", "played", "won", "tied", "lost", "rank"
_WORD_COLUMNS = "found", "guesses", "hints", "word_rank"


def standings_csv(grades: Grades) -> bytes:
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS + _WORD_COLUMNS if grades.words else _COLUMNS)
    writer.writeheader()
    for row in as_json.standings(grades.rankings):
        writer.writerow(row | {"name": _as_text(row["name"])})
    return text.getvalue().encode()


def _as_text(name: str) -> str:
    """A spreadsheet would take =1+1 for a formula, and 007 or 3/4 for a number or a date.

    Some end a cell at a semicolon, so what follows one is guarded too.
    """
    return ";".join(part if part[:1].isalpha() else f"'{part}" for part in name.split(";"))
