"""Splitting a text file into columns, on the separator that most of its lines share."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, takewhile, zip_longest

from jotto_p2p.core.errors import UsageError
from jotto_p2p.wordfiles.columns import (
    HEADINGS,
    MEND_THE_TABLE,
    SAMPLE_ROWS,
    UNREAD,
    Column,
    as_heading,
    as_pieces,
    has_letters,
)
from jotto_p2p.wordfiles.text import Text, is_a_comment, without_comments

_MOST_COLUMNS = 100
_TITLE_ROWS = 10
_SAMPLE_CHARACTERS = 100_000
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
    """The text has only one column, unless half of the rows have one of the separators."""
    tables = [_Table(text, separator) for separator in separators]
    table = max(tables, key=lambda each: each.share_of_rows_split)
    if 2 * table.share_of_rows_split < 1:
        return [Column(1, text.title, text.pieces, text.lines)]
    return table.columns(wanted)


class _Table:
    """The text as it is split on one separator."""

    def __init__(self, text: Text, separator: str) -> None:
        self._text = text
        self._separator = separator
        self._has_quoting = separator in _DELIMITERS
        try:
            self._opening = self._first_rows()
        except csv.Error:  # In a file that no spreadsheet wrote, a quotation mark is a character.
            self._has_quoting = False
            self._opening = self._first_rows()
        rows = [row for row in filter(_is_read, self._opening) if any(map(has_letters, row))]
        self.share_of_rows_split = sum(len(row) > 1 for row in rows) / max(1, len(rows))

    def columns(self, wanted: str | None) -> list[Column]:
        rows = list(filter(_is_read, self._opening))
        start = _rows_before_the_words(rows, wanted)
        headings = rows[start - 1] if start else []
        rows = rows[start:]
        is_numbered = not any(has_letters(row[0]) for row in rows if len(row) > 1)

        def lined_up(row: _Row) -> _Row:
            """In a numbered list, a line may have lost its number."""
            return ["", *row] if is_numbered and len(row) == 1 and _is_read(row) else row

        def cells(at: int) -> Iterator[str]:
            every_row = self._rows(self._pieces())
            if headings:  # This uses up the row of headings too.
                yield from map(_unread, takewhile(lambda row: row != headings, every_row))
            for row in map(lined_up, every_row):
                has_the_cell = _is_read(row) and at < len(row) and row[at].strip()
                yield row[at] if has_the_cell else _unread(row)

        def pieces(at: int) -> Iterator[str]:
            try:
                yield from map(without_comments, as_pieces(cells(at)))
            except csv.Error as error:
                name = self._text.name
                raise UsageError(
                    f"{name} can't be read as a table: {error}", hint=MEND_THE_TABLE
                ) from None

        openings = islice(zip_longest(*map(lined_up, rows), fillvalue=""), _MOST_COLUMNS)
        return [
            Column(
                at + 1,
                "".join(headings[at : at + 1]),
                partial(pieces, at),
                opening,
                skipped=headings,
            )
            for at, opening in enumerate(openings)
        ]

    def _pieces(self) -> Iterator[str]:
        return self._text.with_comments() if self._has_quoting else self._text.pieces()

    def _first_rows(self) -> list[_Row]:
        """The sample stops well before the first piece does, since that may end inside a cell."""
        rows = []
        characters = 0
        for row in self._rows(islice(self._pieces(), 1)):
            rows.append(row)
            characters += sum(map(len, row))
            if len(rows) == SAMPLE_ROWS or characters > _SAMPLE_CHARACTERS:
                break
        return rows

    def _rows(self, pieces: Iterable[str]) -> Iterator[_Row]:
        separator = self._separator
        if separator not in _DELIMITERS:
            pieces = map(partial(re.sub, separator, "\0"), pieces)
            separator = "\0"
        lines = (line for piece in pieces for line in piece.removesuffix("\n").split("\n"))
        if separator == "|":  # As Markdown writes a table.
            lines = (line.removeprefix("|").removesuffix("|") for line in lines)
        if not self._has_quoting:
            return filter(any, (line.split(separator) for line in lines))
        ended = (f"{line}\n" for line in lines)
        rows = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
        return _without_comment_rows(filter(any, rows), separator)


def _without_comment_rows(rows: Iterable[_Row], delimiter: str) -> Iterator[_Row]:
    """Under a heading such as "word", a row as wide as the headings is read, however it looks."""
    width = 0
    for at, row in enumerate(rows):
        if len(row) == width:
            yield [row[0].removeprefix(UNREAD), *row[1:]]
        elif not is_a_comment(delimiter.join(row[:2])):
            yield row
            if not width and at < _TITLE_ROWS and len(row) > 1 and _names_the_words(row):
                width = len(row)


def _is_read(row: _Row) -> bool:
    return not row[0].startswith(UNREAD)


def _unread(row: _Row) -> str:
    return UNREAD + " ".join(row).strip()


def _names_the_words(row: _Row) -> bool:
    return any(as_heading(cell) in HEADINGS for cell in row) and not _has_number(row)


def _rows_before_the_words(rows: list[_Row], wanted: str | None) -> int:
    """The headings are in the first row that is as full as most, if they are anywhere."""
    filled = [sum(map(bool, row)) for row in rows]
    [(usual, _)] = Counter(filled[len(rows) // 2 :]).most_common(1)
    for at, row in enumerate(rows[:-1][:_TITLE_ROWS]):
        if _has_the_same_bullet(row, rows[at + 1]):
            return 0
        is_named = wanted and not wanted.isdecimal() and wanted.lower() in map(as_heading, row)
        if is_named or _names_the_words(row):
            return at + 1
        if filled[at] >= usual:
            return at + 1 if not _has_number(row) and all(map(_has_number, rows[at + 1 :])) else 0
    return 0


def _has_the_same_bullet(row: _Row, below: _Row) -> bool:
    """Whether both rows start with one sign, such as •, which no row of headings would."""
    return len(row) > 1 and row[0] == below[0] and bool(re.fullmatch(r"[^\w\s]", row[0]))


def _has_number(row: _Row) -> bool:
    return any(re.fullmatch(r"[\W\d]*\d[\W\d]*", cell[:40]) for cell in row)
