"""Making other people's text safe to show, wrapping it, and telling when two names look alike."""

import re
import unicodedata

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError

# Control characters, line separators, bidi controls, and invisible spaces.
_HARMFUL = re.compile(
    "[\x00-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff]"
)
# Characters that draw nothing, although Unicode files them as letters, marks or symbols.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0"
    "\U000e0100-\U000e01ef]"
)
# Cyrillic and Greek letters that pass for a Latin one, as capitals or as small letters.
_AS_LATIN = str.maketrans("авекмнорстухіјѕԁԛԝαβεζηικμνορτυχ", "abekmhopctyxijsdqwabezhikmnoptyx")


def sanitized(text: str) -> str:
    """The text without any character that could steer a terminal or reorder a line."""
    # A Windows console hands over an emoji as two surrogates, which this joins.
    whole = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "ignore")
    return _HARMFUL.sub("", whole.replace("\t", " ")).strip()


def sanitized_lines(text: str) -> str:
    """The same, but its line ends and tabs stay, since they give a pasted table its shape."""
    return "\n".join("\t".join(map(sanitized, line.split("\t"))) for line in text.splitlines())


def sanitized_name(name: str) -> str:
    return sanitized(name)[: limits.NAME_CHARACTERS].rstrip() or "anonymous"


def as_typed(argument: str) -> str:
    """An argument as text. In an ASCII locale, Python escapes each of its bytes beyond ASCII."""
    return argument.encode(errors="surrogateescape").decode(errors="replace")


def parse_name(text: str) -> str:
    name = sanitized(as_typed(text))
    if not 0 < len(name) <= limits.NAME_CHARACTERS:
        raise UsageError(
            f"a name has 1 to {limits.NAME_CHARACTERS} characters", hint="Choose another."
        )
    return name


def names_look_alike(one: str, other: str) -> bool:
    """Capitals, spaces, invisible characters and look-alike letters make no difference."""
    return appearance(one) == appearance(other)


def appearance(name: str) -> str:
    letters = _BLANK.sub("", unicodedata.normalize("NFKC", name).casefold())
    visible = [c for c in letters if unicodedata.category(c)[0] not in "CZ"]
    return "".join(visible).translate(_AS_LATIN)


def cells(text: str) -> int:
    """How wide a terminal draws the text. 李 takes two cells, and an accent none."""
    if text.isascii():
        return len(text)
    spacing = [c for c in text if not unicodedata.combining(c)]
    return len(spacing) + sum(unicodedata.east_asian_width(c) in "WF" for c in spacing)


def wrap(text: str, width: int, indent: int = 0) -> list[str]:
    """Break the text between words, and indent each line after the first. No word is split."""
    if cells(text) <= width:
        return [text]
    # Each word has the spaces before it, and "(line 12)." counts as one.
    first, *words = re.findall(r" *[^ ]+(?: \d+\)[^ ]*)?", text) or [text]
    lines = [first]
    for word in words:
        if cells(lines[-1] + word) <= width:
            lines[-1] += word
        else:
            lines.append(" " * indent + word.lstrip(" "))
    return lines
