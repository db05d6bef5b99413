"""A text file's lines, and the three kinds of file in which every word is wanted."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from jotto_p2p.game.wordfile.columns import (
    HEADINGS,
    SAMPLE_ROWS,
    WORD,
    Column,
    as_heading,
    has_letters,
)
from jotto_p2p.game.wordfile.source import Source

# Not #1, nor a # that heads a column, nor a spreadsheet's error such as #REF!.
_COMMENT = r"(?:#(?![\d,;|\t]|N/A|[A-Z/0]{3,5}[!?])|//|```)[^\n]*+"
_QUOTED = r"""["']((?:[^\W\d_]|\\u)[^\s",:]{0,200}?)["'](?!\s*+:)"""
_LINE = r".*?[^\W\d_].*+"  # One that has a letter.
_MARKS = ",;:|\t[]{}"  # Between the words of a list on one line.


class Text:
    """The file without its title, its lines of comment, and its lines that end in a colon."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._source = source
        self.title = _title_of(_without_remarks(source.opening))
        self.opening = next(self.pieces(), "")
        self.lines = list(islice(filter(has_letters, self.opening.split("\n")), SAMPLE_ROWS))

    def pieces(self) -> Iterator[str]:
        pieces = map(_without_remarks, self._source.pieces())
        return chain([next(pieces).replace(self.title, "", 1)], pieces)

    def every_word(self) -> Column:
        return self._column(lambda piece: "\n".join(_words_in(piece)), are_words=True)

    def as_one_list(self) -> Column | None:
        """None unless it is a list in a program, one line, or rows of words of one length."""
        opening = re.sub(_COMMENT, "", self.opening)
        words = _words_in(opening.replace("\\u", ""))
        is_bracketed = re.search(r"""[(\[]\s*+["']""", opening)
        if is_bracketed and 2 * len(re.findall(_QUOTED, opening)) > len(words):
            return self._column(_quoted_words, are_words=True)
        ends = [line.rstrip().endswith(",") for line in self.lines]
        is_one_line = len(ends) == 1 or (all(ends[:-1]) and not any(ends[-1:]))  # It may wrap.
        if is_one_line and re.search(r"\S *[,;|\t] *\S", opening):
            return self._column(_items_of, are_words=False)
        has_rows = any(len(_words_in(line)) > 1 for line in self.lines)
        are_alike = len(set(map(len, words))) == 1 and not re.search("[:=(–—]| - ", opening)
        if has_rows and (len(self.lines) == 1 or are_alike):
            return self.every_word()
        return None

    def _column(self, cells_in: Callable[[str], str], are_words: bool) -> Column:
        opening = filter(has_letters, cells_in(self.opening).split("\n"))
        return Column(0, "", lambda: map(cells_in, self.pieces()), opening, are_words)


def _items_of(line: str) -> str:
    """Each on a line of its own, so that a phrase stays one cell."""
    return line.replace(" and ", ",").translate(str.maketrans(dict.fromkeys(_MARKS, "\n")))


def _quoted_words(text: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", _unescaped, "\n".join(re.findall(_QUOTED, text)))


def _unescaped(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16))
    return letter if letter.isprintable() else "?"


def _words_in(text: str) -> list[str]:
    return re.findall(WORD, re.sub(_COMMENT, "", text))


def _without_remarks(text: str) -> str:
    """A comment at the end of a line stays for now, since a quoted cell may hold a # or a //."""
    if not any(mark in text for mark in "#/`:"):
        return text  # This is only for speed.
    return re.sub(rf"(?m)^(?: *+{_COMMENT}|[^\n:]*+:[ \t]*+$)", "", text)


def _title_of(opening: str) -> str:
    """The first line, if it is a heading such as "word" or stands apart from the rest."""
    found = re.search(rf"(?m)^({_LINE})\n((?:.*\n)*?)({_LINE})", opening[:2000])
    if not found:
        return ""
    first, gap, second = found.groups()
    is_underlined = re.match(r"[-=_*~]{3,}\s*\n", gap)
    is_a_phrase = re.search(r"\w \w", first) and not re.search("[,;:|\t=(]| - ", first)
    stands_apart = (
        is_underlined
        or (gap and _capitals(first) > _capitals(second))
        or (is_a_phrase and re.search("[,;|\t]", second))
    )
    return first if stands_apart or as_heading(first) in HEADINGS else ""


def _capitals(line: str) -> int:
    """0, 1 or 2: whether its first word is in lower case, has a capital, or is in capitals."""
    word: str = re.findall(WORD, line)[0]
    return (not word.islower()) + word.isupper()
