"""A column of cells, one to a line, and finding the word in each cell."""

import re
from collections.abc import Callable, Iterable, Iterator
from enum import Enum
from functools import cached_property
from itertools import islice

from jotto_p2p.text import sanitized

SAMPLE_ROWS = 100
_BATCH = 20_000
_CELL_CHARACTERS = 200  # A word comes first in its cell, so no more is needed.

# What passes for a word here may yet hold a digit or an apostrophe, and be counted as left out.
_EMOJI = r"\u2600-\u27bf\U0001f000-\U0001faff"
_INSIDE = rf"""[^\s,;:|=/\\()[\]{{}}"“”«»*`#–—\x00\ufeff\u200b{_EMOJI}]"""
WORD = rf"(\d?[^\W\d_]{_INSIDE}{{0,60}}+){_INSIDE}*+"
COMMENT = re.compile(r"(?:#|//)[^\n]*+")
_BULLETS = r"(?:(?!\d?[^\W\d_])(?:\[[xX]\]|[^\n])|[a-z][.)] )*+"  # Also numbers and tick boxes.
_AND_A_SPACE = r"""[*`"”»]*+[ \xa0]"""
_QUOTED = r"""["']((?:[^\W\d_]|\\u)[^\s",:]{0,200}?)["']"""


def _first_word_unless(follows: str) -> str:
    """For a line that is passed over, the pattern finds an empty word."""
    return rf"(?m)^{_BULLETS}(?:{WORD}(?!{follows})|(?=\S))[^\n]*+"


class Reading(Enum):
    """Where the words are in some text."""

    # Most lines are a word alone, so "polar bear", "Level 2" and "Birds:" are passed over.
    ALONE = _first_word_unless(rf"{_AND_A_SPACE}\w|:[ \t]*+$")
    # Most are a word with a definition or a number, so only "polar bear" is.
    WITH_MORE = _first_word_unless(rf"{_AND_A_SPACE}[^\W\d_]")
    FIRST_OF_LINE = _first_word_unless("(?!)")
    EVERY_WORD = WORD
    QUOTED = _QUOTED + r"(?!\s*+:)"
    QUOTED_AND_KEYS = _QUOTED

    def words_in(self, text: str) -> list[str]:
        if self not in (Reading.QUOTED, Reading.QUOTED_AND_KEYS):
            text = COMMENT.sub("", text)
        return re.findall(self.value, text)


def is_a_word_alone(line: str) -> bool:
    return bool(re.fullmatch(rf"{_BULLETS}{WORD}[^\w:]*+", COMMENT.sub("", line)))


class Column:
    def __init__(
        self,
        number: int,
        heading: str,
        opening: str,
        pieces: Callable[[], Iterable[str]],
        reading: Reading | None = None,
    ) -> None:
        """`number` counts from 1. Column 0 is all the others together, such as rows of words."""
        self.number = number
        self.heading = sanitized(heading)
        self.pieces = pieces
        self._opening = opening
        self._lines = list(
            islice(filter(Reading.FIRST_OF_LINE.words_in, opening.split("\n")), SAMPLE_ROWS)
        )
        self.reading = reading or self._usual_reading()

    @cached_property
    def first_words(self) -> list[str]:
        words = filter(None, self.reading.words_in(self._opening))
        return [sanitized(word) for word in islice(words, SAMPLE_ROWS)]

    @property
    def first_cells(self) -> list[str]:
        return self.first_words if self.number == 0 else [sanitized(line) for line in self._lines]

    @property
    def could_be_the_words(self) -> bool:
        """Its cells are mostly different single words."""
        if self.reading is Reading.FIRST_OF_LINE:
            return False
        different = {word.lower() for word in self.first_words if len(word) > 1}
        return 2 * len(different) > len(self._lines)

    def _usual_reading(self) -> Reading:
        lines = self._lines
        if 2 * sum(map(is_a_word_alone, lines)) > len(lines):
            return Reading.ALONE
        single = sum(map(bool, Reading.WITH_MORE.words_in("\n".join(lines))))
        return Reading.WITH_MORE if 2 * single >= len(lines) else Reading.FIRST_OF_LINE


def as_pieces(cells: Iterable[str]) -> Iterator[str]:
    """Cells as text, one to a line."""
    remaining = iter(cells)
    while batch := list(islice(remaining, _BATCH)):
        yield "\n".join([cell[:_CELL_CHARACTERS].partition("\n")[0] for cell in batch]) + "\n"


# In order of preference.
_HEADINGS = ["word", "words", "term", "terms", "headword", "lemma", "vocabulary", "spelling"]
_HEADINGS += ["spellings", "front", "wort", "mot", "palabra", "parola", "ord", "slovo", "слово"]


def rank_as_heading(cell: str) -> int | None:
    """None unless it is a heading such as "word"."""
    name = cell.strip(" *\"'\ufeff:").lower()
    return _HEADINGS.index(name) if name in _HEADINGS else None
