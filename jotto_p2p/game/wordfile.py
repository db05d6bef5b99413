"""Reading a word list from a file as people really write one.

The file's opening decides, once, where its words are. In doubt a word is taken: an odd legal word
does no harm, and a missing one does.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import islice

from charset_normalizer import from_bytes

from jotto_p2p.errors import UsageError
from jotto_p2p.messages import Message, News, Problem
from jotto_p2p.text import sanitized

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
_DOCUMENTS = (b"PK\3", b"%PDF", b"{\\rtf")  # How Office, PDF and rich text files begin.
_SAMPLE_CHARACTERS = 200_000
_SAMPLE_LINES = 100
_TITLE_LINES = 5
_BATCH = 20_000
_LONG_CHARACTERS = 5_000_000  # From here on reading is slow enough to tell of, in tenths.
_PROSE = {"a", "an", "the", "of", "to", "or"}

# What passes for a word here may yet hold a digit or an apostrophe, and be counted as left out.
_INSIDE = r"""[^\s,;:|=/\\()[\]{}"“”«»*`#–—\x00\ufeff\u200b]"""
_WORD = rf"(?P<word>\d?[^\W\d_]{_INSIDE}{{0,60}}){_INSIDE}*+"
_COMMENT = r"(?:#|//)[^\r\n]*+"
_QUOTED = r"""(["'])(?P<word>(?:[^\W\d_]|\\u)[^\s",:]{0,200}?)\1"""
_FIRST_WORDS = News.READ_FIRST_WORDS
_ROWS = News.READ_ROWS
_VALUES = News.READ_QUOTED
_KEYS_TOO = News.READ_QUOTED_AND_KEYS
_READINGS = {
    _FIRST_WORDS: rf"{_COMMENT}|{_WORD}[^\r\n]*+",
    _ROWS: f"{_COMMENT}|{_WORD}",
    _VALUES: _QUOTED + r"(?!\s*+:)",
    _KEYS_TOO: _QUOTED,
}


class WordFile:
    """Gives the words in batches, which keep the memory flat. `notices` say how it was read."""

    def __init__(self, data: bytes, name: str, progress: Callable[[float], None]) -> None:
        encodings = list(_ENCODINGS)
        if b"\0" in data:  # Without that sign, any bytes could pass for UTF-16.
            encodings.append("utf_16_le")
        found = from_bytes(data, cp_isolation=encodings, threshold=1.0).best()
        self._text = str(found)
        self._progress = progress
        sample = self._text[:_SAMPLE_CHARACTERS]
        if found is None or sample.count("\0", 0, 1000) > 9 or data.startswith(_DOCUMENTS):
            raise UsageError(Problem.NOT_TEXT, file=name)
        western = found.encoding == "cp1252" and not self._text.isascii()
        if western and len(re.findall("[À-ÿ]", sample)) > 2 * len(re.findall("[A-Za-z]", sample)):
            raise UsageError(Problem.UNKNOWN_ENCODING, file=name)
        count = unicodedata.normalize("NFC", sample[:5000]).count
        self._turkish = 10 * (count("ı") + count("İ")) > count("i") + count("I")
        quoted = _quoted_reading(sample)
        lines = [] if quoted else list(islice(_Line.all_of(sample), _SAMPLE_LINES))
        title = _title(lines)
        body = lines[len(title) :]
        stems = bool(re.match(r"\d++[ \r]*\n[^/]*\w/", sample))
        rows = not stems and not any(line.heads_columns for line in title) and _are_rows(body)
        reading = quoted or (_ROWS if rows else _FIRST_WORDS)
        self._pattern = re.compile(_READINGS[reading])
        self._start = body[0].start if title else 0

        self.notices = [Message.of(reading)]
        if western:
            self.notices.append(Message.of(News.READ_AS_WINDOWS_1252))
        if title:
            skipped = [sanitized(" ".join(line.words))[:24] for line in title]
            self.notices.append(Message.of(News.TITLE_SKIPPED, lines=skipped))
        if stems:
            self.notices.append(Message.of(News.HUNSPELL_STEMS))

    def __iter__(self) -> Iterator[tuple[str, str]]:
        """Some words, one on each line: as they were written, and in lower case."""
        matches = self._pattern.finditer(self._text, self._start)
        while batch := list(islice(matches, _BATCH)):
            text = "".join([word.rstrip(".!?'’-") + "\n" for m in batch if (word := m["word"])])
            text = re.sub(r"\\u([0-9a-fA-F]{4})", lambda escape: chr(int(escape[1], 16)), text)
            text = unicodedata.normalize("NFKC", text)
            small = text.replace("I", "ı") if self._turkish else text
            # Greek's two small sigmas have one capital, and so must score as one letter.
            yield text, small.replace("İ", "i").lower().replace("ς", "σ")
            first, last = (10 * batch[at].end() // len(self._text) for at in (0, -1))
            if last > first and len(self._text) > _LONG_CHARACTERS:
                self._progress(last / 10)


class _Line:
    """A line with words, the marks in the gaps between those, and what is on the line below."""

    def __init__(self, text: str, start: int, below: str) -> None:
        before, *parts = re.split(_WORD, text)
        self.start = start
        self.below = below.strip()
        self.words = parts[::2]
        marks = ("".join(dict.fromkeys(re.findall(r"[-,;|\t:=(/–—]", gap))) for gap in parts[1::2])
        *self.gaps, self.end = marks
        self.numbered = bool(re.search(r"\d", before + "".join(parts[1::2])))
        self.capitals = (not self.words[0].islower()) + self.words[0].isupper()
        self.phrase = self.gaps[:1] == [""]
        self.columns = bool(self.gaps) and self.gaps[0] in (",", ";", "|", "\t")
        self.heads_columns = self.columns and self.words[0].lower() in ("word", "words")

    @staticmethod
    def all_of(sample: str) -> Iterator["_Line"]:
        for line in re.finditer(r"([^\r\n]++)(?=(?:\r\n?|\n)?([^\r\n]*))", sample):
            if re.search(_WORD, text := re.sub(_COMMENT, "", line[1][:2000])):
                yield _Line(text, line.start(), line[2])


def _quoted_reading(sample: str) -> News | None:
    """For JSON and programs' lists. Words may be the keys, as in {"maple": 1, "cedar": 2}."""
    if not re.search(r"""([\[{]|=\s*+\()\s*+["']""", re.sub(rf"\s{_COMMENT}", "", sample)):
        return None
    values, both = (len(set(re.findall(_READINGS[way], sample))) for way in (_VALUES, _KEYS_TOO))
    if both <= len(re.findall(r"(?m)^[^\W\d_]++\r?$", sample)):  # More words stand alone.
        return None
    return _VALUES if 2 * values > both else _KEYS_TOO


def _title(lines: list[_Line]) -> list[_Line]:
    """The opening lines that head columns, or that are built unlike all the rest."""
    for size, line in enumerate(lines[:-1][:_TITLE_LINES], 1):
        if line.heads_columns and not any(above.columns for above in lines[: size - 1]):
            return lines[:size]
    for size in range(min(_TITLE_LINES, (len(lines) - 1) // 2), 0, -1):
        if all(_stands_out(line, lines[size:]) for line in lines[:size]):
            return lines[:size]
    return []


def _stands_out(line: _Line, rest: list[_Line]) -> bool:
    """By an underline, a phrase, a colon, the lack of a number, or capitals above a gap."""
    return (
        bool(re.fullmatch(r"[-=_*~]{3,}", line.below) and line.below != rest[0].below)
        or (line.phrase and not any(other.phrase for other in rest))
        or (line.end == ":" and not rest[0].gaps and rest[0].end != ":")
        or (line.columns and not line.numbered and all(other.numbered for other in rest))
        or (not line.below and bool(rest[0].below) and line.capitals > rest[0].capitals)
    )


def _are_rows(lines: list[_Line]) -> bool:
    """Whether the words after each line's first are more of the list, and no definition."""
    rows = [
        line
        for line in lines
        if (line.phrase or line.columns or line.gaps[1:])
        and 2 * max(map(line.gaps.count, (line.gaps[0], ","))) > len(line.gaps)
    ]
    words = [word for line in rows for word in line.words]
    if not rows or len(words) < 2 * (len(lines) - len(rows)):
        return False
    one_length = max(Counter(map(len, words)).values()) >= 0.9 * len(words)
    if one_length or len(lines) == 1 or words == sorted(words):
        return True
    # Definitions give themselves away: as a second column, by repeats, or by little words.
    later = [word for line in rows for word in line.words[1:]]
    prose = sum(word in _PROSE for line in rows if line.phrase for word in line.words)
    return len(later) > len(rows) and len(set(later)) > 0.75 * len(later) > 15 * prose
