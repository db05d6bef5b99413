"""Reading a word list from a file as people really write one."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, pairwise
from typing import Literal, NamedTuple

from charset_normalizer import from_bytes

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, fold
from jotto_p2p.text import counted

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_32", "cp1252"]
_ONE_A_LINE = "Save it as plain text, with one word on each line."
_TITLE_LINES, _SAMPLE_LINES = 5, 50
MENTIONED = 3  # Titles or doubtful words to name. One more is kept, to show that others exist.

_START_OF_LINE = re.compile(r"([^\r\n]{0,200})[^\r\n]*(?:\r\n?|\n|\Z)")
# A bullet or a number, the first word, and whatever follows it.
_LINE = re.compile(r"""(?:[-*•]\s+|\d+[.):,;\s]+)?["“]?([^\s,;:|=/("”]*)["”]?(.*)""")


class _Line(NamedTuple):
    number: int
    word: str
    rest: str
    capitals: int  # None, some or all: 0, 1 or 2.
    gap_above: bool = False
    gap_below: bool = False
    underlined: bool = False

    @property
    def shape(self) -> str:
        """What follows the word: nothing, a number, a mark, a separated definition, or words."""
        if any(map(str.isalpha, self.rest)):
            return "words" if self.rest.lstrip(" ")[0].isalnum() else "definition"
        return "number" if any(map(str.isdigit, self.rest)) else self.rest.strip()[:1]

    @property
    def heads_columns(self) -> bool:
        return self.word in ("word", "words") and self.shape == "definition"


class _Usual:
    """What most of a file's lines are like. A heading gives itself away by being different."""

    def __init__(self, lines: list[_Line]) -> None:
        looks = Counter((line.shape, line.capitals, line.gap_below) for line in lines)
        self.shape, self.capitals, self.spaced = max(
            looks, key=looks.__getitem__, default=("", 0, False)
        )

    def kind_of(self, line: _Line) -> Literal["word", "title", "doubtful"]:
        colon = line.shape == ":" and self.shape != ":"
        defined = self.shape in ("words", "definition")  # A word may end in a colon too.
        louder, set_off = line.capitals > self.capitals, line.gap_below and not self.spaced
        headline = line.gap_above and (line.underlined or (louder and set_off))
        if headline or (colon and not defined):
            return "title"
        phrase = line.shape == "words" and not self.shape
        total = (line.word, line.shape) == ("total", "number")
        stands_out = line.gap_above and (louder or set_off)
        return "doubtful" if colon or phrase or total or stands_out else "word"


class WordFile(NamedTuple):
    """The words, and by line, the first few that were skipped as titles or taken in doubt."""

    words: WordList
    titles: dict[int, str]
    doubtful: dict[int, str]


def parse_word_file(data: bytes, name: str, rules: Rules) -> WordFile:
    """Take the first word of each line, if it has the game's length and the line is no title."""
    text = from_bytes(data, cp_isolation=_ENCODINGS, threshold=1.0).best()
    if text is None:
        raise UsageError(f"{name} isn't a text file", _ONE_A_LINE)
    opening = list(islice(_lines(str(text)), _SAMPLE_LINES))
    title = _opening_title(opening)
    body = opening[len(title) :]
    if not (title and title[-1].heads_columns):
        _check_one_a_line(body, name, rules.length)
    usual = _Usual(body[1:] or body)

    found: set[str] = set()
    mentions: dict[str, dict[int, str]] = {"title": {}, "doubtful": {}}
    for line in _lines(str(text)):
        if not (len(line.word) == rules.length and line.word.isascii() and line.word.isalpha()):
            continue
        kind = "title" if line in title else usual.kind_of(line)
        if kind in mentions and len(mentions[kind]) <= MENTIONED:
            mentions[kind][line.number] = line.word
        if kind != "title":
            found.add(line.word)
        if len(found) > limits.WORDS:
            raise UsageError(
                f"{name} has more than {limits.WORDS:,} words of {rules.length} letters",
                "Use a shorter list.",
            )
    words = WordList(name, tuple(sorted(found)))
    if not words.has_a_secret(rules):
        letters = counted(rules.length, "different letter" if found else "letter")
        raise UsageError(
            f"{name} has no word of {letters}",
            "Try another --length. The file must be plain text, one word a line, in A to Z.",
        )
    return WordFile(words, mentions["title"], mentions["doubtful"])


def _lines(text: str) -> Iterator[_Line]:
    """The lines that begin with a word, each with what lies around it."""
    lines = chain(_lines_and_rules(text), [_Line(0, "", "", 0)])
    gap_above = True
    for line, following in pairwise(lines):
        gap_below = following.number > line.number + 1
        if line.word:
            underlined = following.number == line.number + 1 and not following.word
            yield _Line(*line[:4], gap_above, gap_below, underlined)
        gap_above = gap_below or not line.word


def _lines_and_rules(text: str) -> Iterator[_Line]:
    """All but blank lines, empty rows and comments. A ruled line has no word."""
    for number, raw in enumerate(_START_OF_LINE.finditer(text), 1):
        if not (line := raw[1].partition("#")[0].strip()):
            continue
        if not line.strip("-=_*~"):
            yield _Line(number, "", "", 0)
        elif (parts := _LINE.match(fold(line))) and parts[1]:
            capitals = (not line.islower()) + line.isupper()
            yield _Line(number, parts[1].rstrip("."), parts[2].rstrip(",; \t"), capitals)


def _opening_title(lines: list[_Line]) -> list[_Line]:
    """The opening lines that are built unlike all the rest, or that head columns."""
    for size in range(min(_TITLE_LINES, len(lines) - 1), 0, -1):
        *above, last = lines[:size]
        usual = {line.shape for line in lines[size:]} | (set() if last.heads_columns else {""})
        unlike = all(line.shape not in usual and not line.heads_columns for line in above)
        if unlike and (last.shape not in usual or last.heads_columns):
            return lines[:size]
    return []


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
