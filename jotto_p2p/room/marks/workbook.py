"""A room's rankings and each person's words, as a workbook."""

import io
from collections.abc import Iterator, Mapping
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.storage.files import saving, write_new_file
from jotto_p2p.room.scoring import tables as sentences
from jotto_p2p.room.scoring.rankings import Rankings
from jotto_p2p.room.storage.puzzles import RoomPuzzles

if TYPE_CHECKING:
    from xlsxwriter import Workbook

_WIDTHS = {sentences.NAME: 28, sentences.TRIES: 80}  # In characters.


class Grades(NamedTuple):
    rankings: Rankings
    words: Mapping[int, str] = {}  # Of a room, by number.
    puzzles: Mapping[str, RoomPuzzles] = {}  # By the member's key.


def workbook(grades: Grades) -> bytes:
    from xlsxwriter import Workbook  # Slow to import.

    tables = sentences.tables(grades.rankings)
    if grades.words:
        rows = _each_word(grades)
        tables.append(sentences.Table(sentences.EACH_WORD_TITLE, sentences.EACH_WORD_COLUMNS, rows))
    output = io.BytesIO()
    with Workbook(output, {"in_memory": True}) as book:
        for table in tables:
            _add_sheet(book, table)
    return output.getvalue()


def _add_sheet(book: "Workbook", table: sentences.Table) -> None:
    """Text is written as text, so that a name such as =1+1 or 007 stays what it is."""
    sheet = book.add_worksheet(table.title)
    sheet.write_row(0, 0, table.headings, book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for column, heading in enumerate(table.headings):
        sheet.set_column(column, column, _WIDTHS.get(heading, 14))
    below: list[sentences.Row] = [[], [None, table.note]] if table.note else []
    for line, row in enumerate(chain(table.rows, below), 1):
        for column, cell in enumerate(row):
            if isinstance(cell, str):
                sheet.write_string(line, column, cell)
            elif cell is not None:
                sheet.write_number(line, column, cell)


def save_here(grades: Grades, room: str) -> Path:
    """Save the workbook in the current folder, under a name that no file has."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (Path(f"jotto-marks-{room}{ending}.xlsx") for ending in endings)
    path = next(path for path in paths if not path.exists())
    with saving(path):
        write_new_file(path, workbook(grades))
    return path.absolute()


def _each_word(grades: Grades) -> Iterator[sentences.Row]:
    for person in sorted(grades.rankings.words, key=lambda row: row.name.casefold()):
        puzzles = grades.puzzles[person.key].read(grades.words)
        tried = [guess for puzzle in puzzles.values() for guess in puzzle.guesses]
        alphabet = Alphabet("".join([*grades.words.values(), *tried]))
        for number, word in grades.words.items():
            puzzle = puzzles.get(number)
            guesses = puzzle.guesses if puzzle else ()
            effort = len(guesses), len(puzzle.hints) if puzzle else 0
            tries = alphabet.upper(", ".join(guesses)) or None
            yield [person.name, alphabet.upper(word), sentences.how_it_went(puzzle), *effort, tries]
