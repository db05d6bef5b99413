"""Reading a word list from a file as people really write one."""

import re
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from charset_normalizer import from_bytes

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, fold
from jotto_p2p.text import counted

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
_ONE_A_LINE = "Save it as plain text, with one word on each line."
_TITLE_LINES, _SAMPLE_LINES = 5, 50
_UNDERLINE = "-"

_START_OF_LINE = re.compile(r"([^\r\n]{0,200})[^\r\n]*(?:\r\n?|\n|\Z)")
# A bullet or a number, the first word, and whatever follows it up to a comment.
_LINE = re.compile(r"""(?:[-*•]\s+|\d+[.):,;\s]+)?["“]?([^\s,;:|=/("”#]*)["”]?([^#]*)""")


class _Line(NamedTuple):
    number: int
    word: str
    rest: str
    has_capitals: bool = False

    @property
    def shape(self) -> str:
        """What follows the word: nothing, a number, a mark, a separated definition, or words."""
        if any(map(str.isalpha, self.rest)):
            return "words" if self.rest.lstrip(" ")[0].isalnum() else "definition"
        return "number" if any(map(str.isdigit, self.rest)) else self.rest.strip()[:1]

    @property
    def heads_columns(self) -> bool:
        return self.word in ("word", "words") and self.shape == "definition"


class WordFile(NamedTuple):
    words: WordList
    title_lines: list[int]
    doubtful: dict[int, str]  # By line: words that were taken, but may be a heading or a sum.


def parse_word_file(data: bytes, name: str, rules: Rules) -> WordFile:
    """Take the first word of each line, if it has the game's length and the line is no title."""
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise UsageError(f"{name} isn't a text file", _ONE_A_LINE)
    opening = list(islice(_lines(str(text)), _SAMPLE_LINES))
    titles = _title_lines(opening)
    _check_one_a_line(opening[len(titles) :], name, rules.length)

    found, last = set(), None
    for line in islice(_lines(str(text)), len(titles), None):
        last = line
        if len(line.word) == rules.length and line.word.isascii() and line.word.isalpha():
            found.add(line.word)
            if len(found) > limits.WORDS:
                raise UsageError(
                    f"{name} has more than {limits.WORDS:,} words of {rules.length} letters",
                    "Use a shorter list.",
                )
    words = WordList(name, sorted(found))
    if not words.has_a_secret(rules):
        letters = counted(rules.length, "different letter" if found else "letter")
        raise UsageError(
            f"{name} has no word of {letters}",
            "Try another --length. The file needs one word a line, in the letters A to Z.",
        )
    doubtful = opening[:1] if not titles and any(_first_stands_apart(opening)) else []
    if last and (last.word, last.shape) == ("total", "number"):
        doubtful.append(last)
    return WordFile(words, titles, {d.number: d.word for d in doubtful if d.word in words})


def _lines(text: str) -> Iterator[_Line]:
    for number, raw in enumerate(_START_OF_LINE.finditer(text), 1):
        if not (line := raw[1].strip()):
            continue
        if not line.strip("-=_*~"):
            yield _Line(number, _UNDERLINE, "")
        elif (parts := _LINE.match(fold(line))) and parts[1]:
            word, rest = parts[1].rstrip("."), parts[2].rstrip(",; \t")
            yield _Line(number, word, rest, has_capitals=not line.partition("#")[0].islower())


def _title_lines(lines: list[_Line]) -> list[int]:
    """The opening lines that are underlined, or built unlike the rest, or that head columns."""
    for size in range(min(_TITLE_LINES, len(lines) - 1), 0, -1):
        title, usual = lines[:size], {"", *(line.shape for line in lines[size:])}
        *above, last = title
        if last.word == _UNDERLINE:
            is_title = len(above) == 1
        else:
            unlike = all(line.shape not in usual and not line.heads_columns for line in above)
            is_title = unlike and (last.shape not in usual or last.heads_columns)
        if is_title:
            return [line.number for line in title]
    return [lines[0].number] if all(_first_stands_apart(lines)) else []


def _first_stands_apart(lines: list[_Line]) -> tuple[bool, bool]:
    """Whether the first line alone has capitals, and whether it alone has a gap below it."""
    if len(lines) < 3:
        return False, False
    capitals = [line.has_capitals for line in lines]
    gaps = [below.number > above.number + 1 for above, below in pairwise(lines)]
    return capitals[0] and not any(capitals[1:]), gaps[0] and not any(gaps[1:])


def _check_one_a_line(lines: list[_Line], name: str, length: int) -> None:
    """Refuse rows of words, which can't be told from words with terse definitions."""
    texts = [line.word + line.rest for line in lines]
    alike = all(re.fullmatch(rf"([a-z]{{{length}}}\b[,; ]*)+", text) for text in texts)
    if (
        texts
        and lines[0].shape in ("words", "definition")
        and (alike or re.fullmatch(r"[a-z]+([,;] ?[a-z]+){3,}", texts[0]))
    ):
        raise UsageError(f"line {lines[0].number} of {name} has several words", _ONE_A_LINE)
