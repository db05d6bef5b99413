"""A table of points, with a room's words, as rows of figures and as a workbook."""

import io
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.puzzle import Puzzle, Tally, tally_of
from jotto_p2p.log.standings import Standing
from jotto_p2p.sentences import standings as sentences
from jotto_p2p.storage.files import saving

_Row = Sequence[str | int]
_NAME_WIDTH = 28  # In characters.


class Marks(NamedTuple):
    rows: Sequence[Standing]
    words: Mapping[int, str] = {}  # Of a room, by number.
    puzzles: Mapping[str, Mapping[int, Puzzle]] = {}  # By key, and then by number.

    def tally_of(self, row: Standing) -> Tally:
        return tally_of(self.puzzles.get(row.key, {}).values())


def workbook(marks: Marks) -> bytes:
    """Text is written as text, so that a name such as =1+1 or 007 stays what it is."""
    import xlsxwriter  # Slow to import.

    sheets = {sentences.TITLE: _table(marks)}
    if marks.words:
        sheets[sentences.WORDS_TITLE] = _each_word(marks)
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            headings = next(rows)
            sheet.write_row(0, 0, headings, bold)
            sheet.freeze_panes(1, 0)
            for column, heading in enumerate(headings):
                sheet.set_column(column, column, _NAME_WIDTH if heading == sentences.NAME else 14)
            for line, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(line, column, cell)
    return output.getvalue()


def save_here(marks: Marks, room: str) -> Path:
    """In the current folder, under a name that no file has."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (Path(f"jotto-marks-{room}{ending}.xlsx") for ending in endings)
    path = next(path for path in paths if not path.exists())
    data = workbook(marks)
    with saving(path), path.open("xb") as file:
        file.write(data)
    return path.absolute()


def _table(marks: Marks) -> Iterator[_Row]:
    of_words = sentences.WORD_COLUMNS if marks.words else []
    yield [sentences.RANK, sentences.NAME, *sentences.COLUMNS, *of_words]
    for row in marks.rows:
        tally = marks.tally_of(row) if marks.words else ()
        yield [row.rank, row.name, *sentences.figures(row), *tally]


def _each_word(marks: Marks) -> Iterator[_Row]:
    yield sentences.EACH_WORD_COLUMNS
    shown = {number: Alphabet(word).upper(word) for number, word in marks.words.items()}
    for row in sorted(marks.rows, key=lambda row: row.name.casefold()):
        for number, word in shown.items():
            puzzle = marks.puzzles.get(row.key, {}).get(number)
            effort = (len(puzzle.guesses), len(puzzle.hints)) if puzzle else (0, 0)
            yield [row.name, word, sentences.how_it_went(puzzle), *effort]
