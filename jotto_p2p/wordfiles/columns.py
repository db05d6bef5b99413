"""A column of cells, one to a line, and the word that each cell gives."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from jotto_p2p.core.text import sanitized

SAMPLE_ROWS = 400  # A file's opening decides, once, how all of it is read.
_BATCH = 20_000
_CELL_CHARACTERS = 200  # A word comes first in its cell, so no more is needed.

# What passes for a word here may yet hold a digit or an apostrophe, and be counted as left out.
_START = r"\d?[^\W\d_]"
_EMOJI = r"\u2600-\u27bf\U0001f000-\U0001faff"
_INSIDE = rf"""[^\s,;:|=/\\()[\]{{}}"“”«»*`#–—\x00\ufeff\u200b{_EMOJI}]"""
WORD = rf"({_START}{_INSIDE}{{0,60}}+){_INSIDE}*+"

UNREAD = "\x01"  # Put before a line, it makes the line one to name, and never to take a word from.

_BULLETS = rf"(?:\[[ xX]\]|\(\d++\)|[a-z][.)] |(?!{_START})[^\n(\[{UNREAD}])*+"  # Numbering too.
_ARTICLE = (
    r"(?i:(?:to|the|an?|der|die|das|eine?|l[aeo]s?|el|il|un[aeo]?|de|het|en|ett|att|o) +|l['’])"
)
_ABBREVIATION = r"(?:[a-z]|ad[jv]|conj|pl|prep|pron|v[it])\."
_END_OF_CELL = rf"[^\w\n]*?(?:$|[(\[,/#;:|=\t–—]| - |  | {_ABBREVIATION})"
# Each of these finds a cell's word, if it has just one, and then the rest of the cell.
_ONE_WORD = rf"(?m)^{_BULLETS}(?:{WORD}(?={_END_OF_CELL})|(?=\S))([^\n]*+)"
_AFTER_ARTICLE = _ONE_WORD.replace(WORD, f"{_ARTICLE}?{WORD}")
_WHOLE_CELL = rf"(?m)^(?:([^{UNREAD}\n].*)|({UNREAD}.*))"

# In order of preference.
HEADINGS = ["word", "words", "term", "terms", "headword", "lemma", "vocabulary", "spelling"]
HEADINGS += ["spellings", "front", "wort", "mot", "palabra", "parola", "ord", "slovo", "слово"]
MEND_THE_TABLE = "Mend it, or save the words alone in a .txt file, one on each line."


class Cells(NamedTuple):
    """What some of a column's cells gave."""

    words: list[str]
    without_a_word: list[str]
    cut_short: list[str]  # These gave a word, and had more text after it.


class Column:
    """A cell ends at a bracket, a mark or an abbreviation. It gives a word if only one is left."""

    def __init__(
        self,
        number: int,
        heading: str,
        pieces: Callable[[], Iterable[str]],
        opening: Iterable[str],
        are_words: bool = False,  # Each cell is known to be just one, which is quicker to read.
        skipped: Sequence[str] = (),  # The file's row of headings.
    ) -> None:
        """`number` counts from 1, and 0 is the whole file. `opening` has the first cells."""
        self.number = number
        self.skipped = skipped
        self.heading = sanitized(heading)
        self.opening = [_as_line(cell) for cell in islice(opening, SAMPLE_ROWS)]
        self._pieces = pieces
        self._cells = [cell for cell in self.opening if has_letters(cell)]
        with_article = sum(bool(re.match(_BULLETS + _ARTICLE + WORD, c)) for c in self._cells)
        self._pattern = _AFTER_ARTICLE if 10 * with_article >= len(self._cells) else _ONE_WORD
        if are_words:
            self._pattern = _WHOLE_CELL

    def read(self) -> Iterator[Cells]:
        """The whole column, a piece of the file at a time."""
        for piece in self._pieces():
            found: list[tuple[str, str]] = re.findall(self._pattern, piece)
            left_over = [(word, rest) for word, rest in found if rest and _says_something(rest)]
            yield Cells(
                words=[word for word, _ in found if word],
                without_a_word=[rest.lstrip(UNREAD) for word, rest in left_over if not word],
                cut_short=[word + rest for word, rest in left_over if word],
            )

    @property
    def first_text(self) -> str:
        """The first cell that has letters, if any has."""
        return self._cells[0] if self._cells else ""

    @property
    def first_words(self) -> list[str]:
        return [word for word in map(self._word_of, self._cells) if word]

    @property
    def first_without_a_word(self) -> list[str]:
        return [cell.strip() for cell in self._cells if not self._word_of(cell)]

    @property
    def is_mostly_different_text(self) -> bool:
        return 2 * len({cell.lower() for cell in self._cells}) > len(self.opening)

    @property
    def is_mostly_words(self) -> bool:
        return 2 * len(self.first_words) >= len(self._cells)

    @property
    def is_plain_words(self) -> bool:
        plain = [cell for cell in self._cells if len(re.findall(WORD, cell)) == 1]
        return 2 * len(plain) > len(self._cells) and self.is_mostly_different_text

    def _word_of(self, cell: str) -> str:
        found = re.match(self._pattern, cell)
        return (found and found[1]) or ""


def has_letters(text: str) -> bool:
    return bool(re.search(r"[^\W\d_]", text))


def _says_something(text: str) -> bool:
    """Whether it has letters before any comment."""
    return has_letters(text.partition("#")[0].partition("//")[0])


def as_heading(cell: str) -> str:
    return cell.strip(" *\"'\ufeff:").lower()


def as_pieces(cells: Iterable[str]) -> Iterator[str]:
    """Cells as text, one to a line."""
    remaining = iter(cells)
    while batch := list(islice(remaining, _BATCH)):
        yield "\n".join(map(_as_line, batch)) + "\n"


def _as_line(cell: str) -> str:
    return cell[:_CELL_CHARACTERS].replace("\n", " ")
