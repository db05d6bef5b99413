"""Choosing a word file's format and its column, and giving out that column's words."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import NamedTuple

from jotto_p2p.errors import UsageError
from jotto_p2p.game.wordfile import nested, sheets
from jotto_p2p.game.wordfile.columns import Column, Reading, rank_as_heading
from jotto_p2p.game.wordfile.lines import Lines, list_in_a_program
from jotto_p2p.game.wordfile.source import Source
from jotto_p2p.messages import Message, News, Problem
from jotto_p2p.text import sanitized

_NARROW = 4  # Rows of words with no more columns than this may be a table after all.


class Batch(NamedTuple):
    written: list[str]
    small: str  # The same words in lower case, one on each line.
    phrases: int  # Lines that were passed over.


class WordFile:
    def __init__(
        self,
        data: bytes,
        name: str,
        wanted: str | None = None,
        progress: Callable[[float], None] = lambda _: None,
    ) -> None:
        """`wanted` names the column: a heading, a key, or a number from 1."""
        self.name = name
        self.doubts: list[Message] = []  # The host is always told these.
        self.details: list[Message] = []
        source = Source(data, name, progress)
        if source.encoding_is_a_guess:
            self.doubts.append(Message.of(News.ENCODING_GUESSED, encoding=source.encoding))
        self.columns = nested.columns_in(source) or self._columns_of_text(source, wanted)
        self.column = self._named(wanted) if wanted else self._likeliest()
        if self.column.reading is Reading.FIRST_OF_LINE:
            self.doubts.append(Message.of(News.READ_FIRST_WORDS))

    def __iter__(self) -> Iterator[Batch]:
        count = unicodedata.normalize("NFC", "".join(self.column.first_words)).count
        is_turkish = 10 * (count("ı") + count("İ")) > count("i") + count("I")
        for piece in self.column.pieces():
            found = self.column.reading.words_in(piece)
            text = "\n".join([word.rstrip(".!?'’-") for word in found if word])
            text = re.sub(r"\\u([0-9a-fA-F]{4})", _unescaped, text)
            text = unicodedata.normalize("NFKC", text)
            small = text.replace("I", "ı") if is_turkish else text
            # Greek's two small sigmas have one capital, and so must score as one letter.
            small = small.replace("İ", "i").lower().replace("ς", "σ")
            yield Batch(text.split("\n") if text else [], small, found.count(""))

    def _columns_of_text(self, source: Source, wanted: str | None) -> list[Column]:
        if in_a_program := list_in_a_program(source):
            return [in_a_program]
        sheet = sheets.sheet_in(source, wanted)
        if sheet and (sheet.has_headings or wanted):
            return sheet.columns
        lines = Lines(source)
        if sheet and not lines.are_rows_of_words and not lines.are_hunspell_stems:
            return sheet.columns
        if lines.title:
            skipped = [sanitized(line)[:24] for line in lines.title]
            self.details.append(Message.of(News.TITLE_SKIPPED, lines=skipped))
        if lines.are_hunspell_stems:
            self.doubts.append(Message.of(News.HUNSPELL_STEMS))
        may_be_a_table = sheet and lines.are_rows_of_words and len(sheet.columns) <= _NARROW
        return [lines.column(), *(sheet.columns if sheet and may_be_a_table else ())]

    def _named(self, wanted: str) -> Column:
        for column in self.columns:
            if column.heading.lower() == wanted.lower():
                return column
        for column in self.columns:
            if str(column.number) == wanted or (wanted == "1" and len(self.columns) == 1):
                return column
        raise UsageError(
            Problem.NO_SUCH_COLUMN, file=self.name, wanted=wanted, columns=self.columns
        )

    def _likeliest(self) -> Column:
        """One with a heading such as "word"; else the first of mostly different single words."""
        ranks = {column: rank_as_heading(column.heading) for column in self.columns}
        headed = [
            column for column in self.columns if ranks[column] is not None and column.first_words
        ]
        headed.sort(key=lambda column: ranks[column] or 0)
        possible = [column for column in self.columns if column.could_be_the_words]
        with_text = [column for column in self.columns if column.first_words]
        chosen = (headed or possible or with_text or self.columns)[0]
        others = [column for column in possible if column is not chosen and column.number]
        if others:
            self.doubts.append(Message.of(News.COLUMN_IN_DOUBT, taken=chosen, others=others))
        elif len(self.columns) > 1:
            self.details.append(Message.of(News.COLUMN_TAKEN, taken=chosen))
        return chosen


def _unescaped(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16))
    return letter if letter.isprintable() else "?"
