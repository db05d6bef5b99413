"""A text file's lines, and the three kinds of file in which every word is wanted."""

import re
from collections.abc import Callable, Iterator
from itertools import islice

from jotto_p2p.game.wordfile.columns import SAMPLE_ROWS, WORD, Column, has_letters
from jotto_p2p.game.wordfile.source import Source

_COMMENT = r"(?:#(?![\d,;|\t])|//)[^\n]*+"  # Not #1, nor a # that heads a column.
_QUOTED = r"""["']((?:[^\W\d_]|\\u)[^\s",:]{0,200}?)["'](?!\s*+:)"""
_MARKS = ",;:|\t[]{}"  # Between the words of a list on one line.


class Text:
    """The file without its title, and without the lines that are comments."""

    def __init__(self, source: Source) -> None:
        self.name = source.name
        self._source = source
        lines = _without_comment_lines(source.opening).split("\n")
        first = next((at for at, line in enumerate(lines) if has_letters(line)), 0)
        self.title = lines[first] if _starts_with_a_title(lines[first:]) else ""
        self.opening = next(self.pieces(), "")
        lines = [line for line in self.opening.split("\n") if _without_remarks(line).strip()]
        self.lines = list(islice(filter(has_letters, lines), SAMPLE_ROWS))

    def pieces(self) -> Iterator[str]:
        title = self.title
        for piece in self._source.pieces():
            yield _without_comment_lines(piece).replace(title, "", 1)
            title = ""

    def every_word(self) -> Column:
        return self._column(lambda piece: "\n".join(re.findall(WORD, _without_remarks(piece))))

    def as_one_list(self) -> Column | None:
        """None unless it is a list in a program, one line, or rows of words of one length."""
        opening = _without_remarks(self.opening)
        words = re.findall(WORD, opening.replace("\\u", ""))
        is_bracketed = re.search(r"""[(\[]\s*+["']""", opening)
        if is_bracketed and 2 * len(re.findall(_QUOTED, opening)) > len(words):
            return self._column(_quoted_words)
        if len(self.lines) == 1 and re.search(r"\S *[,;|\t] *\S", opening):
            line_ends = str.maketrans(dict.fromkeys(_MARKS, "\n"))  # So a phrase stays one cell.
            return self._column(lambda piece: piece.translate(line_ends))
        has_rows = any(len(re.findall(WORD, _without_remarks(line))) > 1 for line in self.lines)
        are_alike = len(set(map(len, words))) == 1 and not re.search("[:=(–—]| - ", opening)
        if has_rows and (len(self.lines) == 1 or are_alike):
            return self.every_word()
        return None

    def _column(self, cells_in: Callable[[str], str]) -> Column:
        opening = filter(has_letters, cells_in(self.opening).split("\n"))
        return Column(0, "", lambda: map(cells_in, self.pieces()), opening)


def _quoted_words(text: str) -> str:
    return re.sub(r"\\u([0-9a-fA-F]{4})", _unescaped, "\n".join(re.findall(_QUOTED, text)))


def _unescaped(escape: re.Match[str]) -> str:
    letter = chr(int(escape[1], 16))
    return letter if letter.isprintable() else "?"


def _without_comment_lines(text: str) -> str:
    """A quoted cell may hold a # or a //, so a comment at the end of a line stays for now."""
    return re.sub(rf"(?m)^ *+{_COMMENT}", "", text) if "#" in text or "//" in text else text


def _without_remarks(text: str) -> str:
    """Without comments, and without the lines that end in a colon."""
    return re.sub(r"(?m)^[^\n:]*+:[ \t]*+$", "", re.sub(_COMMENT, "", text))


def _starts_with_a_title(lines: list[str]) -> bool:
    """It is underlined, or has more capitals and a gap below, or is a phrase above a table."""
    first, below, *_ = [*lines, ""]
    following = next(filter(has_letters, lines[1:]), None)
    if not following:
        return False
    if re.fullmatch(r"[-=_*~]{3,}", below.strip()):
        return True
    if not has_letters(below) and _capitals(first) > _capitals(following):
        return True
    is_a_phrase = re.search(r"\w \w", first) and not re.search("[,;:|\t=(]| - ", first)
    return bool(is_a_phrase and re.search("[,;|\t]", following))


def _capitals(line: str) -> int:
    """0, 1 or 2: whether its first word is in lower case, has a capital, or is in capitals."""
    word: str = re.findall(WORD, line)[0]
    return (not word.islower()) + word.isupper()
