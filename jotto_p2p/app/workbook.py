"""A room's rankings and each person's words, as a workbook."""

import io
from collections.abc import Mapping
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from jotto_p2p.control.rankings import Rankings
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.sentences import standings as sentences
from jotto_p2p.storage.files import saving, write_new_file

_WIDTHS = {sentences.NAME: 28, sentences.TRIES: 80}  # In characters.


class Grades(NamedTuple):
    rankings: Rankings
    words: Mapping[int, str] = {}  # Of a room, by number.
    puzzles: Mapping[str, Mapping[int, Puzzle]] = {}  # By key, and then by number.


def workbook(grades: Grades) -> bytes:
    """Text is written as text, so that a name such as =1+1 or 007 stays what it is."""
    import xlsxwriter  # Slow to import.

    tables = sentences.tables(grades.rankings)
    if grades.words:
        tables.append(_each_word(grades))
    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, headings, rows in tables:
            sheet = book.add_worksheet(title)
            sheet.write_row(0, 0, headings, bold)
            sheet.freeze_panes(1, 0)
            for column, heading in enumerate(headings):
                sheet.set_column(column, column, _WIDTHS.get(heading, 14))
            for line, row in enumerate(rows, 1):
                for column, cell in enumerate(row):
                    if isinstance(cell, str):
                        sheet.write_string(line, column, cell)
                    elif cell is not None:
                        sheet.write_number(line, column, cell)
    return output.getvalue()


def save_here(grades: Grades, room: str) -> Path:
    """Save the workbook in the current folder, under a name that no file has."""
    endings = chain([""], (f"-{number}" for number in count(2)))
    paths = (Path(f"jotto-marks-{room}{ending}.xlsx") for ending in endings)
    path = next(path for path in paths if not path.exists())
    with saving(path):
        write_new_file(path, workbook(grades))
    return path.absolute()


def _each_word(grades: Grades) -> sentences.Table:
    puzzles = [puzzle for each in grades.puzzles.values() for puzzle in each.values()]
    tried = {letter for puzzle in puzzles for guess in puzzle.guesses for letter in guess}
    alphabet = Alphabet(tried.union(*grades.words.values()))
    rows: list[sentences.Row] = []
    for person in sorted(grades.rankings.words, key=lambda row: row.name.casefold()):
        for number, word in grades.words.items():
            puzzle = grades.puzzles.get(person.key, {}).get(number)
            guesses = puzzle.guesses if puzzle else ()
            effort = len(guesses), len(puzzle.hints) if puzzle else 0
            tries = alphabet.upper(", ".join(guesses)) or None
            result = sentences.how_it_went(puzzle)
            rows.append([person.name, alphabet.upper(word), result, *effort, tries])
    return sentences.Table(sentences.EACH_WORD_TITLE, sentences.EACH_WORD_COLUMNS, rows)
