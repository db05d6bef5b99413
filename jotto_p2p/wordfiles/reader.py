"""Finding the column of a word file that has the words, and giving those out."""

import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.letters import in_lower_case
from jotto_p2p.wordfiles import nested, table
from jotto_p2p.wordfiles.columns import HEADINGS, Column, as_heading
from jotto_p2p.wordfiles.quoting import COLUMNS_SHOWN, column_name, quoted, some_of, typical_rows
from jotto_p2p.wordfiles.source import Source
from jotto_p2p.wordfiles.text import Text

EVERY_WORD = "all"  # In place of a column's name.


class Batch(NamedTuple):
    written: list[str]
    small: str  # The same words in lower case, one on each line.
    without_a_word: list[str]  # The lines that gave none.
    cut_short: list[str]  # The lines that had more text after their word.


class WordFile:
    """Where it can't tell which are the words, it doesn't guess: it has no `column`."""

    def __init__(
        self,
        data: bytes | str,
        name: str,
        wanted: str | None = None,
        progress: Callable[[float], None] = lambda _: None,
    ) -> None:
        """`wanted` names the column: a heading, a key, a number from 1, or `EVERY_WORD`."""
        source = Source(data, name, progress)
        text = Text(source)
        self.name = name
        self.columns = nested.columns_in(source)
        self.column: Column | None
        if self.columns:
            self.column = _likeliest(self.columns)
        else:
            self.columns = table.columns_in(text, table.SEPARATORS, wanted)
            self.column = _unasked(text, self.columns)
            if len(self.columns) == 1 and not self.columns[0].is_mostly_words:
                # Phrases are split into words only for a person to choose from.
                self.columns = table.columns_in(text, [table.ANY_SPACE], wanted)
        if wanted:
            self.column = self._named(wanted, text)
        self.encoding_is_a_guess = source.encoding_is_a_guess
        self._encoding = source.encoding
        self._title = text.title
        self._was_named = bool(wanted)

    @property
    def is_a_table(self) -> bool:
        """Whether naming a column could help. A list on one line is no table."""
        return not self.column or (len(self.columns) > 1 and len(self.columns[0].opening) > 1)

    def __iter__(self) -> Iterator[Batch]:
        if not self.column:
            raise UsageError(
                _unclear(self.name, self.columns),
                hint="Give --column with a column's number, or --column all for every word. Or "
                "copy just the words, and paste them in place of the file: on the start screen, "
                'or as "maple, cedar, birch".',
                shown=typical_rows(self.columns),
            )
        count = unicodedata.normalize("NFC", "".join(self.column.first_words)).count
        is_turkish = 10 * (count("ı") + count("İ")) > count("i") + count("I")
        for cells in self.column.read():
            text = "\n".join([word.rstrip(".!?'’-") for word in cells.words])
            text = unicodedata.normalize("NFKC", text)
            small = in_lower_case(text, is_turkish)
            written = text.split("\n") if text else []
            yield Batch(written, small, cells.without_a_word, cells.cut_short)

    def _named(self, wanted: str, text: Text) -> Column:
        for column in self.columns:
            if wanted.lower() == as_heading(column.heading):
                return column
        for column in self.columns:
            if wanted == str(column.number):
                return column
        if wanted.lower() == EVERY_WORD:
            return text.every_word()
        raise UsageError(
            f"{self.name} has no column {wanted}",
            hint=f"It has {len(self.columns)}. Give a heading, a number or all to --column.",
            shown=typical_rows(self.columns),
        )

    def notices(self, hidden: bool = False) -> Iterator[str]:
        """How the file was read. With `hidden`, nothing that stands beside a word is quoted."""
        if self.encoding_is_a_guess:
            yield f"It was read as {self._encoding}. If letters look wrong, save it as UTF-8."
        if self._title:
            yield f"Skipped as a title: {quoted(self._title)}."
        if self.column and self.column.skipped:
            yield f"Skipped as headings: {quoted(' '.join(self.column.skipped))}."
        if self.name.lower().endswith(".dic"):
            yield "It is a Hunspell file of stems: other forms of words are missing."
        if not self._was_named and self.column and self.column.number:
            others = [each for each in self.columns if each is not self.column and each.first_text]
            if others:
                yield _column_taken(self.column, [] if hidden else others)


def _unasked(text: Text, columns: list[Column]) -> Column | None:
    if len(columns) > 1 and any(column.heading for column in columns):
        return _likeliest(columns)
    if whole := text.as_one_list():
        return whole
    if sum(column.is_plain_words for column in columns) >= 3:
        return None  # They may be rows of words.
    return _likeliest(columns)


def _likeliest(columns: list[Column]) -> Column | None:
    """The column with a heading such as "word", or else the first of mostly different text."""
    headed = [c for name in HEADINGS for c in columns if as_heading(c.heading) == name]
    varied = [column for column in columns if column.is_mostly_different_text]
    with_words = [column for column in columns if column.first_words]
    chosen = [*headed, *varied, *with_words, *columns][0]
    return chosen if chosen.is_mostly_words else None


def _unclear(file: str, columns: list[Column]) -> str:
    said = f"it isn't clear which are the words in {file}"
    return f"{said}, which has {len(columns)} columns" if len(columns) > 1 else said


def _column_taken(column: Column, others: list[Column]) -> str:
    said = [f"Only {column_name(column)} was read."]
    if others:
        rest = "The other starts" if len(others) == 1 else "The others start"
        starts = [quoted(each.first_text) for each in others[:COLUMNS_SHOWN]]
        said.append(f"{rest} with {some_of(starts, len(others))}.")
    said.append('To change that, give --column, or choose "Column" on the start screen.')
    return " ".join(said)
