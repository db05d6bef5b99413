"""Quoting a word file's lines and columns, so that the host can see how it was read."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest

from jotto_p2p.core.grammar import listed
from jotto_p2p.core.text import sanitized
from jotto_p2p.wordfiles.columns import Column

PASTED = "pasted words"  # In place of a file's name.

DOZEN = 12
_ROWS_SHOWN = 3
COLUMNS_SHOWN = 5
_CELL_WIDTH = 12
_QUOTE_WIDTH = 30


def quoted(line: str) -> str:
    shown = sanitized(line)
    return f'"{shown[:_QUOTE_WIDTH]}..."' if len(shown) > _QUOTE_WIDTH else f'"{shown}"'


def some_of(first: Iterable[str], count: int) -> str:
    named = [sanitized(each) for each in first]
    if count > len(named):
        named.append(f"{count - len(named):,} more")
    return listed(named)


def column_name(column: Column) -> str:
    if not column.number:
        return "every word"
    name = f"column {column.number}"
    return f"{name} ({column.heading[:24]})" if column.heading else name


def preview(file: str, column: Column) -> list[str]:
    """The words of the file's opening, before the rules have a say."""
    words = sanitized(", ".join(column.first_words[:DOZEN]))
    more = ", ..." if len(column.first_words) > DOZEN else ""
    lines = [f"From {file}: {words}{more}" if words else f"{file} has no words there."]
    if wordless := column.first_without_a_word:
        lines.append(f"Not taken: {some_of(map(quoted, wordless[:DOZEN]), len(wordless))}.")
    return lines


def typical_rows(columns: Sequence[Column]) -> list[str]:
    """A few from the middle of the opening, where no title is, under the columns' numbers."""
    shown = [column for column in columns if column.number][:COLUMNS_SHOWN]
    cells = []
    for column in shown:
        start = max(0, (len(column.opening) - _ROWS_SHOWN + 1) // 2)
        cells.append([f"{column.number} {column.heading}", *column.opening[start:][:_ROWS_SHOWN]])
    width = _CELL_WIDTH * COLUMNS_SHOWN // max(3, len(shown))
    return [
        " | ".join(f"{sanitized(cell) or '-':<{width}.{width}}" for cell in row)
        for row in zip_longest(*cells, fillvalue="")
    ]
