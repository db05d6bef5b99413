"""A text file's lines, and the three kinds of file in which every word is wanted."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, islice

from jotto_p2p.wordfiles.columns import (
    HEADINGS,
    SAMPLE_ROWS,
    UNREAD,
    WORD,
    Column,
    as_heading,
    has_letters,
)
from jotto_p2p.wordfiles.source import Source

# Not #1, nor a # that heads a column, nor a spreadsheet's error such as #REF!.
_COMMENT = r"(?:#(?![\d,;|\t]|N/A|[A-Z/0]{3,5}[!?])|//|```)[^\n]*+"
_QUOTED = r"""["']((?:[^\W\d_]|\\u)[^\s",:]{0,200}?)["'](?!\s*+:)"""
_QUOTED_PHRASE = r"""["']([^\W\d_][^\s"']{0,60}+ [^\n"']{1,200}+)["']"""  # As in "polar bear".
_START_OF_A_ROW = r"[^\W\d_]++[,;|\t](?! )"  # As a spreadsheet writes it: "maple,a tree".
_BEFORE_A_HEADING = rf'(?m)^(?! *+{_COMMENT}|{_START_OF_A_ROW})(?=[^\n:"]*+:[ \t]*+$)'
_UNREAD_LINE = f"{UNREAD}.*"
_LINE = r".*?[^\W\d_].*+"  # One that has a letter.
_MARKS = ",;:|\t[]{}"  # Between the words of a list on one line.
_JOINING_AND = r" and (?! *+(?:[,;:|\t]|$))"  # As in "cedar and birch", but not "the , and , but".
_LIST_IN_A_PROGRAM = r"""(?:= *+[(\[{]|[(\[]\n)\s*+["']"""  # As in: words = ["maple"


class Text:
    """The file without its title and its comments. A line that ends in a colon is unread."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._source = source
        self.title = _title_of(source.opening)
        self.opening = re.sub(_UNREAD_LINE, "", next(self.pieces(), ""))
        self.lines = list(islice(filter(has_letters, self.opening.split("\n")), SAMPLE_ROWS))

    def pieces(self) -> Iterator[str]:
        return map(without_comments, self.with_comments())

    def with_comments(self) -> Iterator[str]:
        """A table needs these, since a line of a quoted cell may look like a comment."""
        pieces = self._source.pieces()
        first = re.sub(f"(?m)^{re.escape(self.title)}$", "", next(pieces), count=1)
        return map(_with_headings_unread, chain([first], pieces))

    def every_word(self) -> Column:
        return self._column(lambda piece: "\n".join(_words_in(piece)), are_words=True)

    def as_one_list(self) -> Column | None:
        """All the words of a list in a program, of one line, or of rows of one length of word."""
        opening = re.sub(_COMMENT, "", self.opening)
        words = _words_in(opening.replace("\\u", ""))
        is_bracketed = re.search(r"""[(\[]\s*+["']""", opening)
        is_mostly_quoted = 2 * len(re.findall(_QUOTED, opening)) > len(words)
        if re.search(_LIST_IN_A_PROGRAM, opening) or (is_bracketed and is_mostly_quoted):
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

        def pieces() -> Iterator[str]:
            for piece in self.pieces():
                yield "\n".join(re.findall(_UNREAD_LINE, piece))
                yield cells_in(re.sub(_UNREAD_LINE, "", piece))

        return Column(0, "", pieces, opening, are_words)


def _items_of(line: str) -> str:
    """Put each item on a line of its own, so that a phrase stays one cell."""
    return re.sub(_JOINING_AND, ",", line).translate(str.maketrans(dict.fromkeys(_MARKS, "\n")))


def _quoted_words(text: str) -> str:
    phrases = [UNREAD + phrase for phrase in re.findall(_QUOTED_PHRASE, text)]
    cells = "\n".join([*re.findall(_QUOTED, text), *phrases])
    return re.sub(r"\\u([0-9a-fA-F]{4})", _unescaped, cells)


def _unescaped(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16))
    return letter if letter.isprintable() else "?"


def _words_in(text: str) -> list[str]:
    return re.findall(WORD, re.sub(_COMMENT, "", text))


def is_a_comment(line: str) -> bool:
    return bool(re.match(f" *+{_COMMENT}", line))


def without_comments(text: str) -> str:
    """A comment at the end of a line stays for now, since a quoted cell may hold a # or a //."""
    has_a_sign = any(sign in text for sign in "#/`")  # Looking for these first is only for speed.
    return re.sub(f"(?m)^ *+{_COMMENT}", "", text) if has_a_sign else text


def _with_headings_unread(text: str) -> str:
    """A line such as "Week 3:" is a heading, unless it is a comment or a spreadsheet's row."""
    return re.sub(_BEFORE_A_HEADING, UNREAD, text) if ":" in text else text


def _title_of(opening: str) -> str:
    """The first line, if it is a heading such as "word" or stands apart from the rest."""
    lines = re.sub(_UNREAD_LINE, "", without_comments(_with_headings_unread(opening)))
    found = re.search(rf"(?m)^({_LINE})\n((?:.*\n)*?)({_LINE})", lines[:2000])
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
    names_a_column = any(as_heading(cell) in HEADINGS for cell in re.split(r"[,;|\t](?! )", first))
    is_in_a_table = names_a_column or '"' in opening.partition(first)[0] + first + gap
    return first if (stands_apart and not is_in_a_table) or as_heading(first) in HEADINGS else ""


def _capitals(line: str) -> int:
    """0, 1 or 2: whether its first word is in lower case, has a capital, or is in capitals."""
    word: str = re.findall(WORD, line)[0]
    return (not word.islower()) + word.isupper()
