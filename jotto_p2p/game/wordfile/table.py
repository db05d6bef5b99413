"""Splitting a text file into columns, on the separator that most of its lines share."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, zip_longest

from jotto_p2p.errors import UsageError
from jotto_p2p.game.wordfile.columns import (
    HEADINGS,
    SAMPLE_ROWS,
    Column,
    as_heading,
    as_pieces,
)
from jotto_p2p.game.wordfile.text import Text
from jotto_p2p.messages import Problem

_MOST_COLUMNS = 100
_TITLE_ROWS = 10
_Row = list[str]

_DELIMITERS = ["\t", "|", ";", ","]  # With these, a cell may be quoted, as a spreadsheet does.
_SPACED_DASH = r" (?<=\S ) *+[-–—] "
_SEVERAL_SPACES = r" (?<=\S ) ++(?=\S)"
_SPACE_BESIDE_A_NUMBER = r" (?:(?<=\d )|(?<=\S )(?=\d))"
# Of two that as many lines have, the earlier wins.
SEPARATORS = [
    "\t",
    "|",
    ";",
    _SPACED_DASH,
    "=",
    ":",
    ",",
    _SEVERAL_SPACES,
    _SPACE_BESIDE_A_NUMBER,
]
ANY_SPACE = r" (?<=\w ) *+(?=\S)"


def columns_in(text: Text, separators: list[str], wanted: str | None) -> list[Column]:
    """Only one, unless half of the lines have one of the separators."""
    sample = "\n".join(text.lines)

    def lines_with(separator: str) -> int:
        rows = _rows([sample], separator, _has_quoting(text, separator))
        return sum(len(row) > 1 for row in rows)

    separator = max(separators, key=lines_with)
    if 2 * lines_with(separator) < len(text.lines) or not text.lines:
        return [Column(1, text.title, text.pieces, text.lines)]
    has_quoting = _has_quoting(text, separator)
    rows = list(islice(_rows([text.opening], separator, has_quoting), SAMPLE_ROWS))
    start = _rows_before_the_words(rows, wanted)
    headings = dict(enumerate(rows[start - 1] if start else []))

    def pieces(at: int) -> Iterator[str]:
        if at == start == 0 and separator in (_SPACED_DASH, "=", ":"):
            yield from text.pieces()  # A cell ends at these anyway, and splitting is slow.
            return
        rows = islice(_rows(text.pieces(), separator, has_quoting), start, None)
        try:
            yield from as_pieces(row[at] for row in rows if at < len(row))
        except csv.Error as error:
            raise UsageError(Problem.BAD_TABLE, file=text.name, cause=str(error)) from None

    openings = islice(zip_longest(*rows[start:], fillvalue=""), _MOST_COLUMNS)
    return [
        Column(at + 1, headings.get(at, ""), partial(pieces, at), opening)
        for at, opening in enumerate(openings)
    ]


def _has_quoting(text: Text, separator: str) -> bool:
    """In a file that no spreadsheet wrote, a quotation mark is only a character."""
    if separator not in _DELIMITERS:
        return False
    try:
        list(islice(_rows([text.opening], separator, has_quoting=True), SAMPLE_ROWS))
    except csv.Error:
        return False
    return True


def _rows(pieces: Iterable[str], separator: str, has_quoting: bool) -> Iterator[_Row]:
    if separator not in _DELIMITERS:
        pieces = map(partial(re.sub, separator, "\0"), pieces)
        separator = "\0"
    lines = (line for piece in pieces for line in piece.removesuffix("\n").split("\n"))
    if separator == "|":  # As Markdown writes a table.
        lines = (line.removeprefix("|").removesuffix("|") for line in lines)
    rows: Iterable[_Row] = (line.split(separator) for line in lines)
    if has_quoting:
        ended = (f"{line}\n" for line in lines)
        rows = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    return filter(any, rows)


def _rows_before_the_words(rows: list[_Row], wanted: str | None) -> int:
    """The headings are in the first row that is as full as most, if they are anywhere."""
    filled = [sum(map(bool, row)) for row in rows]
    [(usual, _)] = Counter(filled[len(rows) // 2 :]).most_common(1)
    for at, row in enumerate(rows[:-1][:_TITLE_ROWS]):
        names = set(map(as_heading, row))
        is_named = wanted and not wanted.isdecimal() and wanted.lower() in names
        if is_named or (names.intersection(HEADINGS) and not _has_number(row)):
            return at + 1
        if filled[at] >= usual:
            return at + 1 if not _has_number(row) and all(map(_has_number, rows[at + 1 :])) else 0
    return 0


def _has_number(row: _Row) -> bool:
    return any(re.fullmatch(r"[\W\d]*\d[\W\d]*", cell[:40]) for cell in row)
