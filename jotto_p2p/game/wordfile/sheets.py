"""A spreadsheet's or a flash-card program's export, as `csv` reads it."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice, zip_longest
from typing import NamedTuple

from jotto_p2p.errors import UsageError
from jotto_p2p.game.wordfile.columns import SAMPLE_ROWS, Column, as_pieces, rank_as_heading
from jotto_p2p.game.wordfile.source import Source
from jotto_p2p.messages import Problem

_DELIMITERS = "\t;|,"
_MOST_COLUMNS = 100
_TITLE_ROWS = 10
_Row = list[str]


class _Dialect(NamedTuple):
    delimiter: str
    has_quoting: bool


class Sheet(NamedTuple):
    columns: list[Column]
    has_headings: bool


def sheet_in(source: Source, wanted: str | None) -> Sheet | None:
    """None unless most lines have the same delimiter. Spaces count if a column is `wanted`."""
    best: tuple[int, _Dialect, list[_Row]] | None = None
    for delimiter in _DELIMITERS + (" " if wanted else ""):
        dialect, rows = _opening_rows(source, delimiter)
        widths = Counter(len(row) for row in rows if len(row) > 1)
        is_a_fallback = delimiter == " " and best
        if len(rows) > 1 and 2 * widths.total() > len(rows) and not is_a_fallback:
            alike = max(widths.values())
            if not best or alike > best[0]:
                best = alike, dialect, rows
    if not best:
        return None
    _, dialect, rows = best
    start = _rows_before_the_words(rows, wanted)
    headings = rows[start - 1] if start else []
    cells = list(zip_longest(*rows[start:], fillvalue=""))[:_MOST_COLUMNS]
    columns = [
        Column(
            number=at + 1,
            heading=headings[at] if at < len(headings) else "",
            opening="".join(as_pieces(opening)),
            pieces=partial(_pieces_of, source, dialect, start, at),
        )
        for at, opening in enumerate(cells)
    ]
    return Sheet(columns, bool(start)) if columns else None


def _opening_rows(source: Source, delimiter: str) -> tuple[_Dialect, list[_Row]]:
    """In a file that no spreadsheet wrote, a quotation mark is only a character."""
    for dialect in (_Dialect(delimiter, True), _Dialect(delimiter, False)):
        try:
            return dialect, list(islice(_rows([source.opening], dialect), SAMPLE_ROWS))
        except csv.Error:
            continue
    return dialect, []


def _rows(pieces: Iterable[str], dialect: _Dialect) -> Iterator[_Row]:
    lines = (f"{line}\n" for piece in pieces for line in piece.removesuffix("\n").split("\n"))
    if dialect.delimiter == "|":  # As Markdown writes a table.
        lines = (line.removeprefix("|") for line in lines)
    rows = csv.reader(
        (line for line in lines if not re.match(r"//|#(?![,;|\t])", line)),
        delimiter=dialect.delimiter,
        quoting=csv.QUOTE_MINIMAL if dialect.has_quoting else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    return filter(any, rows)


def _pieces_of(source: Source, dialect: _Dialect, start: int, at: int) -> Iterator[str]:
    rows = islice(_rows(source.pieces(), dialect), start, None)
    try:
        yield from as_pieces(row[at] for row in rows if at < len(row))
    except csv.Error as error:
        raise UsageError(Problem.BAD_TABLE, file=source.name, cause=str(error)) from None


def _rows_before_the_words(rows: list[_Row], wanted: str | None) -> int:
    """The headings are in the first row that is as full as most, if they are anywhere."""
    filled = [sum(map(bool, row)) for row in rows]
    [(usual, _)] = Counter(filled[len(rows) // 2 :]).most_common(1)
    for at, row in enumerate(rows[:-1][:_TITLE_ROWS]):
        cells = [cell.strip().lower() for cell in row]
        named = any(rank_as_heading(cell) is not None for cell in cells) and not _has_number(row)
        if named or (wanted and not wanted.isdecimal() and wanted.lower() in cells):
            return at + 1
        if filled[at] >= usual:
            return at + 1 if not _has_number(row) and all(map(_has_number, rows[at + 1 :])) else 0
    return 0


def _has_number(row: _Row) -> bool:
    return any(re.fullmatch(r"[\W\d]*\d[\W\d]*", cell[:40]) for cell in row)
