"""Plain text: a word on each line, rows of words, or a list in a program."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice

from jotto_p2p.game.wordfile.columns import (
    COMMENT,
    SAMPLE_ROWS,
    WORD,
    Column,
    Reading,
    is_a_word_alone,
    rank_as_heading,
)
from jotto_p2p.game.wordfile.source import Source

_TITLE_LINES = 5
_PROSE = {"a", "an", "the", "of", "to", "or"}


def list_in_a_program(source: Source) -> Column | None:
    """Its quoted words. They may be keys, as in {'maple': 1, 'cedar': 2}."""
    opening = source.opening
    if not re.search(r"""([\[{]|=\s*+\()\s*+["']""", re.sub(rf"\s{COMMENT.pattern}", "", opening)):
        return None
    values, both = (set(way.words_in(opening)) for way in (Reading.QUOTED, Reading.QUOTED_AND_KEYS))
    if len(both) <= len(re.findall(r"(?m)^[^\W\d_]++$", opening)):  # More words stand alone.
        return None
    reading = Reading.QUOTED if 2 * len(values) > len(both) else Reading.QUOTED_AND_KEYS
    return Column(0, "", opening, source.pieces, reading)


class Lines:
    """The file's opening decides, once, how all of it is read."""

    def __init__(self, source: Source) -> None:
        self._source = source
        lines = list(islice(_Line.all_of(source.opening), SAMPLE_ROWS))
        size = _size_of_title(lines, is_spreadsheet=source.name.lower().endswith((".csv", ".tsv")))
        self.title = [" ".join(line.words) for line in lines[:size]]
        self.are_hunspell_stems = bool(re.match(r"\d++ *\n[^/]*\w/", source.opening))
        self.are_rows_of_words = not self.are_hunspell_stems and _are_rows(lines[size:])
        self._skipped = lines[size - 1].number + 1 if size else 0

    def column(self) -> Column:
        opening = self._source.opening.split("\n", self._skipped)[-1]
        pieces = partial(self._source.pieces, self._skipped)
        if self.are_rows_of_words:
            return Column(0, "", opening, pieces, Reading.EVERY_WORD)
        return Column(1, self.title[-1] if self.title else "", opening, pieces)


class _Line:
    """A line with words, the marks in the gaps between those, and what is on the line below."""

    def __init__(self, number: int, text: str, below: str) -> None:
        parts = re.split(WORD, re.sub(r"\[[xX]\]", "", text, count=1))[1:]
        self.number = number
        self.below = below.strip()
        self.words = parts[::2] or [""]
        marks = ["".join(dict.fromkeys(re.findall(r"[-,;|\t:=(/–—]", gap))) for gap in parts[1::2]]
        self.gaps = marks[:-1]
        self.is_alone = is_a_word_alone(text)
        self.capitals = (not self.words[0].islower()) + self.words[0].isupper()
        self.is_phrase = self.gaps[:1] == [""]
        self.has_columns = bool(self.gaps) and self.gaps[0] in (",", ";", "|", "\t")

    @staticmethod
    def all_of(opening: str) -> Iterator["_Line"]:
        lines = opening.split("\n")
        for number, (line, below) in enumerate(zip(lines, [*lines[1:], ""], strict=True)):
            if re.search(WORD, text := COMMENT.sub("", line[:2000])):
                yield _Line(number, text, below)


def _size_of_title(lines: list[_Line], is_spreadsheet: bool) -> int:
    """How many of the opening lines are built unlike all the rest, or head the column."""
    for size in range(min(_TITLE_LINES, (len(lines) - 1) // 2), 0, -1):
        if all(_stands_out(line, lines[size:]) for line in lines[:size]):
            return size
    if len(lines) > 1 and lines[0].is_alone and rank_as_heading(lines[0].words[0]) is not None:
        return int(is_spreadsheet or lines[0].capitals > lines[1].capitals)
    return 0


def _stands_out(line: _Line, rest: list[_Line]) -> bool:
    """By an underline, a phrase, or capitals above a gap."""
    return (
        bool(re.fullmatch(r"[-=_*~]{3,}", line.below) and line.below != rest[0].below)
        or (line.is_phrase and not any(other.is_phrase for other in rest))
        or (not line.below and bool(rest[0].below) and line.capitals > rest[0].capitals)
    )


def _are_rows(lines: list[_Line]) -> bool:
    """Whether the words after each line's first are more of the list, and no definition."""
    rows = [
        line
        for line in lines
        if (line.is_phrase or line.has_columns or line.gaps[1:])
        and 2 * max(map(line.gaps.count, (line.gaps[0], ","))) > len(line.gaps)
    ]
    words = [word for line in rows for word in line.words]
    if not rows or len(words) < 2 * (len(lines) - len(rows)):
        return False
    mostly_alone = 2 * sum(line.is_alone for line in lines) > len(lines)
    starts_repeat = 2 * len({line.words[0] for line in rows}) <= len(rows)
    if mostly_alone or (starts_repeat and all(line.has_columns for line in rows)):
        return False
    one_length = max(Counter(map(len, words)).values()) >= 0.9 * len(words)
    if one_length or len(lines) == 1 or words == sorted(words):
        return True
    # Definitions give themselves away: as a second column, by repeats, or by little words.
    later = [word for line in rows for word in line.words[1:]]
    prose = sum(word in _PROSE for line in rows if line.is_phrase for word in line.words)
    return len(later) > len(rows) and len(set(later)) > 0.75 * len(later) > 15 * prose
